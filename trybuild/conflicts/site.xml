<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Ship">
        <attribute name="Type" dataType="HLAoctet"/>
        <attribute name="Mode" updateType="Conditional"/>
        <attribute name="Transport" transportation="HLAbestEffort"/>
        <attribute name="Order" order="TimeStamp"/>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Length" representation="HLAfloat32BE" units="feet"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Colour" representation="HLAinteger16BE">
        <enumerator name="Crimson" value="1"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Bytes" dataType="HLAoctet" cardinality="8"/>
      <arrayData name="Text" dataType="HLAASCIIchar" cardinality="Dynamic" encoding="RPRnullTerminatedArray"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Point">
        <field name="Y" dataType="HLAcount"/>
        <field name="X" dataType="HLAcount"/>
      </fixedRecordData>
      <fixedRecordData name="Place"><include>Empty</include></fixedRecordData>
      <fixedRecordData name="Kind"/>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Paint" discriminant="Hue" dataType="Colour"/>
    </variantRecordDataTypes>
  </dataTypes>
</objectModel>
