<objectModel xmlns="http://standards.ieee.org/IEEE1516-2025">
  <modelIdentification>
    <name>Derived</name>
    <reference><type>Dependency</type><identification>Base</identification></reference>
  </modelIdentification>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Entity">
        <objectClass name="Lamp">
          <objectClass name="Beacon" dimensions="Sector">
            <directedInteraction name="HLAinteractionRoot.Message.Flash"/>
            <attribute name="Range" dataType="Height" updateType="Static" sharing="PublishSubscribe"/>
          </objectClass>
        </objectClass>
        <objectClass name="Rock"/>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Message">
        <interactionClass name="Inspect">
          <parameter name="Promise" dataType="HLAboolean"/>
        </interactionClass>
        <interactionClass name="Findings">
          <parameter name="Faults" dataType="HLAcount"/>
        </interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
</objectModel>
