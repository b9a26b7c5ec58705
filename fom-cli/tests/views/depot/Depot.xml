<?xml version="1.0" encoding="UTF-8"?>
<!-- Notes, enumerators with several values, and datatypes that lie within one another. -->
<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Truck" notes="Road">
        <attribute name="Gear" dataType="GearName" notes="Reverse Second"/>
        <attribute name="Load" dataType="Cargo"/>
        <attribute name="Tilt" dataType="Angle" notes="Level"/>
        <attribute name="Wheels" dataType="HLAoctet" semantics="Optional. How many." notes="Six"/>
        <objectClass name="Tanker"/>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Shift"><parameter name="Order" dataType="Command"/></interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <basicDataRepresentations>
      <basicData name="Signed8" size="8" endian="Big" encoding="8-bit two's complement signed integer"/>
    </basicDataRepresentations>
    <simpleDataTypes>
      <simpleData name="GearName" representation="Gears"/>
      <simpleData name="Cargo" representation="Pallets"/>
      <simpleData name="Angle" representation="HLAfloat32BE"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Gears" representation="Signed8">
        <enumerator name="Back" values="-1" notes="Reverse"/>
        <enumerator name="Neutral" values="0"/>
        <enumerator name="Second" values="2"/>
        <enumerator name="Road" values="3, [10..19]"/>
        <enumerator name="Crawl_3_1" values="30"/>
        <enumerator name="Crawl_31" values="33"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Pallets" dataType="Pallet" cardinality="Dynamic" encoding="HLAvariableArray"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Box">
        <field name="Flag" dataType="HLAoctet"/>
        <field name="Slope" dataType="Angle"/>
      </fixedRecordData>
      <fixedRecordData name="Pallet">
        <include>Box</include>
        <field name="Mass" dataType="HLAfloat64BE"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Command" discriminant="Wanted" dataType="Gears">
        <alternative enumerator="Back, Road" name="Carry" dataType="Pallet"/>
        <alternative enumerator="HLAother" name="Idle" dataType="HLAoctet"/>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
  <notes>
    <note name="Road" notes="Reverse" semantics="Not for &lt;b&gt;rails&lt;/b&gt;."/>
    <note name="Reverse" notes="Road" semantics="A trailer jackknifes in -1."/>
    <note name="Second" semantics="Default value: Second (2)"/>
    <note name="Level" semantics="Default value: whatever the road is"/>
    <note name="Six" semantics="Default value: 6"/>
    <note name="Spare" semantics="Nothing cites this."/>
  </notes>
</objectModel>
