<Spawners>
  <Spawner>
    <Name>Orc</Name><Count>2</Count><Location X="1400" Y="1000" Z="0" /><Map>Felucca</Map>
    <MinDelay>PT3M</MinDelay><MaxDelay>PT7M</MaxDelay><SpawnRange>4</SpawnRange><HomeRange>10</HomeRange>
  </Spawner>
  <Spawner><Name>Rat</Name><Location X="1420" Y="1000" Z="0" /><Map>Felucca</Map><Team>3</Team></Spawner>
</Spawners>
