<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Shipp">
        <attribute name="Track" dataType="HLAcount"/>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
