<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Ship">
        <atribute name="Speed" dataType="HLAcount"/>
        <attribute name="Draught" dataTpye="HLAcount"/>
        <parameter name="Heading" dataType="HLAcount"/>
        <attribute dataType="HLAcount"/>
        <attribute name="Flag" dataType="HLAcount"><dataType>HLAoctet</dataType></attribute>
        <semantics>A <b>large</b> boat.</semantics>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
