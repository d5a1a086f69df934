<TeleporterRegions count="1">
  <Teleporter>
    <tiles from="(900, 900, 0)" frommap="Felucca" to="(950, 960, 5)" tomap="Trammel" />
    <tiles from="(900, 901, 0)" frommap="Felucca" to="(950, 961, 5)" tomap="Trammel" />
  </Teleporter>
</TeleporterRegions>
