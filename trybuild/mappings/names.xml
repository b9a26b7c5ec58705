<senMapping>
  <class name="Entity.Lamb"/>
  <class name="Lamp">
    <property name="brigthness" writable="true"/>
    <property name="health" writable="true"/>
    <event hlaInteraction="Message.Flush"/>
    <event hlaInteraction="Bump"><ignore parameter="EventIdentifier"/></event>
    <event hlaInteraction="Bump" pack="true"/>
    <method hlaInteraction="Inspect"><return dataType="Hight"/></method>
    <method hlaInteraction="Reset" local="true" deferred="true"/>
  </class>
</senMapping>
