<senMapping>
  <class name="derived::Rock">
    <event hlaInteraction="Flash" pack="true"><ignore parameter="EventId"/><ignore parameter="Times"/></event>
    <event hlaInteraction="Bump" pack="true"/>
  </class>
</senMapping>
