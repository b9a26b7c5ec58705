<!-- The types of the stored samples. It must not change. -->
<objectModel>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Ping"/>
      <interactionClass name="Report">
        <parameter name="Id" dataType="HLAcount"/>
        <interactionClass name="Detailed">
          <parameter name="Code" dataType="Code" semantics="Optional."/>
          <parameter name="Ratio" dataType="HLAfloat64BE" semantics="Optional."/>
          <parameter name="Untyped"/>
          <parameter name="Pay" dataType="Pay"/>
          <parameter name="Vector" dataType="Vector"/>
        </interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Height" representation="HLAfloat32BE" units="m"/>
      <simpleData name="Warmth" representation="HLAfloat64BE" units="Degrees C"/>
      <simpleData name="Share" representation="HLAinteger32BE" units="percent"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Rank" representation="HLAinteger16BE">
        <enumerator name="Trainee" values="7"/>
        <enumerator name="Senior" values="10"/>
        <enumerator name="Expert" values="10"/>
        <enumerator name="Master" values="20, [30..39]"/>
        <enumerator name="Master" values="21"/>
        <enumerator name="High_Bit" values="32805"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Code" dataType="HLAASCIIchar" cardinality="4" encoding="HLAfixedArray"/>
      <arrayData name="Title" dataType="HLAunicodeChar" cardinality="200" encoding="HLAfixedArray"/>
      <arrayData name="Remark" dataType="HLAunicodeChar" cardinality="[0..255]" encoding="HLAvariableArray"/>
      <arrayData name="Vector" dataType="HLAfloat64BE" cardinality="3" encoding="HLAfixedArray"/>
      <arrayData name="Pair" dataType="Height" cardinality="2" encoding="HLAvariableArray"/>
      <arrayData name="Matrix" dataType="HLAoctet" cardinality="2,3" encoding="HLAfixedArray"/>
      <arrayData name="Few" dataType="HLAfloat32BE" cardinality="[1..3]" encoding="HLAvariableArray"/>
      <arrayData name="Codes" dataType="Code" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Trees" dataType="Tree" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Pad" dataType="HLAoctet" cardinality="Dynamic" encoding="RPRpaddingTo32Array"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Empty"/>
      <fixedRecordData name="Scalars">
        <field name="Octet" dataType="HLAoctet"/>
        <field name="Octet" dataType="HLAASCIIchar"/>
        <field name="Padding" dataType="Pad"/>
        <field name="Long" dataType="HLAinteger64BE"/>
        <field name="Unsigned" dataType="HLAunsignedInteger64LE"/>
        <field name="Single" dataType="HLAfloat32BE"/>
        <field name="Flag" dataType="HLAboolean"/>
        <field name="Warmth" dataType="Warmth"/>
        <field name="Share" dataType="Share"/>
      </fixedRecordData>
      <fixedRecordData name="Key">
        <field name="Code" dataType="Code"/>
      </fixedRecordData>
      <fixedRecordData name="Texts">
        <include>Key</include>
        <field name="Title" dataType="Title"/>
        <field name="Remark" dataType="Remark"/>
        <field name="Name" dataType="HLAunicodeString"/>
        <field name="Codes" dataType="Codes"/>
      </fixedRecordData>
      <fixedRecordData name="Arrays">
        <field name="Vector" dataType="Vector"/>
        <field name="Pair" dataType="Pair"/>
        <field name="Matrix" dataType="Matrix"/>
        <field name="Few" dataType="Few"/>
      </fixedRecordData>
      <fixedRecordData name="Tree">
        <field name="Children" dataType="Trees"/>
        <field name="Weight" dataType="HLAfloat64BE"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Pay" discriminant="Grade" dataType="Rank" encoding="HLAvariantRecord">
        <alternative enumerator="Trainee" name="Stipend" dataType="HLAfloat64BE"/>
        <alternative enumerator="Senior, Master" name="Salary" dataType="Height"/>
        <alternative enumerator="High_Bit" name="Nothing" dataType="NA"/>
      </variantRecordData>
      <variantRecordData name="Rest" discriminant="Has" dataType="HLAboolean" encoding="HLAvariantRecord">
        <alternative enumerator="HLAtrue" name="Value" dataType="HLAcount"/>
        <alternative enumerator="HLAother" name="Others" dataType="Code"/>
      </variantRecordData>
      <variantRecordData name="Open" discriminant="Grade" dataType="Rank" encoding="HLAextendableVariantRecord">
        <alternative enumerator="Trainee" name="Label" dataType="HLAunicodeString"/>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
</objectModel>
