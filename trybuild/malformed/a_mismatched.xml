<objectModel>
  <objects>
    <objectClass><name>HLAobjectRoot</nam></objectClass>
  </objects>
</objectModel>
