<objectModel name="Base">
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Entity" sharing="Subscribe">
        <attribute name="Serial" dataType="HLAcount" updateType="Static" sharing="PublishSubscribe"/>
        <attribute name="Maker" dataType="HLAunicodeString" updateType="Static" sharing="Subscribe"/>
        <attribute name="Height" dataType="Height" updateType="Conditional" updateCondition="On change" ownership="DivestAcquire"
                   sharing="PublishSubscribe" dimensions="Area Side" transportation="HLAbestEffort" order="TimeStamp"/>
        <attribute name="Label" dataType="HLAASCIIstring" updateType="Periodic" transportation="Courier"/>
        <attribute name="Health" dataType="HLAcount" notes="Full" transportation="Pigeon"/>
        <objectClass name="Lamp" sharing="PublishSubscribe">
          <attribute name="Watts" dataType="HLAcount" updateType="Static" sharing="Publish"/>
          <attribute name="Lit" dataType="HLAboolean"/>
          <attribute name="Brightness" dataType="HLAcount"/>
          <attribute name="Colour" dataType="HLAcount" semantics="Optional. Not every lamp has one."/>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Message">
        <parameter name="EventId" dataType="HLAcount"/>
        <interactionClass name="Bump" transportation="HLAbestEffort" order="Receive" sharing="PublishSubscribe">
          <parameter name="Force" dataType="HLAcount"/>
          <parameter name="Other" dataType="HLAASCIIstring" semantics="Optional. What was hit."/>
        </interactionClass>
        <interactionClass name="Flash">
          <parameter name="Millis" dataType="HLAmsec"/>
          <parameter name="Times" dataType="HLAcount"/>
        </interactionClass>
        <interactionClass name="Lift" transportation="HLAbestEffort">
          <parameter name="By" dataType="Height"/>
        </interactionClass>
        <interactionClass name="Reset"/>
      </interactionClass>
    </interactionClass>
  </interactions>
  <transportations>
    <transportation name="Courier" reliable="Yes"/>
    <transportation name="Pigeon" reliable="No"/>
  </transportations>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Height" representation="HLAfloat32BE" units="m"/>
    </simpleDataTypes>
  </dataTypes>
  <notes>
    <note name="Full" semantics="Default value: 100"/>
  </notes>
</objectModel>
