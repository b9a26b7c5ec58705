<objectModel>
  <modelIdentification>
    <name>Port</name>
    <reference><type>Dependency</type><identification>Fleet Module</identification></reference>
  </modelIdentification>
</objectModel>
