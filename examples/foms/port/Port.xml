<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2025">
  <modelIdentification>
    <name>Port</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>The services of a port.</description>
    <reference>
      <type>Dependency</type>
      <identification>Fleet</identification>
    </reference>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Vessel</name>
        <objectClass>
          <name>Tug</name>
          <sharing>PublishSubscribe</sharing>
          <semantics>A vessel that tows others.</semantics>
          <attribute>
            <name>BollardPull</name>
            <dataType>Force</dataType>
            <updateType>Static</updateType>
            <updateCondition>NA</updateCondition>
            <ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>The most that it can pull.</semantics>
          </attribute>
          <attribute>
            <name>Towing</name>
            <dataType>Callsign</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>Optional. The vessel on its line.</semantics>
          </attribute>
        </objectClass>
      </objectClass>
      <objectClass>
        <name>WeatherStation</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>Measures the wind, and forecasts it.</semantics>
        <attribute>
          <name>Wind</name>
          <dataType>Wind</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>The wind now.</semantics>
        </attribute>
        <attribute>
          <name>SampleInterval</name>
          <dataType>Interval</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>The time between measurements.</semantics>
        </attribute>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Weather</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>Receive</order>
        <semantics>A message to or from a weather station.</semantics>
        <parameter>
          <name>RequestId</name>
          <dataType>HLAcount</dataType>
          <semantics>Pairs a forecast with its request.</semantics>
        </parameter>
        <interactionClass>
          <name>RequestForecast</name>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Asks for the wind at a later time.</semantics>
          <parameter>
            <name>Ahead</name>
            <dataType>Interval</dataType>
            <semantics>How far ahead.</semantics>
          </parameter>
        </interactionClass>
        <interactionClass>
          <name>Forecast</name>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>The wind that a station expects.</semantics>
          <parameter>
            <name>Wind</name>
            <dataType>Wind</dataType>
            <semantics>The mean wind.</semantics>
          </parameter>
          <parameter>
            <name>Gusts</name>
            <dataType>Speed</dataType>
            <semantics>Optional. The strongest gusts, if there are any.</semantics>
          </parameter>
        </interactionClass>
      </interactionClass>
      <interactionClass>
        <name>GaleWarning</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAbestEffort</transportation>
        <order>Receive</order>
        <semantics>The wind has reached gale force.</semantics>
        <parameter>
          <name>Wind</name>
          <dataType>Wind</dataType>
          <semantics>The wind measured.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <simpleDataTypes>
      <simpleData>
        <name>Force</name>
        <representation>HLAfloat32BE</representation>
        <units>newton (N)</units>
        <semantics>A force.</semantics>
      </simpleData>
      <simpleData>
        <name>Bearing</name>
        <representation>HLAfloat32BE</representation>
        <units>degrees</units>
        <semantics>An angle clockwise from north.</semantics>
      </simpleData>
      <simpleData>
        <name>Interval</name>
        <representation>HLAinteger32BE</representation>
        <units>second (s)</units>
        <semantics>A length of time.</semantics>
      </simpleData>
    </simpleDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>Wind</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>The wind at one place.</semantics>
        <field>
          <name>Speed</name>
          <dataType>Speed</dataType>
          <semantics>Its mean speed.</semantics>
        </field>
        <field>
          <name>From</name>
          <dataType>Bearing</dataType>
          <semantics>Where it blows from.</semantics>
        </field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
