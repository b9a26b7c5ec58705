<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <attribute name="UniqueId" dataType="HLAcount"/>
      <objectClass name="Entity">
        <attribute name="Track" dataType="HLAcount"/>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
