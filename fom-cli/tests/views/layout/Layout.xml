<?xml version="1.0" encoding="UTF-8"?>
<!-- Records with padding, an include, and a part of varying size. -->
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification><name>Layout</name></modelIdentification>
  <dataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>Header</name>
        <encoding>HLAfixedRecord</encoding>
        <field><name>Flag</name><dataType>HLAoctet</dataType></field>
        <field><name>Time</name><dataType>HLAfloat64BE</dataType></field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Message</name>
        <encoding>HLAfixedRecord</encoding>
        <include>Header</include>
        <field><name>Text</name><dataType>HLAASCIIstring</dataType></field>
        <field><name>Sender</name><dataType>HLAinteger32BE</dataType></field>
        <field><name>Port</name><dataType>HLAinteger16BE</dataType></field>
        <field><name>Receiver</name><dataType>HLAinteger32BE</dataType></field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
