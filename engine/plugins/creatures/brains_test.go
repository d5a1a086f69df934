package creatures_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestTheHiddenGhostsAndStaffAreNotAttacked(t *testing.T) {
	s, anna := start(t)
	anna.Mobile.SetHidden(true)
	combat.Kill(s.Join("Bruno").Mobile)
	gm := s.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
	gm.Mobile.SetHidden(false)
	orc := s.NewMobile("monster.orc", anna.Near(1, 0))
	creatures.SetHome(orc, orc.Position(), 2)
	require.NoError(t, combat.Hurt(combat.Wound{By: gm.Mobile, Victim: orc, Amount: 1}))
	require.Nil(t, combat.Opponent(orc))
	s.Advance(20 * time.Second)
	require.Nil(t, combat.Opponent(orc))

	anna.Mobile.SetHidden(false)
	s.Advance(2 * time.Second)
	require.Equal(t, anna.Mobile, combat.Opponent(orc))
	anna.Mobile.SetHidden(true)
	s.Advance(time.Second)
	require.Nil(t, combat.Opponent(orc))
}

func TestAProtectedPlayerShieldsNoOther(t *testing.T) {
	s, anna := start(t)
	bruno := hero(s, "Bruno")
	bruno.Teleport(anna.Near(-4, 0))
	world.On(s.World(), func(e *combat.Harm) {
		if e.Victim == anna.Mobile {
			e.Deny("")
		}
	})
	orc := s.NewMobile("monster.orc", anna.Near(2, 0))
	s.Advance(4 * time.Second)
	require.Equal(t, bruno.Mobile, combat.Opponent(orc))
}

func TestAnAnimalFightsBackAndThenFlees(t *testing.T) {
	s, anna := start(t)
	bear := s.NewMobile("animal.grizzly_bear", anna.Near(4, 0))
	creatures.SetHome(bear, bear.Position(), 3)
	s.Advance(time.Minute)
	require.Nil(t, combat.Opponent(bear))
	require.NoError(t, combat.Hurt(combat.Wound{By: anna.Mobile, Victim: bear, Amount: 1}))
	s.Advance(4 * time.Second)
	require.Equal(t, 1, apart(bear, anna.Mobile))
	bear.SetVital(uo.Hits, 5)
	s.Advance(5 * time.Second)
	require.Greater(t, apart(bear, anna.Mobile), 6)
	bear.SetMaxVital(uo.Hits, 1000)
	s.Advance(5 * time.Second)
	require.Equal(t, 1, apart(bear, anna.Mobile), "the mighty fight to the end")
}

func TestAChaseKeepsItsPaceAndStopsWhileFrozen(t *testing.T) {
	s, anna := start(t)
	orc := s.NewMobile("monster.orc", anna.Near(17, 0))
	orc.SetFrozen(true)
	require.NoError(t, combat.Attack(orc, anna.Mobile))
	s.Advance(3 * time.Second)
	require.Equal(t, 17, apart(orc, anna.Mobile))
	orc.SetFrozen(false)
	s.Advance(3 * time.Second)
	require.InDelta(t, 7, apart(orc, anna.Mobile), 1)
}

func TestAnArcherShootsFromAfar(t *testing.T) {
	s, anna := start(t)
	archer := s.NewMobile("monster.ratman_archer", anna.Near(7, 0))
	s.Advance(30 * time.Second)
	require.Greater(t, apart(archer, anna.Mobile), 4)
	require.Less(t, anna.Mobile.Vital(uo.Hits), 60000)
}

func TestACasterAsksForSpells(t *testing.T) {
	s, anna := start(t)
	lich := s.NewMobile("monster.lich", anna.Near(8, 0))
	casts := 0
	world.On(s.World(), func(e *creatures.ChooseSpell) {
		if e.Began = e.By == lich && e.Foe == anna.Mobile; e.Began {
			casts++
		}
	})
	s.Advance(time.Minute)
	require.InDelta(t, 14, casts, 5)
	require.Equal(t, 1, apart(lich, anna.Mobile))
}

func TestAPackSurroundsItsFoeWithoutStacking(t *testing.T) {
	s, anna := start(t)
	var pack []*world.Mobile
	for range 12 {
		pack = append(pack, s.NewMobile("monster.orc", anna.Near(7, 0)))
	}
	s.Advance(15 * time.Second)
	tiles, inReach := map[uo.Point]bool{anna.Mobile.Position(): true}, 0
	for _, orc := range pack {
		if tiles[orc.Position()] = true; apart(orc, anna.Mobile) == 1 {
			inReach++
		}
	}
	require.Len(t, tiles, 13)
	require.GreaterOrEqual(t, inReach, 6)
}

func TestAChaseIsGivenUpAtTheEndOfTheLeash(t *testing.T) {
	s, anna := start(t)
	den := anna.Near(-2, 0)
	orc := s.NewMobile("monster.orc", den)
	s.Advance(2 * time.Second)
	farthest := 0
	for range 45 {
		anna.Walk(uo.East, 1)
		farthest = max(farthest, orc.Position().Distance(den.Point()))
	}
	require.Equal(t, 35, farthest)
	require.Nil(t, combat.Opponent(orc))
	s.Advance(time.Minute)
	require.LessOrEqual(t, orc.Position().Distance(den.Point()), 10)
}

func TestAHomeOutlastsARestart(t *testing.T) {
	s, anna := start(t)
	dog, kennel := s.NewMobile("animal.dog", anna.Near(0, 0)), anna.Near(15, 0).Point()
	creatures.SetHome(dog, kennel, 2)
	s.Advance(3 * time.Second)
	s.Restart()
	dog = s.Mobile(dog)
	require.Greater(t, dog.Position().Distance(kennel), 2)
	s.Join("Anna")
	s.Advance(10 * time.Second)
	visited := map[uo.Point]bool{}
	for range 100 {
		s.Advance(3 * time.Second)
		visited[dog.Position()] = true
		require.LessOrEqual(t, dog.Position().Distance(kennel), 2)
	}
	require.Greater(t, len(visited), 5)
}

func TestTownsfolkStrayALittleAndAttendToCustomers(t *testing.T) {
	s, anna := start(t, world.MobileKind{ID: "baker", Body: 0x190, Traits: []world.Trait{goods.Person{}}})
	shop := anna.Near(5, 0)
	baker := s.NewMobile("baker", shop)
	s.NewMobile(guards.GuardKind, anna.Near(0, 3))
	require.Equal(t, 1, awake(s), "a guard has no brain")
	strayed := 0
	for range 100 {
		s.Advance(3 * time.Second)
		strayed = max(strayed, baker.Position().Distance(shop.Point()))
	}
	require.Equal(t, 2, strayed)

	anna.Say("hail")
	stood := baker.Position()
	s.Advance(10 * time.Minute)
	require.Equal(t, stood, baker.Position())
	require.Equal(t, stood.Toward(anna.Mobile.Position()), baker.Direction())

	market := anna.Near(20, 0).Point()
	require.NoError(t, baker.Teleport(baker.Map(), market))
	moves := 0
	world.On(s.World(), func(*world.Moved) { moves++ })
	s.Advance(2 * time.Minute)
	require.Positive(t, moves)
	require.LessOrEqual(t, baker.Position().Distance(market), 2, "its home has moved with it")
}

func TestABrainOfOnesOwnOutlivesItsPanics(t *testing.T) {
	thoughts := 0
	s, anna := start(t, creatures.Creature{ID: "shadow", Body: 1, Brain: func(mind *creatures.Mind) {
		if thoughts++; thoughts == 1 {
			panic("a slip")
		}
		for c := range mind.Mobile().World().Clients() {
			mind.Approach(c.Mobile(), 3)
		}
	}}.Kind())
	shadow := s.NewMobile("shadow", anna.Near(15, 9))
	s.Advance(10 * time.Second)
	require.Equal(t, 1, s.TakePanics())
	require.Equal(t, 3, apart(shadow, anna.Mobile))
}
