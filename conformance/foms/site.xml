<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="BaseEntity">
        <objectClass name="PhysicalEntity">
          <attribute name="SiteTrackNumber" dataType="Integer32" updateType="Conditional" sharing="PublishSubscribe"/>
          <attribute name="SiteCallsign" dataType="Integer32" updateType="Static" sharing="PublishSubscribe"/>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
