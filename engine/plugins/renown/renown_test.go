package renown_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func start(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	for skill := range uo.Skill(uo.SkillCount) {
		anna.Mobile.SetSkill(skill, 0)
	}
	return s, anna
}

func paperdoll(by *shardtest.Player, of *world.Mobile) string {
	by.Use(of)
	shown := shardtest.Received[*packet.Paperdoll](by)
	return shown[len(shown)-1].Title
}

func slay(t *testing.T, by, victim *world.Mobile) {
	require.NoError(t, combat.Hurt(combat.Wound{By: by, Victim: victim, Amount: 60000}))
}

func standing(m *world.Mobile) [2]int { return [2]int{renown.Fame(m), renown.Karma(m)} }

func TestAKillBringsAHundredthOfItsFameAndMoreInFelucca(t *testing.T) {
	s, anna := start(t)
	anna.Teleport(world.Ground(s.World().Map("Trammel"), anna.Mobile.Position()))
	slay(t, anna.Mobile, s.NewMobile("monster.orc", anna.Near(1, 0)))
	require.Equal(t, [2]int{15, 15}, standing(anna.Mobile))
	require.Contains(t, anna.Journal(), "You have gained some fame.")

	anna.Teleport(world.Ground(s.World().Map("Felucca"), anna.Mobile.Position()))
	dog := s.NewMobile("animal.dog", anna.Near(0, 1))
	require.NoError(t, followers.SetMaster(dog, anna.Mobile))
	slay(t, dog, s.NewMobile("monster.orc", anna.Near(1, 0)))
	require.Equal(t, [2]int{34, 34}, standing(anna.Mobile), "a pet's deed is its master's")

	dragon := s.NewMobile("monster.dragon", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(dragon, s.Join("Bruno").Mobile))
	slay(t, anna.Mobile, dragon)
	s.Restart()
	require.Equal(t, [2]int{34, 34}, standing(s.Mobile(anna.Mobile)), "a tame dragon is no great deed")
}

func TestSmallDeedsDoNothingForTheGreat(t *testing.T) {
	_, anna := start(t)
	m := anna.Mobile
	for _, c := range []struct{ had, deed, has int }{
		{5000, 40, 5000}, {5000, 80, 5030}, {5000, -10, 4940}, {-5000, -40, -5000}, {-5000, 10, -4940},
		{14990, 1000, 15000}, {-14990, -1000, -15000}, {5000, 0, 5000},
	} {
		renown.Set(m, 0, c.had)
		renown.AwardKarma(m, c.deed)
		require.Equal(t, c.has, renown.Karma(m), "%+v", c)
	}
	renown.AwardFame(m, -100)
	require.Zero(t, renown.Fame(m))
}

func TestAResurrectionCostsATenthOfFame(t *testing.T) {
	s, anna := start(t)
	bruno := s.Join("Bruno")
	bruno.Teleport(world.Ground(s.World().Map("Felucca"), anna.Mobile.Position()))
	anna.Teleport(bruno.Near(1, 0))
	renown.Set(anna.Mobile, 5000, 3000)
	slay(t, bruno.Mobile, anna.Mobile)
	require.Equal(t, [2]int{50, -30}, standing(bruno.Mobile))
	require.NoError(t, combat.Resurrect(anna.Mobile))
	require.Equal(t, [2]int{4500, 3000}, standing(anna.Mobile))
}

func TestLockedKarmaOnlyFalls(t *testing.T) {
	_, anna := start(t)
	m := anna.Mobile
	renown.AwardKarma(m, -50)
	anna.Choose(m, 6196)
	renown.AwardKarma(m, 20)
	renown.AwardKarma(m, -20)
	require.Equal(t, -70, renown.Karma(m))
	anna.Choose(m, 6197)
	renown.AwardKarma(m, 20)
	require.Equal(t, -50, renown.Karma(m))
}

func TestTitles(t *testing.T) {
	s, anna := start(t)
	bruno, m := s.Join("Bruno"), anna.Mobile
	m.SetFemale(true)
	for _, c := range []struct {
		fame, karma, swords int
		own, seen           string
	}{
		{0, 624, 299, "Anna", "Anna"},
		{0, 625, 300, "The Fair Anna, Neophyte Swordswoman", "The Fair Anna"},
		{1249, -625, 999, "The Rude Anna, Master Swordswoman", "The Rude Anna"},
		{1250, 0, 0, "The Notable Anna", "The Notable Anna"},
		{5000, -10000, 1000, "The Dread Anna, Grandmaster Swordswoman", "The Dread Anna, Grandmaster Swordswoman"},
		{10000, 0, 0, "Lady Anna", "Lady Anna"},
		{15000, 15000, 1200, "The Glorious Lady Anna, Legendary Swordswoman", "The Glorious Lady Anna, Legendary Swordswoman"},
	} {
		renown.Set(m, c.fame, c.karma)
		m.SetSkill(uo.Swordsmanship, c.swords)
		require.Equal(t, c.own, paperdoll(anna, m))
		require.Equal(t, c.seen, paperdoll(bruno, m))
	}
	require.Contains(t, bruno.Tooltip(m), "Lady Anna")

	effects.Lay(m, effects.Effect{Source: "mask", Duration: time.Minute, Guise: world.Guise{Name: "Clara"}})
	require.Equal(t, "Clara", paperdoll(bruno, m), "no title gives a disguise away")
	require.NotContains(t, bruno.Tooltip(m), "Lady")
}

func TestEverySkillHasATitle(t *testing.T) {
	_, anna := start(t)
	seen := map[string]bool{}
	for skill := range uo.Skill(uo.SkillCount) {
		anna.Mobile.SetSkill(skill, 1000)
		title := paperdoll(anna, anna.Mobile)
		require.Regexp(t, `^Anna, Grandmaster \w`, title, "%v", skill)
		seen[title] = true
		anna.Mobile.SetSkill(skill, 0)
	}
	require.Len(t, seen, uo.SkillCount)
}
