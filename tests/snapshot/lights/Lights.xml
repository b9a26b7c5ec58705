<objectModel name="Lights">
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Lamp" sharing="PublishSubscribe" semantics="A light.">
        <attribute name="Serial" dataType="HLAcount" updateType="Static" sharing="PublishSubscribe" semantics="Its number."/>
        <attribute name="Beam" dataType="Beam" updateType="Conditional" order="TimeStamp" semantics="What it shows."/>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Flash" transportation="HLAbestEffort" semantics="One flash.">
        <parameter name="Colour" dataType="Colour" semantics="Its colour."/>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Range" representation="HLAfloat32BE" units="m" semantics="How far a light is seen."/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Colour" representation="HLAoctet" semantics="The colour of a light.">
        <enumerator name="Red" values="1"/>
        <enumerator name="Green" values="2"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Beam" encoding="HLAfixedRecord" semantics="A steady light.">
        <field name="Colour" dataType="Colour" semantics="Its colour."/>
        <field name="Range" dataType="Range" semantics="Its range."/>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Signal" discriminant="Colour" dataType="Colour" encoding="HLAvariantRecord" semantics="A sign.">
        <alternative enumerator="Red" name="StopWithin" dataType="Range" semantics="Stop."/>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
</objectModel>
