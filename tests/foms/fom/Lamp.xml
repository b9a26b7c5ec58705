<objectModel><objects><objectClass name="Lamp"/></objects></objectModel>
