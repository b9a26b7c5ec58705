<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>Fleet</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>Vessels, and what they broadcast.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Vessel</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>Anything that floats and is tracked.</semantics>
        <attribute>
          <name>Callsign</name>
          <dataType>Callsign</dataType>
          <updateType>Static</updateType>
          <updateCondition>NA</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>The radio callsign.</semantics>
        </attribute>
        <attribute>
          <name>Length</name>
          <dataType>Distance</dataType>
          <updateType>Static</updateType>
          <updateCondition>NA</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>The length overall.</semantics>
        </attribute>
        <attribute>
          <name>Position</name>
          <dataType>Position</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>Every step</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Where the vessel is.</semantics>
        </attribute>
        <attribute>
          <name>Speed</name>
          <dataType>Speed</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>The speed over ground.</semantics>
        </attribute>
        <attribute>
          <name>Status</name>
          <dataType>NavigationStatus</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>What the vessel is doing.</semantics>
        </attribute>
        <attribute notes="Full">
          <name>Fuel</name>
          <dataType>FuelLevel</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>How full the tanks are.</semantics>
        </attribute>
        <attribute>
          <name>Destination</name>
          <dataType>Destination</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Optional. Where the vessel is bound.</semantics>
        </attribute>
        <objectClass>
          <name>Ferry</name>
          <sharing>PublishSubscribe</sharing>
          <semantics>A vessel that carries passengers.</semantics>
          <attribute>
            <name>Passengers</name>
            <dataType>HeadCount</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>The people on board.</semantics>
          </attribute>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Distress</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>Receive</order>
        <semantics>A call for help.</semantics>
        <parameter>
          <name>Sender</name>
          <dataType>Callsign</dataType>
          <semantics>Who calls.</semantics>
        </parameter>
        <parameter>
          <name>Position</name>
          <dataType>Position</dataType>
          <semantics>Where the caller is.</semantics>
        </parameter>
        <parameter>
          <name>Nature</name>
          <dataType>HLAunicodeString</dataType>
          <semantics>What is wrong.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <simpleDataTypes>
      <simpleData>
        <name>Distance</name>
        <representation>HLAfloat32BE</representation>
        <units>meter (m)</units>
        <semantics>A length.</semantics>
      </simpleData>
      <simpleData>
        <name>Coordinate</name>
        <representation>HLAfloat64BE</representation>
        <units>meter (m)</units>
        <semantics>A distance from the harbour light.</semantics>
      </simpleData>
      <simpleData>
        <name>Speed</name>
        <representation>HLAfloat32BE</representation>
        <units>knots</units>
        <semantics>A speed at sea.</semantics>
      </simpleData>
      <simpleData>
        <name>FuelLevel</name>
        <representation>HLAfloat32BE</representation>
        <units>percent (%)</units>
        <semantics>A share of the tanks.</semantics>
      </simpleData>
      <simpleData>
        <name>HeadCount</name>
        <representation>HLAinteger32BE</representation>
        <units>NA</units>
        <semantics>A number of people.</semantics>
      </simpleData>
      <simpleData>
        <name>BerthNumber</name>
        <representation>HLAinteger16BE</representation>
        <units>NA</units>
        <semantics>A place at the quay.</semantics>
      </simpleData>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData>
        <name>NavigationStatus</name>
        <representation>HLAoctet</representation>
        <semantics>What a vessel is doing.</semantics>
        <enumerator><name>Moored</name><value>0</value></enumerator>
        <enumerator><name>UnderWay</name><value>1</value></enumerator>
        <enumerator><name>AtAnchor</name><value>2</value></enumerator>
        <enumerator><name>Adrift</name><value>3</value></enumerator>
        <enumerator><name>UnderTow</name><value>4</value></enumerator>
      </enumeratedData>
      <enumeratedData>
        <name>DestinationKind</name>
        <representation>HLAoctet</representation>
        <semantics>The kinds of destination.</semantics>
        <enumerator><name>OpenSea</name><value>0</value></enumerator>
        <enumerator><name>Berth</name><value>1</value></enumerator>
        <enumerator><name>Waypoint</name><value>2</value></enumerator>
        <enumerator><name>Route</name><value>3</value></enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData>
        <name>Callsign</name>
        <dataType>HLAASCIIchar</dataType>
        <cardinality>[0..7]</cardinality>
        <encoding>HLAvariableArray</encoding>
        <semantics>Up to seven letters and digits.</semantics>
      </arrayData>
      <arrayData>
        <name>Route</name>
        <dataType>Position</dataType>
        <cardinality>Dynamic</cardinality>
        <encoding>HLAvariableArray</encoding>
        <semantics>Positions to pass in turn.</semantics>
      </arrayData>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>Position</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A point in the harbour.</semantics>
        <field>
          <name>East</name>
          <dataType>Coordinate</dataType>
          <semantics>East of the harbour light.</semantics>
        </field>
        <field>
          <name>North</name>
          <dataType>Coordinate</dataType>
          <semantics>North of the harbour light.</semantics>
        </field>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData>
        <name>Destination</name>
        <discriminant>Kind</discriminant>
        <dataType>DestinationKind</dataType>
        <alternative>
          <enumerator>Berth</enumerator>
          <name>Berth</name>
          <dataType>BerthNumber</dataType>
          <semantics>A berth to moor at.</semantics>
        </alternative>
        <alternative>
          <enumerator>Waypoint</enumerator>
          <name>Waypoint</name>
          <dataType>Position</dataType>
          <semantics>A point to steer for.</semantics>
        </alternative>
        <encoding>HLAvariantRecord</encoding>
        <semantics>Where a vessel is bound.</semantics>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
  <notes>
    <note>
      <label>Full</label>
      <semantics>Default value: 100%</semantics>
    </note>
  </notes>
</objectModel>
