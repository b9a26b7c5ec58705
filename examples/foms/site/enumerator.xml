<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds an enumerator to a published enumeration. -->
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData>
        <name>NavigationStatus</name>
        <enumerator><name>InQuarantine</name><value>100</value></enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
  </dataTypes>
</objectModel>
