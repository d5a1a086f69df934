package catalog_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

func TestItemsFollowTheirKindWhereverTheyAre(t *testing.T) {
	s := open(t, "")
	anna, bert := s.Join("Anna"), s.Join("Bert")
	bag, worn, own := anna.Give("container.bag", 1), anna.Mobile.Worn(uo.LayerOneHand), anna.Give("weapon.katana", 1)
	own.SetHue(3)
	own.SetName("Sting")
	packed, lying, away := s.NewItem("weapon.katana", 1, world.Inside(bag)), s.NewItem("weapon.katana", 1, anna.Near(1, 0)), bert.Give("weapon.katana", 1)
	for range 600 { // a crowd, which counts its obstacles
		s.NewItem("weapon.katana", 1, anna.Near(60, 0))
	}
	bert.Quit()
	s.Advance(10 * time.Minute)
	kind, weight, str := worn.Kind(), anna.Mobile.Weight(), anna.Mobile.Stat(uo.Str)

	reply := s.apply("[item.'weapon.katana']\nname = 'blade'\nhue = 5\nweight = 7\ngraphic = 0x13FE\nimmovable = true\nworn.str = 4\nsignable = { lines = 1, length = 5 }")
	require.Contains(t, reply, `Changed item weapon.katana: name was "katana" and is "blade"; graphic was 0x13FF and is 0x13FE; hue is 0x0005`)
	require.Contains(t, reply, "0 added, 1 changed, 0 removed. Items and creatures that followed: 606.", "each warrior starts with one")
	for _, it := range []*world.Item{worn, packed, lying, away} {
		require.Equal(t, "blade 5 7", fmt.Sprint(it.Name(), " ", int(it.Hue()), " ", it.Weight()))
		require.True(t, slices.ContainsFunc(world.Parts(it), func(p world.Part) bool { return p.PartType().Schema.Name == "decorations.signature" }))
	}
	require.Equal(t, "Sting 3", fmt.Sprint(own.Name(), " ", int(own.Hue())))
	require.Same(t, kind, worn.Kind())
	require.InDelta(t, weight+3, anna.Mobile.Weight(), 0.001)
	require.Equal(t, str+4, anna.Mobile.Stat(uo.Str))
	require.Contains(t, anna.Tooltip(lying), "blade")
	anna.See(func(p *client.Picture) {
		for _, it := range []*world.Item{worn, lying} {
			seen, _ := p.Item(it.Serial())
			require.EqualValues(t, 5, seen.Hue)
		}
	})
	s.Advance(2 * time.Hour)
	require.False(t, lying.Deleted(), "it is immovable now")

	s.apply("")
	require.Equal(t, str, anna.Mobile.Stat(uo.Str))
	s.Advance(2 * time.Hour)
	require.True(t, lying.Deleted())
	require.Contains(t, s.apply("# nothing new"), "0 added, 0 changed, 0 removed. Items and creatures that followed: 0.")
}

func TestCreaturesFollowTheirKindInWhatNoOneHasChanged(t *testing.T) {
	const stronger = "[mobile.'monster.orc']\nstr = 200\ndex = 201\nhits = 300\nbody = 7\n[mobile.player]\nint = 77"
	for name, change := range map[string]func(*workshop){
		"reload":  func(s *workshop) { s.apply(stronger) },
		"restart": func(s *workshop) { s.write("a.toml", stronger); s.Restart() },
		"crash":   func(s *workshop) { s.apply(stronger); s.Crash(); s.Start() },
		"absence": func(s *workshop) {
			s.Stop()
			s.Start(standard.Plugin().Without("creatures", "pets", "spawners"))
			s.write("a.toml", stronger)
			s.Stop()
			s.Start(standard.Plugin())
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, "")
			anna := s.Join("Anna")
			anna.Mobile.SetStat(uo.Int, 10)
			var orcs [3]*world.Mobile
			for i := range orcs {
				orcs[i] = s.NewMobile("monster.orc", anna.Near(100, i))
			}
			orcs[1].SetVital(uo.Hits, 20)
			orcs[2].SetStat(uo.Str, 50)
			orcs[2].SetMaxVital(uo.Hits, 70)
			change(s)
			for i, want := range [][]int{{200, 201, 300, 300, 201}, {200, 201, 300, 20, 201}, {50, 201, 70, 65, 201}} {
				m := s.Mobile(orcs[i])
				require.Equal(t, want, []int{m.Stat(uo.Str), m.Stat(uo.Dex), m.MaxVital(uo.Hits), m.Vital(uo.Hits), m.Vital(uo.Stamina)})
				require.EqualValues(t, 7, m.Body())
			}
			require.Equal(t, 10, s.Mobile(anna.Mobile).Stat(uo.Int))
		})
	}
}

func TestCreaturesOfTheReleasesSaveFollowTheirKind(t *testing.T) {
	dir := t.TempDir()
	s := &workshop{shardtest.Options{Save: "../internal/compat/testdata/saves/1/save", Content: dir}.New(t, standard.Plugin()), t, dir}
	var pet *world.Mobile
	for m := range s.World().Mobiles() {
		if m.Kind().HasTag("animal") && m.Stat(uo.Str) == m.Kind().Str {
			pet = m
		}
	}
	require.NotNil(t, pet)
	s.write("a.toml", "[mobile.'"+pet.Kind().ID+"']\nstr = 999\nhits = 888")
	s.Restart()
	require.Equal(t, []int{999, 888}, []int{s.Mobile(pet).Stat(uo.Str), s.Mobile(pet).MaxVital(uo.Hits)})
}

const relics = "[item.urn]\nextends = 'container.bag'\nname = 'urn'\n[mobile.imp]\nextends = 'monster.imp'\nstr = 7\n"

func TestAKindThatIsRemovedLosesNoInstance(t *testing.T) {
	s := open(t, relics)
	anna := s.Join("Anna")
	urn, imp := anna.Give("urn", 1), s.NewMobile("imp", anna.Near(100, 0))
	gold := s.NewItem(goods.GoldKind, 50, world.Inside(urn))
	require.Contains(t, s.apply(""), "Removed item urn\nRemoved mobile imp")
	require.True(t, urn.Movable() && imp.InWorld() && urn.Name() == "urn")
	require.False(t, slices.ContainsFunc(slices.Collect(s.World().ItemKinds()), func(k *world.ItemKind) bool { return k.ID == "urn" }))
	s.apply(strings.Replace(relics, "'urn'", "'vase'", 1))
	require.Equal(t, "vase", urn.Name())

	s.apply("")
	s.Restart()
	urn, imp, anna = s.Item(urn), s.Mobile(imp), s.Join("Anna")
	require.True(t, urn.Hidden() && !imp.InWorld())
	s.apply(strings.Replace(relics, "7", "8", 1))
	require.True(t, !urn.Hidden() && imp.InWorld() && s.Item(gold).Within(urn))
	require.Equal(t, 8, imp.Stat(uo.Str))
	anna.Use(urn)
	require.True(t, anna.Mobile.Client().Watches(urn))
}

func TestAKindIsRenamedByAnAlias(t *testing.T) {
	s := open(t, relics)
	urn := s.Join("Anna").Give("urn", 1)
	require.Contains(t, s.apply("[item.vase]\nextends = 'container.bag'\naliases = 'urn'"), "Changed item urn: it is now vase")
	require.Same(t, s.World().ItemKind("vase"), urn.Kind())
	s.apply("[item.vase]\nextends = 'container.bag'\nhue = 4")
	s.Crash()
	s.Start()
	require.EqualValues(t, 4, s.Item(urn).Hue(), "the save has the new ID")
}

func TestAReloadRefusesWhatItemsCouldNotFollow(t *testing.T) {
	s := open(t, relics)
	s.write("b.toml", "[item.'container.pouch']\ncontainer = false\n[item.'tool.saw']\nmulti = true")
	require.Regexp(t, `b.toml:2: container.pouch: container: what its items hold.*\n.*b.toml:4: tool.saw: multi: `, s.Reload())
	require.NotNil(t, s.World().ItemKind("container.pouch").Container)
}

func TestAPileWhoseKindStopsStackingIsNoEndlessSupply(t *testing.T) {
	s := open(t, "")
	anna := s.Join("Anna")
	keeper, pile := s.NewMobile("townsfolk.provisioner", anna.Near(1, 0)), anna.Give("gem.ruby", 5)
	s.apply("[item.'gem.ruby']\nstackable = false")
	anna.Sell(keeper, pile, 2)
	require.Equal(t, 3, pile.Amount())
	require.ErrorIs(t, pile.SetAmount(4), world.ErrBadAmount)
}

func TestNoOneBuysOrCraftsFromAWindowThatIsOutOfDate(t *testing.T) {
	s := open(t, "")
	anna := s.Join("Anna")
	has := func(kind string) int { return goods.Count(anna.Mobile.Backpack(), kind) }
	s.NewMobile("townsfolk.blacksmith", anna.Near(-1, 0))
	require.Equal(t, 33, priceOf(anna, "katana"))
	s.apply("[item.'weapon.katana']\nprice = 900")
	anna.Buy(map[string]int{"katana": 1})
	require.Contains(t, anna.Journal(), "My wares have changed.")
	require.Equal(t, 1000, has(goods.GoldKind))
	require.Equal(t, 900, priceOf(anna, "katana"))
	s.apply("[item.'weapon.katana']\nprice = 900\n[item.'gem.ruby']\nhue = 1")
	anna.Buy(map[string]int{"katana": 1})
	require.Equal(t, []int{100, 1}, []int{has(goods.GoldKind), has("weapon.katana")})

	smith(s.Shard, anna)
	anna.Press("kryss")
	s.apply("[item.'weapon.kryss']\nrecipe = false")
	s.Advance(2 * time.Second)
	require.Contains(t, anna.Journal(), "The recipes have changed.")
	require.Equal(t, []int{50, 0}, []int{has("supply.iron_ingot"), has("weapon.kryss")})
	anna.Press("cutlass")
	s.apply("[item.'weapon.mace']\nrecipe = false") // which is not what she makes
	s.Advance(2 * time.Second)
	require.Equal(t, 1, has("weapon.cutlass"))
}

func TestOnlyAdministratorsReload(t *testing.T) {
	s := open(t, "")
	gus := s.Join("Gus")
	gus.Mobile.Account().SetAccess(world.AccessSeer)
	gus.Say("[reload")
	require.Contains(t, gus.Journal(), "There is no")
}

// Random edits of the folder, between new things and restarts, end in the world that a fresh start gives.
func TestReloadsEndWhereAStartWould(t *testing.T) {
	const edition = `
[item.pebble%d]
extends = "gem.ruby"
aliases = ["pebble%d"]
weight = %d
immovable = %t
[item."template.gem"]
hue = %d
[item."container.bag"]
weight = %d
[mobile."monster.orc"]
str = [%d, 99]
hits = %d`
	for seed := range uint64(4) {
		r, s := rand.New(rand.NewPCG(seed, 1)), open(t, "")
		var bags []*world.Item
		describe := func() (all []string) {
			for it := range s.World().Items() {
				require.False(t, it.Hidden())
				all = append(all, fmt.Sprint(it.ID(), it.Kind().ID, it.Name(), it.Hue(), it.Weight(), it.Amount(), it.Movable()))
			}
			for m := range s.World().Mobiles() {
				all = append(all, fmt.Sprint(m.ID(), m.Stat(uo.Str), m.MaxVital(uo.Hits), m.Vital(uo.Hits)))
			}
			return slices.Sorted(slices.Values(all))
		}
		for step := range 15 {
			s.apply(fmt.Sprintf(edition, step/4, step/4-1, r.IntN(3), r.IntN(2) == 0, r.IntN(3), r.IntN(3), 1+r.IntN(90), r.IntN(3)*40))
			ground := world.Ground(s.World().Map("Felucca"), uo.Point{X: 9, Y: 9})
			place := ground
			if len(bags) > 0 && r.IntN(3) > 0 {
				place = world.Inside(s.Item(bags[r.IntN(len(bags))])).Overfill()
			}
			bags = append(bags, s.NewItem("container.bag", 1, place))
			s.NewItem("pebble"+strconv.Itoa(step/4), 1+r.IntN(9), place)
			if orc := s.NewMobile("monster.orc", ground); r.IntN(3) == 0 {
				orc.SetStat(uo.Str, 500)
			}
			if step%5 == 4 {
				want := describe()
				s.Restart()
				require.Equal(t, want, describe(), "seed %d, step %d", seed, step)
			}
		}
	}
}

func TestASpawnerMakesAKindAsSoonAsAReloadBringsIt(t *testing.T) {
	s := open(t, "")
	it, err := spawners.New(s.Join("Anna").Near(100, 0), spawners.Spec{Count: 3, Range: 5, Entries: []spawners.Entry{{Kind: "imp"}}})
	require.NoError(t, err)
	s.apply("[item.'gem.ruby']\nhue = 1")
	require.Empty(t, spawners.SpawnOf(it))
	s.apply(relics)
	require.Len(t, spawners.SpawnOf(it), 3)
}

func TestAReloadLeavesARideATradeAGhostAndAHouseAsTheyAre(t *testing.T) {
	s := open(t, "")
	anna, bert, cleo := s.Join("Anna"), s.Join("Bert"), s.Join("Cleo")
	horse := s.NewMobile("animal.horse", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(horse, anna.Mobile))
	anna.Use(horse)
	cleo.Use(cleo.Give("deed.small_stone_house", 1))
	cleo.TargetGround(cleo.Near(0, -5).Point(), 0)
	home := houses.At(cleo.Mobile.Map(), cleo.Near(0, -9).Point())
	combat.Kill(cleo.Mobile)
	ruby, held := anna.Give("gem.ruby", 1), bert.Give("gem.amber", 2)
	anna.Drop(ruby, bert.Mobile)
	require.NoError(t, bert.Mobile.Lift(held, 2))

	var all strings.Builder // every kind, the machinery too
	for e := range catalog.Entries(s.World()) {
		switch e.Section {
		case "item":
			fmt.Fprintf(&all, "[item.%q]\nweight = 0.5\nhue = 2\n", e.ID)
		case "mobile":
			fmt.Fprintf(&all, "[mobile.%q]\nstr = 44\nhue = 2\n", e.ID)
		}
	}
	s.apply(all.String())
	require.Equal(t, world.Object(horse), mounts.Of(anna.Mobile))
	require.Equal(t, 44, horse.Stat(uo.Str))
	require.True(t, cleo.Mobile.Dead())
	require.Equal(t, houses.Owner, houses.RankOf(home, cleo.Mobile))
	require.Same(t, held, bert.Mobile.Held())
	require.True(t, ruby.Place().Container().Is("trade.box"))
	s.Restart()
	require.True(t, s.Item(ruby).Within(s.Mobile(anna.Mobile).Backpack()))
}
