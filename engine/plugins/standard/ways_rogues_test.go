package standard_test

import (
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func rogueWays() []way {
	skill := func(g *stage, s uo.Skill) func() { return g.send(&packet.UseSkill{Skill: s}) }
	// mark is a creature with an apple in its backpack.
	mark := func(g *stage) *world.Mobile {
		cow := g.still("animal.cow")
		g.NewItem("food.apple", 1, world.Inside(g.NewItem(goods.BackpackKind, 1, world.WornBy(cow))))
		return cow
	}
	return []way{
		{action: "thievery.snoop", by: "a click", unseen: true, set: func(g *stage) scene {
			cow := mark(g)
			return scene{steps: steps{g.use(cow.Backpack())}, needs: things{cow}, done: func() bool { return g.me.Client().Watches(cow.Backpack()) }}
		}},
		{action: "thievery.steal", by: "the list", set: func(g *stage) scene {
			cow := mark(g)
			return scene{steps: steps{skill(g, uo.Stealing), g.target(cow)}, needs: things{cow}, done: g.told("You successfully steal")}
		}},
		{action: "thievery.poison", by: "the list", set: func(g *stage) scene {
			potion, kryss := g.anna.Give("potion.poison", 1), g.anna.Give("weapon.kryss", 1)
			return scene{steps: steps{skill(g, uo.Poisoning), g.target(potion), g.target(kryss)}, goods: items{potion, kryss}, done: g.told("You apply the poison.")}
		}},
		{action: "thievery.beg", by: "the list", set: func(g *stage) scene {
			miner := g.still("townsfolk.miner")
			return scene{steps: steps{skill(g, uo.Begging), g.target(miner)}, needs: things{miner}, done: g.told("I feel sorry")}
		}},
		{action: "thievery.guild", by: "speech", set: func(g *stage) scene {
			master := g.still("townsfolk.thief_guildmaster")
			g.anna.Give(goods.GoldKind, 500)
			return scene{steps: steps{g.say("join"), g.press("Yes")}, needs: things{master}, done: func() bool { return thievery.InGuild(g.me) }}
		}},
		{action: "thievery.disguise", by: "a kit", set: func(g *stage) scene {
			require.NoError(g.t, thievery.SetInGuild(g.me, true))
			kit := g.anna.Give("tool.disguise_kit", 1)
			return scene{steps: steps{g.use(kit), g.press("Put on the disguise")}, goods: items{kit}, done: g.told("You now pass for")}
		}},
		{action: "scouting.detect", by: "the list", frozen: true, unseen: true, set: func(g *stage) scene {
			return scene{steps: steps{skill(g, uo.DetectingHidden), g.targetGround(1, 1)}, done: g.told("nothing hidden")}
		}},
		{action: "scouting.track", by: "the list", frozen: true, unseen: true, set: func(g *stage) scene {
			return scene{steps: steps{skill(g, uo.Tracking), g.press("Players"), g.press("Bruno")}, done: g.shownArrow()}
		}},
		{action: "scouting.kindle", by: "a click", set: func(g *stage) scene {
			wood := g.anna.Give("supply.kindling", 1)
			return scene{steps: steps{g.use(wood)}, goods: items{wood}, done: wood.Deleted}
		}},
		{action: "scouting.bed", by: "a click", unseen: true, set: func(g *stage) scene {
			roll := g.put("camp.bedroll")
			return scene{steps: steps{g.use(roll)}, goods: items{roll}, done: g.told("You unroll")}
		}},
		{action: "lore.study", by: "the list", frozen: true, unseen: true, set: func(g *stage) scene {
			katana := g.put("weapon.katana")
			return scene{steps: steps{skill(g, uo.ArmsLore), g.target(katana)}, needs: things{katana}, done: g.told("as good as new")}
		}},
		{action: "lore.seance", by: "the list", frozen: true, set: func(g *stage) scene {
			return scene{steps: steps{skill(g, uo.SpiritSpeak)}, done: g.told("You contact")}
		}},
		{action: "traps.set", by: "a kit", set: func(g *stage) scene {
			kit, box := g.anna.Give("trap.dart_kit", 1), g.put("container.lockbox")
			return scene{steps: steps{g.use(kit), g.target(box)}, goods: items{kit, box}, done: kit.Deleted}
		}},
	}
}

// shownArrow reports whether Anna has ever been shown a quest arrow.
func (g *stage) shownArrow() func() bool {
	shown := false
	return func() bool {
		shown = shown || len(shardtest.Received[*packet.QuestArrow](g.anna)) > 0
		return shown
	}
}
