<objectModel name="Dredging">
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Vessel">
        <objectClass name="Dredger" sharing="PublishSubscribe" semantics="A vessel that deepens the fairway.">
          <attribute name="Depth" dataType="Distance" updateType="Conditional" semantics="How deep it digs."/>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
