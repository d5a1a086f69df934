package standard_test

import (
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func guildWays() []way {
	found := func(g *stage, leader *shardtest.Player) *guilds.Guild {
		guild, err := guilds.Found(leader.Mobile, "Knights", "K")
		require.NoError(g.t, err)
		leader.Send(&packet.GuildButton{})
		return guild
	}
	inGuild := func(g *stage, want bool) func() bool { return func() bool { return (guilds.Of(g.me) != nil) == want } }
	return []way{
		{action: "guilds.found", by: "a gump", unseen: true, set: func(g *stage) scene {
			require.NoError(g.t, money.Deposit(g.me, 25_000))
			g.anna.Send(&packet.GuildButton{})
			g.anna.Type("Name", "Knights")
			g.anna.Type("Abbreviation", "K")
			return scene{steps: steps{g.press("Found the guild")}, done: inGuild(g, true)}
		}},
		{action: "guilds.invite", by: "a gump", unseen: true, set: func(g *stage) scene {
			found(g, g.anna)
			return scene{steps: steps{g.press("Invite"), g.target(g.bruno.Mobile)}, needs: things{g.bruno.Mobile}, done: g.told("You have invited")}
		}},
		{action: "guilds.join", by: "a gump", unseen: true, set: func(g *stage) scene {
			found(g, g.bruno)
			g.bruno.Press("Invite")
			g.bruno.Target(g.me)
			return scene{steps: steps{g.press("Yes")}, done: inGuild(g, true)}
		}},
		{action: "guilds.resign", by: "a word", set: func(g *stage) scene {
			found(g, g.anna)
			return scene{steps: steps{g.say("I resign from my guild")}, done: inGuild(g, false)}
		}},
		{action: "guilds.manage", by: "a gump", unseen: true, set: func(g *stage) scene {
			found(g, g.anna)
			return scene{steps: steps{g.press("Disband"), g.press("Okay")}, done: inGuild(g, false)}
		}},
		{action: "guilds.dedicate", by: "a click", unseen: true, set: func(g *stage) scene {
			found(g, g.anna)
			house, err := houses.Build(g.me, "deed.small_stone_house", g.anna.Near(20, 0))
			require.NoError(g.t, err)
			g.anna.Teleport(world.Ground(house.Map(), house.Position()))
			stone := g.put("guilds.stone")
			return scene{steps: steps{g.use(stone)}, needs: things{stone}, done: g.told("The stone now bears")}
		}},
	}
}
