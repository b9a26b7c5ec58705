<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Ship">
        <attribute name="Speed" dataType="HLAcount" updateType="Statik"/>
        <colour>Red</colour>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
