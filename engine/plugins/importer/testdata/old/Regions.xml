<?xml version="1.0" encoding="utf-8"?>
<ServerRegions>
  <Facet name="Malas">
    <region type="MondainRegion" priority="50" name="The Hollow">
      <rect x="100" y="100" width="50" height="40" />
      <rect x1="150" y1="100" x2="160" y2="110" zmin="5" />
      <zrange min="-20" />
      <music name="Dungeon9" />
      <region type="LavaFloor">
        <rect x="110" y="110" width="4" height="4" />
        <logoutDelay active="false" />
        <spawning>
          <object id="7" type="Slime" minSpawnTime="PT10S" maxSpawnTime="PT1M30S" amount="3" />
        </spawning>
      </region>
    </region>
  </Facet>
</ServerRegions>
