<objectModel>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Shape" representation="HLAoctet">
        <enumerator name="Circle" value="1"/>
        <enumerator name="Square" value="2"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Area" discriminant="Shape" dataType="Shape">
        <alternative enumerator="Circle" name="Radius"/>
        <alternative enumerator="Circle" name="Diameter"/>
        <alternative enumerator="Sqaure" name="Side"/>
        <alternative enumerator="[Square .. Circle]" name="Corners"/>
        <alternative name="Never"/>
      </variantRecordData>
      <variantRecordData name="Numbered" discriminant="Number" dataType="HLAcount"/>
    </variantRecordDataTypes>
  </dataTypes>
  <objects>
    <objectClass name="User"><attribute name="Used" dataType="Numbered"/></objectClass>
  </objects>
</objectModel>
