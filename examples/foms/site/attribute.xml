<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds an attribute to a published class. -->
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Vessel</name>
        <attribute>
          <name>PilotOnBoard</name>
          <dataType>HLAboolean</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Whether a harbour pilot is on board.</semantics>
        </attribute>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
