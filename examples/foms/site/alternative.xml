<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds an alternative to a published variant record. -->
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <dataTypes>
    <variantRecordDataTypes>
      <variantRecordData>
        <name>Destination</name>
        <alternative>
          <enumerator>Route</enumerator>
          <name>Route</name>
          <dataType>Route</dataType>
          <semantics>Several points to pass in turn.</semantics>
        </alternative>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
</objectModel>
