<objectModel name="Site">
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Entity">
        <objectClass name="Lamp">
          <objectClass name="Beacon">
            <objectClass name="Lighthouse">
              <attribute name="Tower" dataType="Tower"/>
              <attribute name="Keepers" dataType="HLAhandleList"/>
            </objectClass>
          </objectClass>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Message">
        <interactionClass name="Fog"><parameter name="Ceiling" dataType="Height"/></interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Tower" encoding="HLAfixedRecord">
        <field name="Top" dataType="Height"/>
        <field name="Name" dataType="HLAASCIIstring"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
