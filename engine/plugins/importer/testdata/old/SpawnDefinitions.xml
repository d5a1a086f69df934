<spawnDefinitions>
  <spawnGroup name="Strays">
    <object type="Cat" weight="3" />
    <object type="Dog" />
  </spawnGroup>
</spawnDefinitions>
