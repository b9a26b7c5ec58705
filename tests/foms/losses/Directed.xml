<objectModel xmlns="http://standards.ieee.org/IEEE1516-2025">
  <objects>
    <objectClass name="Buoy">
      <directedInteraction name="Hail"/>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="Hail"/>
  </interactions>
</objectModel>
