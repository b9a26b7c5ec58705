<!-- One datatype for each row of the type table. Properties are XML attributes, as in IEEE 1516.2-2000. -->
<objectModel>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Report">
        <parameter name="Id" dataType="HLAcount"/>
        <interactionClass name="Detailed">
          <parameter name="Dot" dataType="HLAcount" semantics="Optional. a"/>
          <parameter name="Paren" dataType="HLAcount" semantics="Optional (a)"/>
          <parameter name="Colon" dataType="Code" semantics="Optional: a"/>
          <parameter name="Comma" dataType="HLAcount" semantics="Optional, a"/>
          <parameter name="NearMiss" dataType="HLAcount" semantics="Optional for some"/>
          <parameter name="Untyped"/>
          <parameter name="NotApplicable" dataType="NA"/>
          <parameter name="Progress" dataType="Percent" notes="Complete"/>
        </interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <basicDataRepresentations>
      <basicData name="ByEncoding" size="16" endian="Little" encoding="16-bit unsigned integer."/>
      <basicData name="ByRange" size="32" interpretation="Integer in the range [0, 2^32 - 1]"/>
      <basicData name="Tiny" size="8" endian="Big" encoding="8-bit two's complement signed integer"/>
    </basicDataRepresentations>
    <simpleDataTypes>
      <simpleData name="Height" representation="HLAfloat32BE" units="meter (m)"/>
      <simpleData name="Altitude" representation="HLAfloat32BE" units="Meters"/>
      <simpleData name="Warmth" representation="HLAfloat64BE" units="Degrees C"/>
      <simpleData name="Percent" representation="HLAinteger32BE" units="percent (%)"/>
      <simpleData name="Level" representation="HLAinteger16BE" units="100-foot increment"/>
    </simpleDataTypes>
    <referenceDataTypes>
      <referenceDataType name="Link" representation="HLAunicodeString" referenceClass="HLAobjectRoot" referencedAttribute="HLAobjectInstanceName"/>
    </referenceDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="RPRboolean" representation="HLAoctet">
        <enumerator name="False" values="0"/>
        <enumerator name="True" values="1"/>
      </enumeratedData>
      <enumeratedData name="Rank" representation="HLAinteger16BE">
        <enumerator name="Trainee" values="7"/>
        <enumerator name="Junior" values="0"/>
        <enumerator name="Senior" values="0010"/>
        <enumerator name="Expert" values="10"/>
        <enumerator name="Master" values="20, 22, [30..39]"/>
        <enumerator name="High_Bit" values="32805"/>
      </enumeratedData>
      <enumeratedData name="NoZero" representation="HLAoctet">
        <enumerator name="Five" values="5"/>
        <enumerator name="One" values="1"/>
      </enumeratedData>
      <enumeratedData name="Stairs" representation="HLAinteger64BE">
        <enumerator name="Step0" values="15"/> <enumerator name="Step1" values="14"/>
        <enumerator name="Step2" values="13"/> <enumerator name="Step3" values="12"/>
        <enumerator name="Step4" values="11"/> <enumerator name="Step5" values="10"/>
        <enumerator name="Step6" values="9"/> <enumerator name="Step7" values="8"/>
        <enumerator name="Step8" values="7"/> <enumerator name="Step9" values="6"/>
        <enumerator name="Step10" values="5"/> <enumerator name="Step11" values="4"/>
        <enumerator name="Step12" values="3"/> <enumerator name="Step13" values="2"/>
        <enumerator name="Step14" values="1"/> <enumerator name="Step15" values="0"/>
        <enumerator name="Step16" values="-1"/> <enumerator name="Step17" values="-2"/>
        <enumerator name="Step18" values="-3"/> <enumerator name="Step19" values="-4"/>
        <enumerator name="Step20" values="-5"/> <enumerator name="Step21" values="-6"/>
        <enumerator name="Step22" values="-7"/> <enumerator name="Step23" values="-8"/>
        <enumerator name="Step24" values="-9"/> <enumerator name="Step25" values="-10"/>
        <enumerator name="Step26" values="-11"/> <enumerator name="Step27" values="-12"/>
        <enumerator name="Step28" values="-13"/> <enumerator name="Step29" values="-14"/>
        <enumerator name="Step30" values="-15"/> <enumerator name="Ground" values="0"/>
        <enumerator name="Abyss" values="-9223372036854775808"/>
      </enumeratedData>
      <enumeratedData name="Nothing" representation="HLAoctet"/>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Name" dataType="HLAunicodeChar" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Code" dataType="HLAASCIIchar" cardinality="4" encoding="HLAfixedArray"/>
      <arrayData name="Remark" dataType="HLAunicodeChar" cardinality="[0..255]" encoding="HLAvariableArray"/>
      <arrayData name="JustBounded" dataType="HLAoctet" cardinality="[0..1048575]" encoding="HLAvariableArray"/>
      <arrayData name="Unbounded" dataType="HLAoctet" cardinality="[0..1048576]" encoding="HLAvariableArray"/>
      <arrayData name="AtLeastOne" dataType="HLAoctet" cardinality="[1..2147483647]" encoding="HLAvariableArray"/>
      <arrayData name="Matrix" dataType="HLAoctet" cardinality="2,3" encoding="HLAfixedArray"/>
      <arrayData name="Codes" dataType="Code" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Trees" dataType="Tree" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Pad" dataType="HLAoctet" cardinality="Dynamic" encoding="RPRpaddingTo32Array"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Standard">
        <field name="A" dataType="HLAASCIIchar"/>
        <field name="B" dataType="HLAunicodeChar"/>
        <field name="C" dataType="HLAseconds"/>
        <field name="D" dataType="HLAinteger64Time"/>
        <field name="E" dataType="HLAfloat64Time"/>
        <field name="F" dataType="HLAboolean"/>
        <field name="G" dataType="RPRboolean"/>
        <field name="H" dataType="HLAunsignedInteger64LE"/>
        <field name="I" dataType="HLAopaqueData"/>
      </fixedRecordData>
      <fixedRecordData name="Key">
        <field name="Site" dataType="ByEncoding"/>
        <field name="Code" dataType="Code"/>
      </fixedRecordData>
      <fixedRecordData name="RankedKey">
        <include>Key</include>
        <field name="Rank" dataType="Rank"/>
      </fixedRecordData>
      <fixedRecordData name="NamedKey">
        <include>RankedKey</include>
        <field name="Name" dataType="Name"/>
      </fixedRecordData>
      <fixedRecordData name="Padded">
        <field name="Value" dataType="HLAoctet"/>
        <field name="Padding" dataType="Pad"/>
      </fixedRecordData>
      <fixedRecordData name="Stated">
        <field name="Progress" dataType="Percent" notes="Complete"/>
        <field name="ByName" dataType="Rank" notes="Named"/>
        <field name="ByValue" dataType="Rank" notes="Numbered"/>
        <field name="Flag" dataType="HLAboolean" notes="Yes"/>
        <field name="Depth" dataType="Height" notes="Negative"/>
        <field name="Prose" dataType="HLAcount" notes="Prose"/>
        <field name="Items" dataType="AtLeastOne"/>
      </fixedRecordData>
      <fixedRecordData name="Tree">
        <field name="Children" dataType="Trees"/>
        <field name="Weight" dataType="HLAfloat64BE"/>
      </fixedRecordData>
      <fixedRecordData name="Twins">
        <field name="Padding" dataType="HLAoctet"/>
        <field name="Padding" dataType="HLAoctet"/>
        <field name="Codes" dataType="Codes"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Pay" discriminant="Grade" dataType="Rank" encoding="HLAvariantRecord">
        <alternative enumerator="Trainee" name="Stipend" dataType="HLAcount"/>
        <alternative enumerator="[Junior .. Senior], Master" name="Salary" dataType="Height"/>
      </variantRecordData>
      <variantRecordData name="Rest" discriminant="Grade" dataType="Rank" encoding="HLAvariantRecord">
        <alternative enumerator="Trainee" name="Absent"/>
        <alternative enumerator="Master" name="NA" dataType="NA"/>
        <alternative enumerator="HLAother" name="Everyone" dataType="Code"/>
      </variantRecordData>
      <variantRecordData name="Maybe" discriminant="Has" dataType="HLAboolean" encoding="HLAvariantRecord">
        <alternative enumerator="HLAtrue" name="Value" dataType="HLAcount"/>
      </variantRecordData>
      <variantRecordData name="Open" discriminant="Kind" dataType="NoZero" encoding="HLAextendableVariantRecord">
        <alternative enumerator="One" name="Label" dataType="Name"/>
      </variantRecordData>
      <variantRecordData name="Hollow" discriminant="Kind" dataType="Nothing" encoding="HLAvariantRecord"/>
    </variantRecordDataTypes>
  </dataTypes>
  <notes>
    <note name="Complete" semantics="Default value: 100% complete"/>
    <note name="Named" semantics="Default value: Master"/>
    <note name="Numbered" semantics="Default value: Someone new (7)"/>
    <note name="Yes" semantics="Default value: True"/>
    <note name="Negative" semantics="Default value: -2.5 m"/>
    <note name="Prose" semantics="Default value: Not optional"/>
  </notes>
</objectModel>
