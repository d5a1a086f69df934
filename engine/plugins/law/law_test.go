package law_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

// A scene has three players on one tile of Felucca, and notes each crime.
type scene struct {
	*shardtest.Shard
	t                 *testing.T
	anna, bruno, cara *shardtest.Player
	a, b, c           *world.Mobile // theirs
	crimes            []string
}

func newScene(t *testing.T) *scene {
	sc := &scene{t: t}
	sc.Shard = shardtest.New(t, followers.Plugin(), law.Plugin(), engine.Plugin{Name: "props", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "dog", Name: "a dog", Body: 0xD9, Notoriety: uo.Attackable}, world.MobileKind{ID: "baker", Body: 0x190})
		s.Item(world.ItemKind{ID: "box", Graphic: 0xE43, Container: &world.Container{}})
		world.On(s.World(), func(e *law.Crime) { sc.crimes = append(sc.crimes, e.By.Name()+" by "+e.Agent.Name()) })
		return nil
	}})
	sc.join()
	return sc
}

func (sc *scene) join() {
	sc.anna, sc.bruno, sc.cara = sc.Join("Anna"), sc.Join("Bruno"), sc.Join("Cara")
	sc.a, sc.b, sc.c = sc.anna.Mobile, sc.bruno.Mobile, sc.cara.Mobile
}

// dog makes one beside Anna. It is wild if the master is nil.
func (sc *scene) dog(master *world.Mobile) *world.Mobile {
	dog := sc.NewMobile("dog", sc.anna.Near(0, 1))
	require.NoError(sc.t, followers.SetMaster(dog, master))
	return dog
}

func (sc *scene) fights(v law.Verdict) { law.SetMap(sc.a.Map(), law.Local{Fights: v}) }

// region gives a law to the tiles east of Anna, from some distance on.
func (sc *scene) region(from int, parent *world.Region, l law.Local) *world.Region {
	at := sc.a.Position()
	r, err := sc.a.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(at.X+from, at.Y-9, at.X+99, at.Y+9)}}, Parent: parent, Hooks: []world.Hook{l.Hook()},
	})
	require.NoError(sc.t, err)
	return r
}

// relate has a hook answer for Anna and Bruno, both ways.
func (sc *scene) relate(answer func(*law.Relation)) {
	world.On(sc.World(), func(e *law.Relation) {
		if e.By == sc.a && e.Target == sc.b || e.By == sc.b && e.Target == sc.a {
			answer(e)
		}
	})
	law.Refresh(sc.a)
}

func stand(m *world.Mobile, n uo.Notoriety) {
	m.SetNotoriety(n)
	law.Refresh(m)
}

func strike(by, victim *world.Mobile) { law.BlameOf(by).Attack(victim) }

// requireSame compares values that hold mobiles, and prints those by name and not with all their world.
func requireSame[T any](t *testing.T, want, got T) {
	t.Helper()
	require.Equal(t, fmt.Sprintf("%+v", want), fmt.Sprintf("%+v", got))
}

// colour returns that in which a player's client draws a mobile.
func colour(p *shardtest.Player, m *world.Mobile) uo.Notoriety {
	var seen client.Mobile
	p.See(func(pic *client.Picture) { seen, _ = pic.Mobile(m.Serial()) })
	return seen.Notoriety
}

func TestWhatBrunoIsToAnnaHoldsForTheirPetsAndIsShown(t *testing.T) {
	const lawful, criminal, forbidden = law.Lawful, law.Criminal, law.Forbidden
	enemies := func(e *law.Relation) { e.Notoriety = uo.Enemy }
	for name, c := range map[string]struct {
		set        func(*scene)
		colour     uo.Notoriety
		harm, help law.Verdict
	}{
		"an innocent":               {func(*scene) {}, uo.Innocent, criminal, lawful},
		"a criminal":                {func(sc *scene) { stand(sc.b, uo.Criminal) }, uo.Criminal, lawful, criminal},
		"a murderer":                {func(sc *scene) { stand(sc.b, uo.Murderer) }, uo.Murderer, lawful, criminal},
		"to staff":                  {func(sc *scene) { sc.a.Account().SetAccess(world.AccessCounselor) }, uo.Innocent, lawful, lawful},
		"in peace":                  {func(sc *scene) { sc.fights(forbidden) }, uo.Innocent, forbidden, lawful},
		"on a lawless map":          {func(sc *scene) { sc.fights(lawful) }, uo.Attackable, lawful, lawful},
		"on a lawless facet":        {func(sc *scene) { law.SetFacet(sc.World(), uo.Felucca, law.Local{Fights: lawful}) }, uo.Attackable, lawful, lawful},
		"in an arena":               {func(sc *scene) { sc.region(0, nil, law.Local{Fights: lawful}) }, uo.Attackable, lawful, lawful},
		"an enemy in peace":         {func(sc *scene) { sc.fights(forbidden); sc.relate(enemies) }, uo.Enemy, lawful, lawful},
		"an allied murderer":        {func(sc *scene) { stand(sc.b, uo.Murderer); sc.relate(func(e *law.Relation) { e.Notoriety = uo.Ally }) }, uo.Ally, lawful, lawful},
		"by a hook's verdicts":      {func(sc *scene) { sc.relate(func(e *law.Relation) { e.Harm, e.Help = forbidden, criminal }) }, uo.Innocent, forbidden, criminal},
		"her attacker":              {func(sc *scene) { strike(sc.b, sc.a) }, uo.Attackable, lawful, lawful},
		"her pet's attacker":        {func(sc *scene) { strike(sc.dog(sc.b), sc.dog(sc.a)) }, uo.Attackable, lawful, lawful},
		"her victim, who parried":   {func(sc *scene) { strike(sc.a, sc.b); strike(sc.b, sc.a) }, uo.Innocent, criminal, lawful},
		"another's attacker":        {func(sc *scene) { strike(sc.b, sc.c) }, uo.Innocent, criminal, lawful},
		"pardoned in mid-fight":     {func(sc *scene) { stand(sc.b, uo.Criminal); strike(sc.a, sc.b); stand(sc.b, 0) }, uo.Attackable, lawful, lawful},
		"fighting beyond her reach": {func(sc *scene) { strike(sc.b, sc.c); sc.fights(forbidden) }, uo.Innocent, forbidden, forbidden},
	} {
		t.Run(name, func(t *testing.T) {
			sc := newScene(t)
			hers, his := sc.dog(sc.a), sc.dog(sc.b)
			require.Equal(t, uo.Innocent, colour(sc.anna, his))
			c.set(sc)
			for _, target := range []*world.Mobile{sc.b, his} {
				require.Equal(t, c.colour, colour(sc.anna, target))
				for _, by := range []*world.Mobile{sc.a, hers} {
					requireSame(t, law.Relation{By: by, Target: target, Notoriety: c.colour, Harm: c.harm, Help: c.help}, law.Between(by, target))
				}
			}
			requireSame(t, law.Relation{By: sc.a, Target: hers, Notoriety: uo.Innocent, Harm: lawful, Help: lawful}, law.Between(sc.a, hers))
		})
	}
}

func TestCreaturesAreJudgedOnEveryMapAndCommitNoCrime(t *testing.T) {
	sc := newScene(t)
	sc.fights(law.Forbidden)
	dog, baker := sc.dog(nil), sc.NewMobile("baker", sc.anna.Near(1, 0))
	require.Equal(t, []law.Verdict{law.Lawful, law.Criminal, law.Lawful}, []law.Verdict{law.Between(sc.a, dog).Harm, law.Between(sc.a, baker).Harm, law.Between(dog, sc.a).Harm})
	strike(dog, baker)
	law.Accuse(dog)
	require.Empty(t, law.Fights(dog))
	require.NoError(t, law.Aid(sc.a, dog))

	strike(dog, sc.b)
	require.Equal(t, world.Denied("You cannot take part in that fight."), law.Aid(sc.a, dog))
	require.NoError(t, law.Aid(sc.a, sc.b))
	require.Empty(t, sc.crimes)
	sc.fights(law.Criminal)
	require.NoError(t, law.Aid(sc.dog(sc.a), dog))
	require.Equal(t, []string{"Anna by a dog"}, sc.crimes, "to help a monster is to harm its victim")
}

func TestAFightOutlastsACrashAndEndsAfterItsLastBlow(t *testing.T) {
	sc := newScene(t)
	strike(sc.dog(sc.a), sc.dog(sc.b))
	requireSame(t, []law.Fight{{With: sc.b, Began: true}}, law.Fights(sc.a))
	sc.Advance(time.Minute)
	strike(sc.a, sc.b)
	strike(sc.b, sc.a)
	require.Equal(t, []string{"Anna by a dog", "Anna by Anna"}, sc.crimes)
	sc.Crash()
	sc.Advance(time.Hour)
	sc.Start()
	sc.join()
	sc.Advance(110 * time.Second)
	requireSame(t, []law.Fight{{With: sc.b, Began: true, Assault: true}}, law.Fights(sc.a))
	requireSame(t, []law.Fight{{With: sc.a, Assault: true}}, law.Fights(sc.b))
	require.Equal(t, uo.Attackable, colour(sc.bruno, sc.a))
	sc.Advance(15 * time.Second)
	require.Empty(t, append(law.Fights(sc.a), law.Fights(sc.b)...))
	require.Equal(t, uo.Innocent, colour(sc.bruno, sc.a))
}

func TestADeathEndsOnlyTheFightsThatOthersBegan(t *testing.T) {
	sc := newScene(t)
	dog := sc.dog(nil)
	strike(sc.a, sc.b)
	strike(sc.b, sc.c)
	strike(sc.b, dog)
	dog.Delete()
	var atDeath []law.Fight
	world.On(sc.World(), func(e *world.Death) { atDeath = law.Fights(e.Mobile) })
	sc.b.Die(nil)
	require.Len(t, atDeath, 2)
	require.Empty(t, law.Fights(sc.a))
	requireSame(t, []law.Fight{{With: sc.c, Began: true, Assault: true}}, law.Fights(sc.b))
	require.Equal(t, []uo.Notoriety{uo.Innocent, uo.Attackable}, []uo.Notoriety{colour(sc.bruno, sc.a), colour(sc.cara, sc.b)})
}

func TestAFollowerStandsAsItsMasterUntilItIsReleasedOrTheLawGoes(t *testing.T) {
	sc := newScene(t)
	kept, freed, staffs := sc.dog(sc.a), sc.dog(sc.a), sc.dog(sc.c)
	stand(sc.a, uo.Murderer)
	stand(sc.c, uo.Invulnerable)
	followers.Release(freed)
	for range 2 {
		for dog, want := range map[*world.Mobile]uo.Notoriety{kept: uo.Murderer, freed: uo.Attackable, staffs: uo.Innocent} {
			require.Equal(t, want, colour(sc.bruno, dog))
			require.Equal(t, dog == kept, law.IsOutlaw(sc.Mobile(dog)))
		}
		sc.Restart()
		sc.join()
	}
	sc.Stop()
	sc.Start(followers.Plugin(), engine.Plugin{Name: "dogs", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "dog", Body: 0xD9, Notoriety: uo.Attackable})
		return nil
	}})
	require.Equal(t, uo.Attackable, sc.Mobile(kept).Notoriety())
}

func TestBlameKeepsItsMakersStandingAfterTheMakerHasGone(t *testing.T) {
	sc := newScene(t)
	agent, fellow, wild := sc.dog(sc.a), sc.dog(sc.a), sc.dog(nil)
	spared := func(b law.Blame, ms ...*world.Mobile) (got []bool) {
		for _, m := range ms {
			got = append(got, b.Spares(m))
		}
		return got
	}
	innocent := law.BlameOf(agent)
	require.Equal(t, []bool{false, true, true, true, false}, spared(innocent, agent, sc.a, fellow, sc.b, wild))
	require.Equal(t, []bool{false, false}, spared(law.BlameOf(wild), sc.b, fellow))
	stand(sc.a, uo.Murderer)
	murderous := law.BlameOf(sc.a)

	agent.Delete()
	innocent.Attack(sc.b)
	require.Equal(t, []string{"Anna by Anna"}, sc.crimes)
	sc.anna.Quit()
	sc.a.Delete()
	require.Nil(t, innocent.Culprit())
	murderous.Attack(sc.c)
	require.Empty(t, law.Fights(sc.c))
	require.Equal(t, []bool{true, false}, []bool{innocent.Spares(sc.c), murderous.Spares(sc.c)})
	sc.fights(law.Forbidden)
	require.Equal(t, []law.Verdict{law.Forbidden, law.Lawful}, []law.Verdict{murderous.Harm(sc.c), law.BlameOf(nil).Harm(sc.c)})
	require.True(t, murderous.Spares(sc.c))
}

func TestTheInnermostPlaceThatSetsARuleDecidesIt(t *testing.T) {
	const on, off = law.On, law.Off
	sc := newScene(t)
	w := sc.World()
	require.Equal(t, law.Local{Fights: law.Criminal, Housing: on, Travel: on, Murderers: on, Guards: off, Shoving: on}, law.Of(sc.a))
	law.SetFacet(w, uo.Felucca, law.Local{Housing: off, Travel: off})
	law.SetFacet(w, uo.Felucca, law.Local{Shoving: off})
	law.SetMap(sc.a.Map(), law.Local{Travel: on})
	sc.region(2, sc.region(1, nil, law.Local{Guards: on, Fights: law.Forbidden}), law.Local{Fights: law.Lawful})
	for dx, want := range []law.Local{
		{Fights: law.Criminal, Housing: off, Travel: on, Murderers: on, Guards: off, Shoving: off},
		{Fights: law.Forbidden, Housing: off, Travel: on, Murderers: on, Guards: on, Shoving: off},
		{Fights: law.Lawful, Housing: off, Travel: on, Murderers: on, Guards: on, Shoving: off},
	} {
		require.Equal(t, want, law.At(sc.a.Map(), sc.anna.Near(dx, 0).Point()), dx)
	}
	require.Equal(t, law.Local{Fights: law.Forbidden, Housing: on, Travel: on, Murderers: off, Guards: off, Shoving: off}, law.At(w.Map("Trammel"), uo.Point{}))
}

func TestColoursFollowEachStepOverTheBorderOfAnArenaOrASanctuary(t *testing.T) {
	for name, c := range map[string]struct{ around, inside law.Verdict }{"arena": {law.Criminal, law.Lawful}, "sanctuary": {law.Lawful, law.Forbidden}} {
		t.Run(name, func(t *testing.T) {
			sc := newScene(t)
			sc.fights(c.around)
			sc.region(1, nil, law.Local{Fights: c.inside})
			dog := sc.dog(sc.b)
			for i, m := range []*world.Mobile{sc.a, sc.b, dog, sc.a, sc.b, sc.a, dog, sc.a, dog, sc.b} {
				d := uo.East
				if m.Region() != nil {
					d = uo.West
				}
				m.Face(d)
				require.NoError(t, m.Walk(d))
				for _, target := range []*world.Mobile{sc.b, dog} {
					want := uo.Innocent
					if law.Of(sc.a).Fights == law.Lawful && law.Of(target).Fights == law.Lawful {
						want = uo.Attackable
					}
					require.Equal(t, want, colour(sc.anna, target), "step %d, %v", i, target)
				}
			}
		})
	}
}

func TestTakingFromAClaimedContainerFollowsTheLawOfItsPlace(t *testing.T) {
	for name, c := range map[string]struct {
		fights law.Verdict
		edit   func(*scene, *law.Claim)
		want   law.Verdict
	}{
		"an innocent's":   {law.Criminal, func(*scene, *law.Claim) {}, law.Criminal},
		"an outlaw's":     {law.Criminal, func(_ *scene, e *law.Claim) { e.Innocent = false }, law.Lawful},
		"in an arena":     {law.Lawful, func(*scene, *law.Claim) {}, law.Lawful},
		"in peace":        {law.Forbidden, func(_ *scene, e *law.Claim) { e.Innocent = false }, law.Forbidden},
		"no one's":        {law.Forbidden, func(_ *scene, e *law.Claim) { e.Owners = nil }, law.Lawful},
		"her own":         {law.Forbidden, func(sc *scene, e *law.Claim) { e.Owners = append(e.Owners, sc.a) }, law.Lawful},
		"shared with her": {law.Forbidden, func(_ *scene, e *law.Claim) { e.Shared = true }, law.Lawful},
	} {
		t.Run(name, func(t *testing.T) {
			sc := newScene(t)
			sc.fights(c.fights)
			corpse := sc.NewItem("box", 1, sc.anna.Near(1, 0))
			inner := sc.NewItem("box", 1, world.Inside(corpse))
			world.On(sc.World(), func(e *law.Claim) {
				if e.Container == corpse {
					e.Owners, e.Innocent = []*world.Mobile{sc.b}, true
					c.edit(sc, e)
				}
			})
			require.Equal(t, c.want, law.Taking(sc.dog(sc.a), inner))
			err := sc.a.Lift(sc.NewItem("box", 1, world.Inside(inner)), 1)
			require.Equal(t, c.want == law.Forbidden, err != nil)
			require.Equal(t, c.want == law.Criminal, len(sc.crimes) == 1)
			sc.a.Account().SetAccess(world.AccessGameMaster)
			require.Equal(t, law.Lawful, law.Taking(sc.a, inner))
		})
	}
}
