<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds a field to a published record. This changes the record's bytes, so every federate needs it. -->
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <dataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>Wind</name>
        <field>
          <name>Height</name>
          <dataType>Distance</dataType>
          <semantics>How high above the water it was measured.</semantics>
        </field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
