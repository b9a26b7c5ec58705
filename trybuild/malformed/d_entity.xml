<objectModel>
  <notes>
    <note><label>A</label><semantics>one&nbsp;two</semantics></note>
  </notes>
</objectModel>
