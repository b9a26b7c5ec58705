<objectModel>
  <dataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Point">
        <field name="X" dataType="HLAcount"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
