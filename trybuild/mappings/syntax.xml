<senMapping>
  <class name="Lamp">
    <property name="lit" writeable="true"/>
    <property name="lit" writable="maybe"/>
    <signal hlaInteraction="Flash"/>
    <event/>
    <method hlaInteraction="Lift"><return dataType="Height" hlaInteraction="Findings"/></method>
  </class>
</senMapping>
