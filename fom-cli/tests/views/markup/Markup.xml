<?xml version="1.0" encoding="UTF-8"?>
<!-- Names and semantics that look like HTML, PlantUML, Creole, Mermaid or Markdown. -->
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification><name>Markup</name></modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name><![CDATA[<script>alert("class's")</script>]]></name>
        <semantics><![CDATA[</script><!-- <img src=x onerror="alert('semantics')"> &amp; {data}]]></semantics>
        <attribute>
          <name><![CDATA[<b>"bold"</b> 100%/#1?]]></name>
          <dataType><![CDATA[List<T>]]></dataType>
          <semantics><![CDATA[A <i>needle</i> in 'quotes'.]]></semantics>
        </attribute>
        <attribute><name>__proto__</name></attribute>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData>
        <name><![CDATA[List<T>]]></name>
        <representation>HLAoctet</representation>
        <enumerator><name>%date() $x !include y</name><value>0</value></enumerator>
        <enumerator><name>**a** //b// __c__ --d-- ~e~ _f_</name><value>1</value></enumerator>
        <enumerator><name>} @enduml /' %% [[link]] {static}</name><value>2</value></enumerator>
        <enumerator><name><![CDATA[a\nb\t <U+0041> &#65; #66; <&star>]]></name><value>3</value></enumerator>
        <enumerator><name>-direction LR `x` $$y$$ fa:fa-car*</name><value>4</value></enumerator>
        <enumerator><name>Größe «“𝔸”»</name><value>5, [7..9]</value></enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData>
        <name>Grid</name>
        <dataType><![CDATA[List<T>]]></dataType>
        <cardinality>2,3</cardinality>
        <encoding>HLAfixedArray</encoding>
      </arrayData>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>Größe</name>
        <encoding>HLAfixedRecord</encoding>
        <field><name>class</name><dataType>Grid</dataType></field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
