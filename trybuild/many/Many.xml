<objectModel>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="T0" representation="T0"/>
      <simpleData name="T1" representation="T1"/>
      <simpleData name="T2" representation="T2"/>
      <simpleData name="T3" representation="T3"/>
      <simpleData name="T4" representation="T4"/>
      <simpleData name="T5" representation="T5"/>
      <simpleData name="T6" representation="T6"/>
      <simpleData name="T7" representation="T7"/>
      <simpleData name="T8" representation="T8"/>
      <simpleData name="T9" representation="T9"/>
      <simpleData name="T10" representation="T10"/>
      <simpleData name="T11" representation="T11"/>
      <simpleData name="T12" representation="T12"/>
      <simpleData name="T13" representation="T13"/>
      <simpleData name="T14" representation="T14"/>
      <simpleData name="T15" representation="T15"/>
      <simpleData name="T16" representation="T16"/>
      <simpleData name="T17" representation="T17"/>
      <simpleData name="T18" representation="T18"/>
      <simpleData name="T19" representation="T19"/>
      <simpleData name="T20" representation="T20"/>
      <simpleData name="T21" representation="T21"/>
      <simpleData name="T22" representation="T22"/>
    </simpleDataTypes>
  </dataTypes>
</objectModel>
