<senMapping>
  <class name="Aircraft">
    <event hlaInteraction="Acknowledge" pack="true"/>
    <method hlaInteraction="RepairComplete">
      <ignore parameter="ReceivingObject"/>
      <ignore parameter="RepairingObject"/>
    </method>
  </class>
</senMapping>
