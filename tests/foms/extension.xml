<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Entity">
        <attribute name="Track" dataType="TrackNumber" updateType="Static" sharing="PublishSubscribe"/>
        <attribute name="LIT" dataType="HLAcount"/>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Message">
        <interactionClass name="Bump"><parameter name="Witness" dataType="HLAcount"/></interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="TrackNumber" representation="HLAinteger16BE"/>
    </simpleDataTypes>
  </dataTypes>
</objectModel>
