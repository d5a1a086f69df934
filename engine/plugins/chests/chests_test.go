package chests_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/chests"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A thief is a grandmaster with lockpicks.
type thief struct {
	*shardtest.Player
	s *shardtest.Shard
}

func start(t *testing.T, content string) (*shardtest.Shard, thief) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "test.toml"), []byte(content), 0o600))
	s := shardtest.Options{Content: dir}.New(t, standard.Plugin())
	return s, join(s)
}

func join(s *shardtest.Shard) thief {
	p := s.Join("Anna")
	for _, skill := range []uo.Skill{uo.Lockpicking, uo.DetectingHidden, uo.RemoveTrap} {
		p.Mobile.SetSkill(skill, 1000)
	}
	p.Journal()
	return thief{p, s}
}

func (p thief) pick(chest *world.Item) {
	pick := p.Give("supply.lockpick", 1)
	p.Use(pick)
	p.Target(chest)
	p.s.Advance(10 * time.Second)
	pick.Delete()
}

func (p thief) disarm(chest *world.Item) {
	p.Send(&packet.UseSkill{Skill: uo.RemoveTrap})
	p.Target(chest)
}

// rob opens a chest, and returns the kinds that it held, which are then gone.
func (p thief) rob(chest *world.Item) (kinds []string) {
	p.disarm(chest)
	p.pick(chest)
	p.Use(chest)
	for it := range chest.Contents() {
		for range it.Amount() {
			kinds = append(kinds, it.Kind().ID)
		}
		it.Delete()
	}
	p.Journal()
	return kinds
}

func TestADungeonsChestIsLockedTrappedAndFilledOnlyWhenOpened(t *testing.T) {
	s, anna := start(t, "")
	chest := s.NewItem("TreasureChestLevel1", 1, anna.Near(1, 0))
	anna.Use(chest)
	require.Equal(t, "That is locked.", anna.Journal())
	anna.pick(chest)
	anna.Journal()
	hits := anna.Mobile.Vital(uo.Hits)
	anna.Use(chest)
	require.Contains(t, anna.Journal(), "You set off a trap!")
	require.Less(t, anna.Mobile.Vital(uo.Hits), hits)
	require.Zero(t, chest.Count())

	anna.Use(chest)
	gold := goods.Count(chest, goods.GoldKind)
	require.InDelta(t, 80, gold, 50)
	anna.Use(chest)
	require.Equal(t, gold, goods.Count(chest, goods.GoldKind), "a second look adds nothing")

	old := slices.Collect(chest.Contents())[0]
	s.Advance(76 * time.Minute)
	anna.Use(chest)
	require.Equal(t, "That is locked.", anna.Journal())
	require.True(t, old.Deleted(), "what was left does not pile up")
	trap, _ := traps.Armed(chest)
	require.Equal(t, traps.Setting{Trap: "dart", Level: 1}, trap)
	require.Contains(t, anna.rob(chest), goods.GoldKind)
}

func TestNoRestartOrDowntimeRefillsAChest(t *testing.T) {
	s, anna := start(t, "")
	chest := s.NewItem("TreasureLevel4", 1, anna.Near(1, 0))
	require.NotEmpty(t, anna.rob(chest))
	s.Advance(2 * time.Second)
	for _, stop := range []func(){s.Crash, s.Stop} {
		stop()
		s.Advance(24 * time.Hour)
		s.Start()
		anna, chest = join(s), s.Item(chest)
		require.Empty(t, anna.rob(chest))
	}
	s.Advance(75 * time.Minute)
	require.NotEmpty(t, anna.rob(chest))
}

func TestAChestDoesNotLockItselfInTheFaceOfOneWhoHasPickedIt(t *testing.T) {
	s, anna := start(t, "[filling.treasure_1]\nrefill = \"1m\"")
	chest := s.NewItem("chest.treasure_1", 1, anna.Near(1, 0))
	s.Advance(55 * time.Second)
	require.NotEmpty(t, anna.rob(chest))
}

func TestAGhostNeitherOpensNorResetsAChest(t *testing.T) {
	s, anna := start(t, "")
	chest := s.NewItem("LibraryBookcase", 1, anna.Near(1, 0))
	combat.Kill(anna.Mobile)
	anna.Use(chest)
	require.Zero(t, chest.Count())
}

func TestABookcaseIsToppedUpWithBooksAndNeverLocked(t *testing.T) {
	s, anna := start(t, "")
	shelf := s.NewItem("LibraryBookcase", 1, anna.Near(1, 0))
	require.Zero(t, shelf.Count())
	for range 30 {
		anna.Use(shelf)
		require.Empty(t, anna.Journal())
		require.InDelta(t, 3, shelf.Count(), 2)
		s.Advance(90 * time.Minute)
	}
	for it := range shelf.Contents() {
		require.True(t, it.Kind().HasTag("book"), it)
	}
	anna.Drop(slices.Collect(shelf.Contents())[0], anna.Mobile.Backpack())
	require.Equal(t, 4, shelf.Count())
	require.False(t, combat.IsCriminal(anna.Mobile))
}

const tobacconist = `
[mobile."townsfolk.tobacconist"]
extends = "template.shopkeeper"
person.title = "the tobacconist"
shop.wares = { "reagent.garlic" = 3, "gem.diamond" = 5000, "animal.horse" = 50 }
`

func TestATownsChestIsStockedForTheNearestShopkeeper(t *testing.T) {
	s, anna := start(t, tobacconist)
	lonely, smithy, stall := s.NewItem("FillableLargeCrate", 1, anna.Near(1, 0)), s.NewItem("FillableWoodenBox", 1, anna.Near(0, 1)), s.NewItem("FillableBarrel", 1, anna.Near(1, 1))
	anna.Use(lonely)
	require.True(t, anna.Mobile.Client().Watches(lonely), "with no shop near it is a plain crate")
	require.Zero(t, lonely.Count())

	s.NewMobile("townsfolk.blacksmith", anna.Near(10, 0)).SetFrozen(true)
	apple := anna.Give("food.apple", 1)
	anna.Drop(apple, smithy)
	require.False(t, apple.Within(smithy), "it is locked before anything can be lost in it")
	require.True(t, fixtures.Locked(smithy))
	s.NewMobile("townsfolk.tobacconist", anna.Near(5, 0)).SetFrozen(true)
	tools := anna.rob(smithy)
	require.NotEmpty(t, tools)
	require.Subset(t, []string{"tool.smith_hammer", "tool.tongs", "supply.iron_ingot"}, tools)

	for range 10 {
		anna.Use(stall)
		require.True(t, anna.Mobile.Client().Watches(stall), "a barrel has no lock")
		require.Equal(t, []string{"reagent.garlic"}, slices.Compact(anna.rob(stall)), "of a shop's wares, only cheap items")
		s.Advance(90 * time.Minute)
	}
}

func TestAGuildmasterHasChestsAndAGuardWhoPassesHasNone(t *testing.T) {
	s, anna := start(t, "")
	chest := s.NewItem("FillableWoodenChest", 1, anna.Near(1, 0))
	s.NewMobile("townsfolk.guard", anna.Near(2, 0))
	s.NewMobile("townsfolk.miner_guildmaster", anna.Near(9, 0))
	kinds := anna.rob(chest)
	require.NotEmpty(t, kinds)
	require.Subset(t, []string{"weapon.pickaxe", "tool.shovel", "supply.iron_ingot"}, kinds)
}

func TestSetShopTakesEveryClassicTrade(t *testing.T) {
	s, anna := start(t, "")
	for trade := range strings.FieldsSeq(`Weaponsmith Provisioner Mage Alchemist Armorer ArtisanGuild Baker Bard Blacksmith Bowyer Butcher
		Carpenter Clothier Cobbler Docks Farm FighterGuild Guard Healer Herbalist Inn Jeweler Library Merchant Mill Mine Observatory
		Painter Ranger Stables Tanner Tavern ThiefGuild Tinker Veterinarian`) {
		chest := s.NewItem("FillableMetalChest", 1, anna.Near(1, 0))
		require.NoError(t, chests.SetShop(chest, trade))
		kinds := anna.rob(chest)
		require.NotEmpty(t, kinds, trade)
		if trade == "Mill" {
			require.Equal(t, "food.flour", kinds[0])
		}
		require.ErrorIs(t, chests.SetShop(chest, "Astronaut"), chests.ErrUnknownShop)
		chest.Delete()
	}
	require.ErrorIs(t, chests.SetShop(anna.Mobile.Backpack(), "Baker"), chests.ErrNoChest)
}

func TestMistakesInRecordsAreNamed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := shardtest.Options{Content: dir}.New(t, standard.Plugin())
	for content, want := range map[string]string{
		"[item.\"chest.shop_crate\"]\nimmovable = false":                "a chest must be an immovable container",
		"[item.\"chest.shop_crate\"]\nchest = \"bakr\"":                 "bakr",
		"[filling.mine]\ntraps = \"drat\"":                              "drat",
		"[filling.hoard]\nkinds = \"coin.gold\"":                        "it needs a refill",
		"[item.\"weapon.katana\"]\nlock.difficulty = 5":                 "only a container",
		"[item.\"trap.saw\"]\nimmovable = false":                        "a trap must be immovable",
		"[item.\"wand.heal\"]\nwand.identifies = true":                  "either a spell or identifies",
		"[loot]\npoor = [{ table = \"gem\", kinds = \"coin.gold\" }]":   "has a Table too",
		"[filling.treasure_1]\nloot = [{ table = \"nothing_at_all\" }]": "nothing_at_all",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "test.toml"), []byte(content), 0o600))
		require.Contains(t, s.Reload(), want)
	}
}

// BenchmarkFill resets and opens the richest chest.
func BenchmarkFill(b *testing.B) {
	s := shardtest.New(b, standard.Plugin())
	gina := s.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessGameMaster})
	for b.Loop() {
		chest := s.NewItem("chest.treasure_4", 1, gina.Near(1, 0))
		gina.Use(chest)
		chest.Delete()
	}
}
