<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Ship">
        <attribute name="Type" dataType="HLAcount"/>
        <attribute name="Mode" updateType="Static"/>
        <attribute name="Transport" transportation="HLAreliable"/>
        <attribute name="Order" order="Receive"/>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Length" representation="HLAfloat32BE" units="meters"/>
      <simpleData name="Kind" representation="HLAoctet"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Colour" representation="HLAoctet">
        <enumerator name="Red" value="1"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Bytes" dataType="HLAoctet" cardinality="4"/>
      <arrayData name="Text" dataType="HLAASCIIchar" cardinality="Dynamic" encoding="HLAvariableArray"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Point">
        <field name="X" dataType="HLAcount"/>
        <field name="Y" dataType="HLAcount"/>
      </fixedRecordData>
      <fixedRecordData name="Place"><include>Point</include></fixedRecordData>
      <fixedRecordData name="Empty"/>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Paint" discriminant="Colour" dataType="Colour"/>
    </variantRecordDataTypes>
  </dataTypes>
</objectModel>
