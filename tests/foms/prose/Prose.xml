<!-- Semantics that rustdoc would run, link or render if they were not escaped. -->
<objectModel>
  <objects>
    <objectClass name="HLAobjectRoot">
      <objectClass name="Noisy_[1]">
        <semantics><![CDATA[First line.

    panic!("an indented block");

```
compile_error!("a fence");
```
~~~rust
compile_error!("another fence");
~~~
# Heading
===
- item
1. item
> quote
| a | b |
|---|---|
[18] [0,127] [Vec] [a](b) [^1] <https://example.com> https://example.com/a_b
<script>alert("x")</script> <b>bold <!-- &amp; *a* _b_ `c` ~~d~~ \ */ -- ... {.x}]]></semantics>
        <attribute name="Turned" notes="[n]" dataType="Odd" semantics="left &#x202E;right&#x2066; &#x9;tab"/>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Odd" representation="HLAoctet" units="[m] &lt;x&gt;" resolution="[1]" accuracy="http://example.com"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Marks" representation="HLAoctet">
        <enumerator name="a&#x202E;b" values="1"/>
        <enumerator name="[c]" values="2"/>
        <enumerator name="&lt;d&gt;" values="3"/>
      </enumeratedData>
    </enumeratedDataTypes>
  </dataTypes>
  <notes>
    <note name="[n]" notes="Other"><semantics><![CDATA[<b>[a]</b>
```
compile_error!("a fence in a note");
```]]></semantics></note>
    <note name="Other" notes="[n]" semantics="Cited by a note."/>
  </notes>
</objectModel>
