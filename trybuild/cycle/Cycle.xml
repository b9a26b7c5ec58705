<objectModel>
  <dataTypes>
    <arrayDataTypes>
      <arrayData name="Pair" dataType="Node" cardinality="2"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Node">
        <field name="Children" dataType="Pair"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
