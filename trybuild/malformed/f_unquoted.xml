<objectModel>
  <notes>
    <note name=A/>
  </notes>
</objectModel>
