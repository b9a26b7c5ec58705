<objectModel>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="T0"/>
      <simpleData name="T1"/>
      <simpleData name="T2"/>
      <simpleData name="T3"/>
      <simpleData name="T4"/>
      <simpleData name="T5"/>
      <simpleData name="T6"/>
      <simpleData name="T7"/>
      <simpleData name="T8"/>
      <simpleData name="T9"/>
      <simpleData name="T10"/>
      <simpleData name="T11"/>
      <simpleData name="T12"/>
      <simpleData name="T13"/>
      <simpleData name="T14"/>
      <simpleData name="T15"/>
      <simpleData name="T16"/>
      <simpleData name="T17"/>
      <simpleData name="T18"/>
      <simpleData name="T19"/>
      <simpleData name="T20"/>
      <simpleData name="T21"/>
      <simpleData name="T22"/>
    </simpleDataTypes>
  </dataTypes>
</objectModel>
