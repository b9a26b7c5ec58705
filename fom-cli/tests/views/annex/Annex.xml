<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds to a class of the depot, and gives one of its labels to another note. -->
<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Truck"><attribute name="Toll" dataType="HLAoctet" notes="Road"/></objectClass>
    </objectClass>
  </objects>
  <notes><note name="Road" semantics="Paid at the gate."/></notes>
</objectModel>
