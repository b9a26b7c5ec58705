<objectModel name="Ships">
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Ship" sharing="PublishSubscribe">
        <attribute name="Kind" dataType="HLAcount" updateType="Static" sharing="PublishSubscribe"/>
        <attribute name="Disguise" dataType="HLAcount" notes="AsKind"/>
        <attribute name="CrewSize" dataType="HLAcount"/>
        <attribute name="Depth" dataType="HLAfloat64BE"/>
        <attribute name="Label" dataType="HLAASCIIstring"/>
        <attribute name="Pilot" dataType="HLAcount" semantics="Optional. The pilot's badge."/>
        <objectClass name="Ferry">
          <attribute name="Doors" dataType="HLAcount"/>
        </objectClass>
        <objectClass name="Yacht">
          <attribute name="Sails" dataType="HLAcount"/>
        </objectClass>
        <objectClass name="Buoy"/>
      </objectClass>
      <objectClass name="Buoy"/>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Signal">
        <parameter name="CallSign" dataType="HLAASCIIstring"/>
        <interactionClass name="Mayday">
          <parameter name="Latitude" dataType="HLAfloat64BE"/>
          <parameter name="Souls" dataType="HLAcount"/>
        </interactionClass>
        <interactionClass name="Test"/>
      </interactionClass>
      <interactionClass name="Test"/>
    </interactionClass>
  </interactions>
  <time>
    <timeStamp dataType="HLAfloat64Time"/>
  </time>
  <tags>
    <updateReflectTag dataType="HLAASCIIstring"/>
    <sendReceiveTag dataType="NA"/>
  </tags>
  <notes>
    <note name="AsKind" semantics="Default value: Kind"/>
  </notes>
</objectModel>
