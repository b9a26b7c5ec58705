<objectModel>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Sound" representation="HLAoctet"/>
      <simpleData name="Adrift" representation="Undefined"/>
    </simpleDataTypes>
    <enumeratedDataTypes><enumeratedData name="Worded" representation="HLAASCIIstring"/></enumeratedDataTypes>
    <variantRecordDataTypes><variantRecordData name="Counted" discriminant="D" dataType="Sound"/></variantRecordDataTypes>
  </dataTypes>
</objectModel>
