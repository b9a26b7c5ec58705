<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects>
    <objectClass name="Buoy"/>
    <objectClass name="Mast">
      <attribute name="Height" dataType="double"/>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="Hail">
      <parameter name="From" dataType="Side"/>
    </interactionClass>
  </interactions>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Side" representation="HLAoctet">
        <enumerator name="Port" value="0x10"/>
      </enumeratedData>
    </enumeratedDataTypes>
  </dataTypes>
</objectModel>
