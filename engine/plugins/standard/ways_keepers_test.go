package standard_test

import (
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func keeperWays() []way {
	emptyHands := func(g *stage) {
		for _, layer := range []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
			if it := g.me.Worn(layer); it != nil {
				it.Delete()
			}
		}
	}
	return []way{
		{action: "pets.feed", by: "a drop", set: func(g *stage) scene {
			horse, apple := g.pet("animal.horse"), g.anna.Give("food.apple", 1)
			feed := g.send(&packet.Lift{Serial: apple.Serial(), Amount: 1}, &packet.Drop{Serial: apple.Serial(), Target: horse.Serial()})
			return scene{steps: steps{feed}, needs: things{horse}, goods: items{apple}, done: apple.Deleted}
		}},
		{action: "pets.unpack", by: "a click", frozen: true, unseen: true, set: func(g *stage) scene {
			horse := g.pet("animal.pack_horse")
			return scene{steps: steps{g.use(horse)}, needs: things{horse}, done: func() bool { return len(shardtest.Received[*packet.OpenContainer](g.anna)) > 0 }}
		}},
		{action: "pets.study", by: "the list", frozen: true, unseen: true, set: func(g *stage) scene {
			horse := g.pet("animal.horse")
			g.me.SetSkill(uo.AnimalLore, 1200)
			return scene{steps: steps{g.send(&packet.UseSkill{Skill: uo.AnimalLore}), g.target(horse)}, needs: things{horse}, done: func() bool { return len(g.anna.Gumps()) > 0 }}
		}},
		{action: "pets.herd", by: "a crook", set: func(g *stage) scene {
			cow, crook := g.still("animal.cow"), g.anna.Give("weapon.shepherds_crook", 1)
			g.me.SetSkill(uo.Herding, 1000)
			return scene{steps: steps{g.use(crook), g.target(cow), g.targetGround(3, 3)}, needs: things{cow}, goods: items{crook}, done: g.told("The animal walks")}
		}},
		{action: "moves.ready", by: "the macro", frozen: true, unseen: true, set: func(g *stage) scene {
			emptyHands(g)
			g.me.SetSkill(uo.Wrestling, 1000)
			g.me.SetSkill(uo.Anatomy, 1000)
			return scene{steps: steps{g.send(&packet.Stun{})}, done: g.told("You get ready")}
		}},
		{action: "moves.rearm", by: "the macro", frozen: true, unseen: true, set: func(g *stage) scene {
			emptyHands(g)
			sword := goods.Wear(g.me, "weapon.katana")
			g.anna.Drop(sword, g.me.Backpack())
			return scene{steps: steps{g.send(&packet.EquipLastWeapon{})}, goods: items{sword}, done: func() bool { return sword.Place().Wearer() == g.me }}
		}},
		{action: "combat.reclaim", by: "a click", set: func(g *stage) scene {
			gem := g.anna.Give("gem.ruby", 1)
			combat.Kill(g.me)
			require.NoError(g.t, combat.Resurrect(g.me))
			corpse := gem.Place().Container()
			return scene{steps: steps{g.use(corpse)}, needs: things{corpse}, done: func() bool { return gem.Carrier() == g.me }}
		}},
	}
}
