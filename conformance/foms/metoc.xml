<senMapping>
  <class name="Service">
    <method hlaInteraction="METOC_Interaction.Request.RequestLandSurfaceCondition">
      <ignore parameter="EventId"/>
      <ignore parameter="ServiceId"/>
      <return hlaInteraction="METOC_Interaction.Response.WeatherCondition.LandSurfaceCondition"/>
    </method>
  </class>
</senMapping>
