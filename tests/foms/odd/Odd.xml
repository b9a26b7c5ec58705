<objectModel>
  <objects>
    <objectClass name="Lamp">
      <attribute name="Reading" dataType="double"/>
      <attribute name="Panel" dataType="Panel"/>
      <attribute name="Size" dataType="Size"/>
    </objectClass>
    <objectClass name="HLAmanager">
      <objectClass name="HLAfederate">
        <attribute name="Room" dataType="HLAinteger16BE"/>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <basicDataRepresentations>
      <basicData name="Bit" size="1" encoding="a single bit"/>
      <basicData name="Nothing" size="0" encoding="no bits"/>
    </basicDataRepresentations>
    <enumeratedDataTypes>
      <enumeratedData name="Size" representation="HLAASCIIchar">
        <enumerator name="Small" value="S"/>
        <enumerator name="Large" value="L"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Bits" dataType="Bit" cardinality="Dynamic"/>
      <arrayData name="Void" dataType="Nothing" cardinality="2"/>
      <arrayData name="Even" dataType="HLAbyte" cardinality="Dynamic" encoding="HLApaddingTo16Array"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Panel">
        <field name="Row" dataType="HLAoctet"/>
        <field name="Padding" dataType="Even"/>
        <field name="Lit" dataType="Bit"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
