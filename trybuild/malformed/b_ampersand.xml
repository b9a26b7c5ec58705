<objectModel>
  <notes>
    <note><label>A</label><semantics>Command & control</semantics></note>
  </notes>
</objectModel>
