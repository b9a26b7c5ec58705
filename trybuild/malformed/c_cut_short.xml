<objectModel>
  <objects>
