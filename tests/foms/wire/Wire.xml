<!-- Encodings and corner cases that other encoders have got wrong. -->
<objectModel>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Kind" representation="HLAoctet">
        <enumerator name="Small" values="1"/>
        <enumerator name="Wide" values="2"/>
      </enumeratedData>
      <enumeratedData name="Kind32" representation="HLAinteger32BE">
        <enumerator name="Wide" values="2"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="ThreeInts" dataType="HLAinteger32BE" cardinality="3" encoding="HLAfixedArray"/>
      <arrayData name="Octets" dataType="HLAoctet" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Few" dataType="HLAoctet" cardinality="[1..2]" encoding="HLAvariableArray"/>
      <arrayData name="Doubles" dataType="HLAfloat64BE" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Unicode" dataType="HLAunicodeChar" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Strings" dataType="HLAASCIIstring" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="ObjectId" dataType="HLAASCIIchar" cardinality="Dynamic" encoding="RPRnullTerminatedArray"/>
      <arrayData name="Tag" dataType="HLAASCIIchar" cardinality="[8..2147483647]" encoding="RPRnullTerminatedArray"/>
      <arrayData name="Shorts" dataType="HLAinteger16BE" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
      <arrayData name="Tails" dataType="Tail" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
      <arrayData name="Empties" dataType="Empty" cardinality="Dynamic" encoding="HLAvariableArray"/>
      <arrayData name="Tokens" dataType="HLAtoken" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
      <arrayData name="Sparse" dataType="HLAoctet" cardinality="Dynamic" encoding="A count, then index-value pairs."/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Empty"/>
      <fixedRecordData name="Aligned">
        <field name="Small" dataType="HLAoctet"/>
        <field name="Wide" dataType="HLAfloat64BE"/>
      </fixedRecordData>
      <fixedRecordData name="Tail">
        <field name="Wide" dataType="HLAinteger32BE"/>
        <field name="Small" dataType="HLAoctet"/>
      </fixedRecordData>
      <fixedRecordData name="Named">
        <field name="Id" dataType="ObjectId"/>
        <field name="Small" dataType="HLAoctet"/>
      </fixedRecordData>
      <fixedRecordData name="Square">
        <field name="Order" dataType="HLAoctet"/>
        <field name="Cells" dataType="Shorts" notes="Squared"/>
        <field name="After" dataType="HLAoctet"/>
      </fixedRecordData>
      <fixedRecordData name="Ambiguous">
        <field name="Cells" dataType="Shorts"/>
        <field name="After" dataType="HLAoctet"/>
      </fixedRecordData>
      <fixedRecordData name="Nested">
        <field name="Names" dataType="Strings"/>
        <field name="Inner" dataType="Aligned"/>
      </fixedRecordData>
      <fixedRecordData name="AroundOther">
        <field name="Small" dataType="HLAoctet"/>
        <field name="Choice" dataType="WithOther"/>
      </fixedRecordData>
      <fixedRecordData name="AroundExtended">
        <field name="Choice" dataType="Extended"/>
        <field name="After" dataType="HLAoctet"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="WithOther" discriminant="Kind" dataType="Kind" encoding="HLAvariantRecord">
        <alternative enumerator="Small" name="Octet" dataType="HLAoctet"/>
        <alternative enumerator="HLAother" name="Double" dataType="HLAfloat64BE"/>
      </variantRecordData>
      <variantRecordData name="Extended" discriminant="Kind" dataType="Kind32" encoding="RPRextendedVariantRecord">
        <alternative enumerator="Wide" name="Double" dataType="HLAfloat64BE"/>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
  <notes>
    <note name="Squared" semantics="RPRlengthlessArrayLength=(Order+1)*(Order+1)"/>
  </notes>
</objectModel>
