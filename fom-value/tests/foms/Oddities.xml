<objectModel>
  <dataTypes>
    <simpleDataTypes><simpleData name="Power" representation="HLAoctet"/></simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Colour" representation="HLAoctet">
        <enumerator name="Red" values="1"/>
        <enumerator name="Green" values="2"/>
        <enumerator name="Blue" values="[3..5]"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Label" dataType="HLAASCIIchar" cardinality="4" encoding="HLAfixedArray"/>
      <arrayData name="Samples" dataType="HLAinteger16BE" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
      <arrayData name="PadTo32" dataType="HLAoctet" cardinality="Dynamic" encoding="RPRpaddingTo32Array"/>
      <arrayData name="TwoLamps" dataType="Lamp" cardinality="2" encoding="HLAvariableArray"/>
      <arrayData name="Branches" dataType="Tree" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Void" dataType="Nothing" cardinality="5000000" encoding="HLAfixedArray"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Lamp">
        <field name="Colour" dataType="Colour"/>
        <field name="Watts" dataType="Power" notes="Sixty"/>
      </fixedRecordData>
      <fixedRecordData name="Reading">
        <field name="Level" dataType="HLAfloat32BE"/>
        <field name="Label" dataType="Label"/>
      </fixedRecordData>
      <fixedRecordData name="Signal">
        <field name="Flags" dataType="HLAoctet"/>
        <field name="Padding" dataType="PadTo32"/>
        <field name="Count" dataType="HLAoctet"/>
        <field name="Samples" dataType="Samples" notes="Length"/>
        <field name="Last" dataType="HLAoctet"/>
      </fixedRecordData>
      <fixedRecordData name="Tree"><field name="Branches" dataType="Branches"/></fixedRecordData>
      <fixedRecordData name="Nothing"/>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Light" discriminant="Colour" dataType="Colour" encoding="HLAextendableVariantRecord">
        <alternative enumerator="Red" name="Warning" dataType="HLAinteger16BE"/>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
  <notes>
    <note name="Sixty" semantics="Default value: 60"/>
    <note name="Length" semantics="RPRlengthlessArrayLength=Count*2"/>
  </notes>
</objectModel>
