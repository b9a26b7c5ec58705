<!-- Puts the corner cases of the tests where the fuzzer reaches them. -->
<objectModel>
  <objects>
    <objectClass name="Corners">
      <attribute name="Tree" dataType="Tree"/>
      <attribute name="Open" dataType="Open"/>
      <attribute name="Pay" dataType="Pay"/>
      <attribute name="Rest" dataType="Rest"/>
      <attribute name="Maybe" dataType="Maybe"/>
      <attribute name="Matrix" dataType="Matrix"/>
      <attribute name="Twins" dataType="Twins"/>
      <attribute name="Square" dataType="Square"/>
      <attribute name="Tails" dataType="Tails"/>
      <attribute name="Tag" dataType="Tag"/>
      <attribute name="Empties" dataType="Empties"/>
      <attribute name="Tokens" dataType="Tokens"/>
      <attribute name="Nested" dataType="Nested"/>
      <attribute name="AroundOther" dataType="AroundOther"/>
      <attribute name="AroundExtended" dataType="AroundExtended"/>
      <attribute name="Unicode" dataType="Unicode"/>
      <attribute name="Few" dataType="Few"/>
    </objectClass>
  </objects>
</objectModel>
