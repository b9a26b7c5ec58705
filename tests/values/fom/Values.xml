<!-- Datatypes whose values are easy to lose, invent or misread. -->
<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Unit">
        <attribute name="Members" dataType="Members" updateType="Conditional" sharing="PublishSubscribe"/>
        <attribute name="Marking" dataType="Marking" updateType="Conditional" sharing="PublishSubscribe"/>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Meters" representation="HLAfloat64BE" units="m"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Team" representation="HLAoctet">
        <enumerator name="Red" values="1"/>
        <enumerator name="Blue" values="2"/>
        <enumerator name="Blue" values="3"/>
        <enumerator name="9" values="0"/>
        <enumerator name="Green" values="[20..29]"/>
      </enumeratedData>
      <enumeratedData name="Size" representation="HLAoctet">
        <enumerator name="Small" values="0"/>
        <enumerator name="Large" values="1"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Vector" dataType="Meters" cardinality="3" encoding="HLAfixedArray"/>
      <arrayData name="Marking" dataType="HLAASCIIchar" cardinality="6" encoding="HLAfixedArray"/>
      <arrayData name="Page" dataType="HLAoctet" cardinality="100000" encoding="HLAvariableArray"/>
      <arrayData name="Pages" dataType="Page" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Names" dataType="HLAASCIIstring" cardinality="2" encoding="HLAvariableArray"/>
      <arrayData name="Members" dataType="HLAinteger16BE" cardinality="[1..2147483647]" encoding="HLAvariableArray"/>
      <arrayData name="Big" dataType="HLAoctet" cardinality="[100000..200000]" encoding="HLAvariableArray"/>
      <arrayData name="Bigs" dataType="HasBig" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Loads" dataType="Load" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Cells" dataType="HLAoctet" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
      <arrayData name="Branches" dataType="Branch" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
      <arrayData name="Singles" dataType="HLAfloat32BE" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Motions" dataType="Motion" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Sign" dataType="HLAunicodeChar" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Label" dataType="HLAunicodeChar" cardinality="[0..8]" encoding="HLAvariableArray"/>
      <arrayData name="Block" dataType="HLAoctet" cardinality="256" encoding="HLAfixedArray"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="State">
        <field name="Position" dataType="Vector"/>
        <field name="Names" dataType="Names"/>
      </fixedRecordData>
      <fixedRecordData name="HasBig">
        <field name="Big" dataType="Big"/>
      </fixedRecordData>
      <fixedRecordData name="Heavy">
        <field name="A" dataType="Block"/>
        <field name="B" dataType="Block"/>
        <field name="C" dataType="Block"/>
        <field name="D" dataType="Block"/>
      </fixedRecordData>
      <fixedRecordData name="Square">
        <field name="Order" dataType="HLAoctet"/>
        <field name="Cells" dataType="Cells" notes="Squared"/>
      </fixedRecordData>
      <fixedRecordData name="Branch">
        <field name="Last" dataType="HLAinteger16BE"/>
        <field name="Branches" dataType="Branches" notes="UpToLast"/>
      </fixedRecordData>
      <fixedRecordData name="Location">
        <field name="X" dataType="Meters"/>
        <field name="Y" dataType="Meters"/>
        <field name="Z" dataType="Meters"/>
      </fixedRecordData>
      <fixedRecordData name="Site">
        <field name="Site" dataType="HLAinteger16BE"/>
        <field name="Application" dataType="HLAinteger16LE"/>
      </fixedRecordData>
      <fixedRecordData name="Identifier">
        <field name="Site" dataType="Site"/>
        <field name="Team" dataType="Team"/>
        <field name="Marking" dataType="Marking"/>
        <field name="Load" dataType="Load"/>
      </fixedRecordData>
      <fixedRecordData name="Still">
        <field name="Location" dataType="Location"/>
        <field name="Frozen" dataType="HLAboolean"/>
        <field name="Clone" dataType="HLAoctet"/>
      </fixedRecordData>
      <fixedRecordData name="Moving">
        <include>Still</include>
        <field name="Speeds" dataType="Singles"/>
        <field name="Heading" dataType="HLAfloat64BE"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Load" discriminant="Size" dataType="Size" encoding="HLAvariantRecord">
        <alternative enumerator="Large" name="Heavy" dataType="Heavy"/>
      </variantRecordData>
      <variantRecordData name="Motion" discriminant="Team" dataType="Team" encoding="HLAextendableVariantRecord">
        <alternative enumerator="Red" name="Still" dataType="Still"/>
        <alternative enumerator="Blue, Green" name="Moving" dataType="Moving"/>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
  <notes>
    <note name="Squared" semantics="RPRlengthlessArrayLength=(Order+2)*(Order+2)"/>
    <note name="UpToLast" semantics="RPRlengthlessArrayLength=Last+1"/>
  </notes>
</objectModel>
