<objectModel>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Colour" representation="HLAoctet">
        <enumerator><name>Red</name><value>256</value></enumerator>
        <enumerator><name>Green</name><value>two</value></enumerator>
        <enumerator><name>Blue</name></enumerator>
      </enumeratedData>
      <enumeratedData name="HLAboolean"><enumerator name="Maybe" value="2"/></enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Many" dataType="HLAoctet" cardinality="lots"/>
      <arrayData name="Backwards" dataType="HLAoctet" cardinality="[8..1]"/>
      <arrayData name="Rest" dataType="HLAoctet" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Counted">
        <include>Colour</include>
        <field name="Data" dataType="Rest" notes="Length"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
  <notes>
    <note name="Length" semantics="RPRlengthlessArrayLength=Size*2"/>
  </notes>
  <objects>
    <objectClass name="User"><attribute name="Used" dataType="Colour"/></objectClass>
  </objects>
</objectModel>
