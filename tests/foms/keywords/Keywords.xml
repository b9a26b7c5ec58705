<!-- Every word that the OMT has for a member's sharing, order, ownership and update type. -->
<objectModel>
  <objects>
    <objectClass name="Worded">
      <attribute name="A"/>
      <attribute name="B" sharing="Publish" order="Receive" ownership="Divest" updateType="Static"/>
      <attribute name="C" sharing="Subscribe" order="TimeStamp" ownership="Acquire" updateType="Periodic"/>
      <attribute name="D" sharing="PublishSubscribe" ownership="DivestAcquire" updateType="Conditional"/>
      <attribute name="E" sharing="Neither" ownership="NoTransfer"/>
    </objectClass>
  </objects>
</objectModel>
