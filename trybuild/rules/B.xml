<objectModel>
  <dataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Point">
        <field name="Y" dataType="HLAcount"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
