<objectModel xmlns="http://standards.ieee.org/IEEE1516-2025">
  <objects>
    <objectClass name="Buoy">
      <attribute name="Depth" dataType="HLAcount" valueRequired="true"/>
    </objectClass>
  </objects>
</objectModel>
