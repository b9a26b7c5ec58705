<!-- Names that collide with each other, with Rust, or with what the macro generates. -->
<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Radio">
        <attribute name="Type" dataType="HLAcount"/>
        <attribute name="Name" dataType="HLAcount" updateType="Static" sharing="Publish"/>
        <attribute name="Commit" dataType="HLAcount"/>
        <attribute name="RtiId" dataType="HLAcount"/>
        <attribute name="Self" dataType="HLAcount"/>
        <attribute name="Speed" dataType="HLAcount"/>
        <attribute name="NextSpeed" dataType="HLAcount"/>
        <objectClass name="NETN_Radio">
          <attribute name="speed" dataType="HLAboolean"/>
        </objectClass>
      </objectClass>
      <objectClass name="Air"/>
      <objectClass name="AirBase"/>
      <objectClass name="Box"/>
      <objectClass name="Send"/>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Radio"/>
      <interactionClass name="Zgłoszenie"><parameter name="Treść" dataType="string"/></interactionClass>
      <interactionClass name="METOC_Interaction"><interactionClass name="Request"/></interactionClass>
      <interactionClass name="MRM_Interaction"><interactionClass name="Request"/></interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Option" representation="HLAoctet">
        <enumerator name="A-1" values="1"/>
        <enumerator name="A_1" values="2"/>
        <enumerator name="A.1" values="3"/>
        <enumerator name="Self" values="4"/>
        <enumerator name="_7_62mm" values="5"/>
        <enumerator name="None" values="6"/>
        <enumerator name="Unlisted" values="7"/>
        <enumerator name="Wind" values="8"/>
        <enumerator name="Wind" values="9"/>
        <enumerator name="Err" values="10"/>
        <enumerator name="Value" values="11"/>
        <enumerator name="Codec" values="12"/>
        <enumerator name="it's &quot;?&quot;" values="13"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="string" dataType="HLAASCIIchar" cardinality="Dynamic"/>
      <arrayData name="Vec" dataType="Option" cardinality="Dynamic"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Radio"><field name="gen" dataType="Vec"/></fixedRecordData>
      <fixedRecordData name="2DPosition"><field name="1st" dataType="HLAcount"/></fixedRecordData>
      <fixedRecordData name="SpatialFPStruct"/>
      <fixedRecordData name="Result"/>
      <fixedRecordData name="Default"/>
      <fixedRecordData name="Clone"/>
      <fixedRecordData name="Some"/>
      <fixedRecordData name="T"/>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
