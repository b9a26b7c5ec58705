<senMapping>
  <class name="Vessel">
    <property name="destination" writable="true"/>
    <event hlaInteraction="Distress">
      <ignore parameter="Sender"/>
    </event>
  </class>

  <class name="WeatherStation">
    <property name="sampleInterval" writable="true"/>
    <event hlaInteraction="GaleWarning"/>
    <method hlaInteraction="Weather.RequestForecast">
      <ignore parameter="RequestId"/>
      <return hlaInteraction="Weather.Forecast">
        <ignore parameter="RequestId"/>
      </return>
    </method>
  </class>
</senMapping>
