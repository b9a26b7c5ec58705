<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds a parameter to a published interaction. -->
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Distress</name>
        <parameter>
          <name>PersonsOnBoard</name>
          <dataType>HeadCount</dataType>
          <semantics>Optional. How many need rescue.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
</objectModel>
