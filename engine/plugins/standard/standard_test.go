package standard_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Kits, shops and outfits pass over a kind that is not registered, so the stock ones must name none.
func TestEveryKindThatTheStockTablesNameExists(t *testing.T) {
	var named []string
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "reader", Configure: func(s *engine.Setup) error {
		starter.EditKits(s, func(kits []starter.Kit) []starter.Kit {
			for _, k := range kits {
				for _, g := range k.Gear {
					named = append(named, g.Kind)
				}
			}
			return kits
		})
		return nil
	}})
	asked, paid := map[string]int{}, map[string]int{}
	for k := range s.World().MobileKinds() {
		person, _ := world.TraitIn[goods.Person](k.Traits)
		named = append(named, person.Wears...)
		shop, _ := world.TraitIn[vendors.Shop](k.Traits)
		for _, ware := range shop.Offers(s.World()) {
			named, paid[ware.Kind] = append(named, ware.Kind), max(paid[ware.Kind], ware.Pays)
			if ware.Price > 0 && (asked[ware.Kind] == 0 || ware.Price < asked[ware.Kind]) {
				asked[ware.Kind] = ware.Price
			}
		}
	}
	require.Greater(t, len(named), 300)
	var missing []string
	for _, id := range named {
		if s.World().ItemKind(id) == nil && s.World().MobileKind(id) == nil {
			missing = append(missing, id)
		}
	}
	require.Empty(t, missing)
	for kind, price := range asked {
		require.LessOrEqual(t, paid[kind], price, "one shop pays more for %s than another asks", kind)
	}
}

func TestASlipInTheIDOfAKindIsLogged(t *testing.T) {
	require.NotContains(t, shardtest.New(t, standard.Plugin()).Log(), "no plugin registers")
	log := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "slips", Configure: func(s *engine.Setup) error {
		starter.EditKits(s, func(kits []starter.Kit) []starter.Kit {
			return append(kits, starter.Kit{Gear: []starter.Gear{{Kind: "food.aple"}, {Kind: "food.apple"}, {Kind: "food.aple"}}})
		})
		s.Mobile(vendors.Vendor{ID: "slips.barker", Title: "the barker", Shop: vendors.Shop{Wares: []vendors.Ware{{Kind: "clothing.cloke", Price: 1}}}}.Kind())
		s.Mobile(creatures.Creature{ID: "slips.imp", Body: 74, Loot: creatures.Loot{{Kinds: []string{"gem.ambre"}}}}.Kind())
		s.Mobile(world.MobileKind{ID: "slips.monk", Body: 400, Traits: []world.Trait{goods.Person{Wears: []string{"clothing.rob"}}}})
		s.Item(world.ItemKind{ID: "slips.gift", Graphic: 1, Traits: []world.Trait{
			arms.Weapon{Speed: 20, Style: arms.Shoot, Ammo: "supply.arow"},
			decorations.Picker{Kinds: []string{"gem.rubi"}},
			spawners.Altar{Boss: "monster.dragun", Waves: []spawners.Wave{{Kinds: []string{"monster.orc", "monster.ork"}, Kills: 1}}},
		}})
		return nil
	}}).Log()
	require.Contains(t, log, "of=kits kinds=food.aple")
	require.Contains(t, log, `kinds="clothing.cloke clothing.rob gem.ambre gem.rubi monster.dragun monster.ork supply.arow"`)
}

func TestASlipInASpawnerIsLoggedOnceInEachRun(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	const line = `of=spawners kinds="monster.ork monster.trol"`
	for _, kind := range []string{"monster.ork", "monster.orc", "monster.trol", "monster.ork"} {
		_, err := spawners.New(world.Ground(s.World().Map("Felucca"), uo.Point{X: 9, Y: 9}), spawners.Spec{Entries: []spawners.Entry{{Kind: kind}}})
		require.NoError(t, err)
	}
	s.Advance(time.Second)
	require.Equal(t, 1, strings.Count(s.Log(), line), s.Log())
	s.Restart()
	s.Advance(time.Hour)
	require.Equal(t, 2, strings.Count(s.Log(), line), s.Log())
	require.Equal(t, 2, strings.Count(s.Log(), "of=spawners"))
}

func TestWhatTheReleaseCouldLeaveOutStillCanBe(t *testing.T) {
	// What each plugin needed at the release e4001c1.
	needs := map[string]string{
		"arms": "", "ballot": "decorations", "champions": "", "combat": "goods arms skills followers", "crafting": "goods arms skills",
		"creatures": "combat", "decorations": "", "fixtures": "", "followers": "", "goods": "", "guards": "combat", "harvest": "crafting",
		"healing": "combat", "houses": "fixtures money", "importer": "", "magic": "combat", "money": "goods", "mounts": "followers",
		"murders": "", "party": "", "pets": "creatures money", "potions": "combat crafting", "raffle": "money", "regions": "",
		"skills": "followers", "social": "", "spawners": "creatures", "staff": "", "stamina": "", "starter": "goods", "trade": "money",
		"vendors": "money followers",
	}
	for name := range needs {
		gone := []string{name}
		for i := 0; i < len(gone); i++ {
			for other, list := range needs {
				if slices.Contains(strings.Fields(list), gone[i]) && !slices.Contains(gone, other) {
					gone = append(gone, other)
				}
			}
		}
		_, err := engine.New(engine.Config{}, standard.Plugin().Without(gone...))
		require.NoError(t, err, "without %v", gone)
	}
}
