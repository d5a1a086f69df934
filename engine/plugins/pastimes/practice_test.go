package pastimes_test

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// boot starts the stock game with Anna, who has empty hands and no skill.
func boot(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	wield(s, anna, "")
	anna.Mobile.SetStat(uo.Str, 100)
	for skill := range uo.Skill(uo.SkillCount) {
		anna.Mobile.SetSkill(skill, 0)
	}
	return s, anna
}

func wield(s *shardtest.Shard, p *shardtest.Player, kind string) {
	for _, layer := range []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
		if it := p.Mobile.Worn(layer); it != nil {
			it.Delete()
		}
	}
	if kind != "" {
		s.NewItem(kind, 1, world.WornBy(p.Mobile))
	}
}

// use returns what a double click says, and then waits out every delay.
func use(s *shardtest.Shard, p *shardtest.Player, it *world.Item) string {
	p.Journal()
	p.Use(it)
	defer s.Advance(3 * time.Second)
	return p.Journal()
}

func standAt(p *shardtest.Player, it *world.Item, dx, dy int) {
	at := it.Position()
	p.Teleport(world.Ground(it.Map(), uo.Point{X: at.X + dx, Y: at.Y + dy}))
}

func fillPack(p *shardtest.Player) {
	for pack := p.Mobile.Backpack(); pack.Count() < pack.Kind().Container.MaxItems; {
		p.Give("game.dice", 1)
	}
}

func TestADummyTeachesANoviceTheWeaponInHand(t *testing.T) {
	s, anna := boot(t)
	dummy := s.NewItem("pastime.training_dummy", 1, anna.Near(1, 0))
	wield(s, anna, "weapon.katana")
	anna.Use(dummy)
	require.Equal(t, []any{uo.Graphic(0x1075), uo.East}, []any{dummy.Graphic(), anna.Mobile.Direction().Facing()})
	s.Advance(2 * time.Second)
	require.Contains(t, use(s, anna, dummy), "stops swinging")
	require.Equal(t, uo.Graphic(0x1074), dummy.Graphic())
	for range 2000 {
		if anna.Mobile.Skill(uo.Swordsmanship).Value < 250 {
			use(s, anna, dummy)
		}
	}
	require.Contains(t, use(s, anna, dummy), "cannot improve any further")
	require.Equal(t, 250, anna.Mobile.Skill(uo.Swordsmanship).Value)

	wield(s, anna, "weapon.bow")
	require.Contains(t, use(s, anna, dummy), "ranged weapons")
	wield(s, anna, "")
	standAt(anna, dummy, 2, 0)
	require.Contains(t, use(s, anna, dummy), "too far")
	require.Zero(t, anna.Mobile.Skill(uo.Wrestling).Value)
}

func TestADummyComesToRestAfterACrash(t *testing.T) {
	s, anna := boot(t)
	dummy := s.NewItem("pastime.training_dummy", 1, anna.Near(1, 0))
	dummy.SetGraphic(0x1070)
	anna.Use(dummy)
	s.Crash()
	s.Start()
	require.Equal(t, uo.Graphic(0x1071), s.Item(dummy).Graphic())
	s.Advance(3 * time.Second)
	require.Equal(t, uo.Graphic(0x1070), s.Item(dummy).Graphic())
}

func TestADipSwingsOnlyForAClumsyThief(t *testing.T) {
	s, anna := boot(t)
	dip, swung := s.NewItem("pastime.pickpocket_dip", 1, anna.Near(1, 0)), map[bool]int{}
	for range 20 {
		anna.Use(dip)
		swings := dip.Graphic() == 0x1EC1
		require.Contains(t, anna.Journal(), map[bool]string{true: "carelessly", false: "successfully"}[swings])
		swung[swings]++
		s.Advance(3 * time.Second)
	}
	require.Len(t, swung, 2)
	require.Positive(t, anna.Mobile.Skill(uo.Stealing).Value)
}

func TestAButteNeedsABowArrowsAndAStance(t *testing.T) {
	s, anna := boot(t)
	butte := s.NewItem("pastime.archery_butte", 1, anna.Near(-5, 0))
	require.Contains(t, use(s, anna, butte), "ranged weapons")
	wield(s, anna, "weapon.bow")
	require.Contains(t, use(s, anna, butte), "nothing to shoot")
	pile := anna.Give("supply.arrow", 5)
	for want, at := range map[string][2]int{"in front": {-5, 0}, "lined up": {5, 1}, "too close": {4, 0}, "too far": {7, 0}} {
		standAt(anna, butte, at[0], at[1])
		require.Contains(t, use(s, anna, butte), want)
	}
	butte.SetGraphic(0x100B)
	standAt(anna, butte, 0, 6)
	require.Contains(t, use(s, anna, butte), "after shot 1.")
	require.Equal(t, 4, pile.Amount())
	require.Positive(t, anna.Mobile.Skill(uo.Archery).Value)
}

func TestAButteKeepsTheScoreAndTheArrows(t *testing.T) {
	s, anna := boot(t)
	butte, bruno := s.NewItem("pastime.archery_butte", 1, anna.Near(-5, 0)), s.Join("Bruno")
	wield(s, anna, "weapon.bow")
	anna.Mobile.SetSkill(uo.Archery, 1000)
	anna.Give("supply.arrow", 300)
	points := map[string]int{
		"hits the bullseye": 50, "hits the inner ring": 10, "hits the middle ring": 5, "hits the outer ring": 2, "splits an arrow in the bullseye": 100,
		"splits an arrow in the inner ring": 20, "splits an arrow in the middle ring": 15, "splits an arrow in the outer ring": 5,
	}
	total, stuck, line := 0, 0, regexp.MustCompile(`Anna ((hits|splits).*)[.!]\nScore: (\d+) after`)
	for range 300 {
		bruno.Journal()
		use(s, anna, butte)
		seen := line.FindStringSubmatch(bruno.Journal())
		require.NotNil(t, seen)
		if total += points[seen[1]]; seen[2] == "hits" {
			stuck++
		}
		require.Equal(t, strconv.Itoa(total), seen[3])
	}
	require.InDelta(t, 48, stuck, 2)

	s.Crash()
	s.Start()
	anna, butte = s.Join("Anna"), s.Item(butte)
	standAt(anna, butte, 1, 0)
	fillPack(anna)
	require.Contains(t, use(s, anna, butte), "cannot hold")
	require.NoError(t, goods.Take(anna.Mobile.Backpack(), goods.Lot{Kind: "game.dice", Amount: 1}))
	require.Contains(t, use(s, anna, butte), "You gather")
	require.Equal(t, stuck, goods.Count(anna.Mobile.Backpack(), "supply.arrow"))

	for range 2 {
		standAt(anna, butte, 5, 0)
		require.Contains(t, use(s, anna, butte), "after shot 1.")
		standAt(anna, butte, 1, 0)
		require.Contains(t, use(s, anna, butte), "You gather")
	}
}

func TestDarts(t *testing.T) {
	s, anna := boot(t)
	board := s.NewItem("pastime.dart_board", 1, anna.Near(-4, 0))
	wield(s, anna, "weapon.katana")
	require.Contains(t, use(s, anna, board), "Try holding a knife")
	wield(s, anna, "weapon.dagger")
	scores := map[string]bool{}
	for range 200 {
		scores[use(s, anna, board)] = true
	}
	require.Len(t, scores, 6)
	require.Contains(t, scores, "Anna hits the bullseye, and scores 50.")
	for want, at := range map[string][2]int{"in front": {1, 3}, "too far": {5, 0}, "scores": {0, 0}} {
		standAt(anna, board, at[0], at[1])
		require.Contains(t, use(s, anna, board), want)
	}
}

func TestOnlyOneWhoMayTakeUpADummyIsOfferedTo(t *testing.T) {
	s, anna := boot(t)
	const remove = 1011403
	pieces, err := decorations.Build(s.World(), "deed.training_dummy", 1, anna.Near(1, 0))
	require.NoError(t, err)
	require.Empty(t, anna.ContextMenu(pieces[0]))
	gm := s.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
	gm.Use(pieces[0])
	gm.Choose(pieces[0], remove)
	gm.Press("Yes")
	require.True(t, pieces[0].Deleted())
	require.Equal(t, 1, goods.Count(gm.Mobile.Backpack(), "deed.training_dummy"))
}
