<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Ship">
        <attribute name="Length" dataType="Distanse"/>
        <attribute name="Beam" dataType="Distanse"/>
        <attribute name="Cargo" dataType="Manifest"/>
        <attribute name="Speed" dataType="HLAcount" transportation="HLAreliabel"/>
        <attribute name="Flag" dataType="HLAcount" transportation="Semaphore"/>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Distance" representation="HLAfloat32BE"/>
    </simpleDataTypes>
  </dataTypes>
</objectModel>
