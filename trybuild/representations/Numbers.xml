<objectModel>
  <objects>
    <objectClass name="Gauge">
      <attribute name="A" dataType="Triple"/>
      <attribute name="B" dataType="Short"/>
      <attribute name="C" dataType="Mixed"/>
      <attribute name="D" dataType="Bare"/>
      <attribute name="E" dataType="Fraction"/>
    </objectClass>
  </objects>
  <dataTypes>
    <basicDataRepresentations>
      <basicData name="Triple" size="24" endian="Big" encoding="24-bit unsigned integer"/>
      <basicData name="Short" size="32" endian="Big" encoding="16-bit unsigned integer"/>
      <basicData name="Mixed" size="16" endian="Middle" encoding="16-bit unsigned integer"/>
    </basicDataRepresentations>
    <simpleDataTypes>
      <simpleData name="Bare"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Fraction" representation="HLAfloat32BE"/>
    </enumeratedDataTypes>
  </dataTypes>
</objectModel>
