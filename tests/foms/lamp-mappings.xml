<senMapping>
  <class name="Entity">
    <event hlaInteraction="Message.Bump"><ignore parameter="EventId"/></event>
  </class>
  <class name="Entity.Lamp">
    <property name="lit" writable="true"/>
    <property name="Brightness" writable="true"/>
    <event hlaInteraction="Flash" pack="true"><ignore parameter="EventId"/></event>
    <method hlaInteraction="Reset"><ignore parameter="eventId"/></method>
    <method hlaInteraction="Lift" local="true">
      <ignore parameter="EventId"/>
      <return dataType="Height"/>
    </method>
    <method hlaInteraction="Inspect">
      <ignore parameter="EventId"/>
      <return hlaInteraction="Findings"><ignore parameter="EventId"/></return>
    </method>
  </class>
</senMapping>
