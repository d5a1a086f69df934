package act_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	dead = "You are dead, and cannot do that."
	wait = "You must wait a moment before you do that again."
	far  = "That is too far away."
)

// A scene has two players on one tile, and notes what is acted and each crime.
type scene struct {
	*shardtest.Shard
	anna, bruno *shardtest.Player
	by          *world.Mobile // Anna's
	log         []string
}

func newScene(t *testing.T) *scene {
	sc := new(scene)
	sc.Shard = shardtest.New(t, act.Plugin(), engine.Plugin{Name: "props", Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "pack", Graphic: 0xE75, Layer: uo.LayerBackpack, Container: &world.Container{}},
			world.ItemKind{ID: "herb", Name: "herb", Graphic: 0xF85, Stackable: true},
			world.ItemKind{ID: "knife", Name: "knife", Graphic: 0xEC4, Layer: uo.LayerOneHand},
			world.ItemKind{ID: "grave", Graphic: 0xE43, Container: &world.Container{}, Hooks: []world.Hook{
				world.Handle(func(e *law.Claim) { e.Owners, e.Innocent = []*world.Mobile{sc.bruno.Mobile}, true }),
			}},
		)
		world.On(s.World(), func(e *act.Acted) { sc.log = append(sc.log, fmt.Sprint(e.Name, " ", e.Started, e.Finished)) })
		world.On(s.World(), func(*law.Crime) { sc.log = append(sc.log, "crime") })
		return nil
	}})
	sc.anna, sc.bruno = sc.Join("Anna"), sc.Join("Bruno")
	sc.by = sc.anna.Mobile
	sc.NewItem("pack", 1, world.WornBy(sc.by))
	sc.NewItem("pack", 1, world.WornBy(sc.bruno.Mobile))
	return sc
}

// step returns a step of an action that notes its name.
func (sc *scene) step(name string) func() error {
	return func() error {
		sc.log = append(sc.log, name)
		return nil
	}
}

// noted returns what has been noted since the last call.
func (sc *scene) noted() (log []string) {
	log, sc.log = sc.log, nil
	return log
}

// try begins an action, and returns what Anna is told of it.
func (sc *scene) try(a act.Action) string {
	a.Name = "try"
	sc.by.Explain(act.Begin(sc.by, a))
	return sc.anna.Journal()
}

func TestTheDeadAndTheFrozenDoOnlyWhatIsMeantForThem(t *testing.T) {
	sc := newScene(t)
	sc.by.SetFrozen(true)
	require.Equal(t, "You cannot do that while frozen.", sc.try(act.Action{WhileDead: true}))
	require.Empty(t, sc.try(act.Action{WhileFrozen: true}))
	sc.by.Die(nil)
	require.Equal(t, dead, sc.try(act.Action{WhileFrozen: true}))
	require.Empty(t, sc.try(act.Action{WhileFrozen: true, WhileDead: true}))
	require.Len(t, sc.noted(), 2)
	sc.bruno.Quit()
	sc.Advance(time.Hour)
	require.ErrorIs(t, act.Can(sc.bruno.Mobile, act.Action{Name: "try"}), world.ErrGone)
}

func TestAnActionChecksItsTargetAndItsThings(t *testing.T) {
	sc := newScene(t)
	herbAt := func(dx int) *world.Item { return sc.NewItem("herb", 99, sc.anna.Near(dx, 0)) }
	packed, near, distant, his := sc.anna.Give("herb", 99), herbAt(2), herbAt(3), sc.bruno.Give("herb", 99)
	fixed, kept, guarded, hidden, gone, stuck := herbAt(1), herbAt(1), herbAt(1), herbAt(1), herbAt(1), sc.anna.Give("herb", 1)
	for _, it := range []*world.Item{fixed, kept, stuck} {
		it.SetMovable(false)
	}
	hidden.SetHidden(true)
	gone.Delete()
	world.On(sc.World(), func(e *act.Custody) { e.Allowed = e.Item == kept })
	world.On(sc.World(), func(e *world.Lift) {
		if e.Item == guarded {
			e.Deny("Hands off.")
		}
	})
	sc.bruno.Teleport(sc.anna.Near(2, 0))
	const unseen, notPacked, notYours = "You cannot see that.", "The herb must be in your backpack.", "That is not yours to use."
	for name, c := range map[string]struct {
		act.Action
		told string
	}{
		"a mobile in reach":        {act.Action{Target: sc.bruno.Mobile}, ""},
		"a mobile out of range":    {act.Action{Target: sc.bruno.Mobile, Range: 1}, far},
		"no mobile":                {act.Action{Target: (*world.Mobile)(nil)}, unseen},
		"an item out of reach":     {act.Action{Target: distant}, far},
		"an item in range":         {act.Action{Target: distant, Range: 3}, ""},
		"a hidden item":            {act.Action{Target: hidden}, unseen},
		"at any range":             {act.Action{Target: hidden, Range: world.AnyRange}, ""},
		"a deleted item":           {act.Action{Target: gone, Range: world.AnyRange}, "You can no longer do that."},
		"near ground":              {act.Action{At: sc.anna.Near(2, 2)}, ""},
		"far ground":               {act.Action{At: sc.anna.Near(5, 0), Range: 4}, far},
		"another map":              {act.Action{At: world.Ground(sc.World().Map("Trammel"), sc.by.Position())}, far},
		"packed":                   {act.Action{Target: packed, Packed: true}, ""},
		"not packed":               {act.Action{Target: near, Packed: true}, notPacked},
		"packed, and not to alter": {act.Action{Target: stuck, Packed: true, Alters: true}, notYours},
		"alters what is loose":     {act.Action{Target: near, Alters: true}, ""},
		"alters what is fixed":     {act.Action{Target: fixed, Alters: true}, notYours},
		"a tool in hand":           {act.Action{Tool: sc.NewItem("knife", 1, world.WornBy(sc.by))}, ""},
		"a tool on the ground":     {act.Action{Tool: near}, notPacked},
		"with what is fixed":       {act.Action{With: fixed}, ""},
		"with what is far":         {act.Action{With: distant}, far},
		"spends another's":         {act.Action{Spends: his}, "That is not accessible."},
		"spends what is fixed":     {act.Action{Spends: fixed}, notYours},
		"spends in custody":        {act.Action{Spends: kept}, ""},
		"spends what is guarded":   {act.Action{Spends: guarded}, "Hands off."},
		"its own check":            {act.Action{Check: func() error { return world.Denied("No.") }}, "No."},
	} {
		require.Equal(t, c.told, sc.try(c.Action), name)
		require.Equal(t, c.told == "", len(sc.noted()) == 1, name)
	}
}

func TestAnActionRunsItsStepsInOrderAndIsTheCauseOfWhatItDoes(t *testing.T) {
	sc := newScene(t)
	world.On(sc.World(), func(e *world.Deleted) { sc.log = append(sc.log, fmt.Sprint("deleted by ", e.By.Name(), " to ", e.Why)) })
	herb, knife := sc.anna.Give("herb", 1), sc.anna.Give("knife", 1)
	require.Equal(t, "No.", sc.try(act.Action{Spends: herb, Start: func() error { return world.Denied("No.") }}))
	require.Empty(t, sc.noted())

	// The last of a pile is gone by the end, in whichever fields it stands.
	sc.try(act.Action{Spends: herb, Tool: herb, With: herb, Target: herb, Takes: time.Second, Check: sc.step("check"), Start: sc.step("start"), Then: func() error {
		return knife.SetAmount(0)
	}})
	require.Equal(t, []string{"check", "start", "deleted by Anna to try", "try true false"}, sc.noted())
	sc.Advance(time.Second)
	require.Equal(t, []string{"check", "deleted by Anna to try", "try false true"}, sc.noted())
}

func TestAnActionThatTakesTimeFailsOnceIfItsConditionsLapse(t *testing.T) {
	for name, c := range map[string]struct {
		meddle func(*scene, *world.Item)
		want   string
	}{
		"target leaves": {func(sc *scene, _ *world.Item) { sc.bruno.Walk(uo.East, 3) }, world.ErrTooFar.Error()},
		"target hides":  {func(sc *scene, _ *world.Item) { sc.bruno.Mobile.SetHidden(true) }, world.ErrOutOfSight.Error()},
		"tool dropped":  {func(sc *scene, tool *world.Item) { sc.anna.DropAt(tool, sc.by.Position()) }, "must be in your backpack"},
		"frozen":        {func(sc *scene, _ *world.Item) { sc.by.SetFrozen(true) }, "frozen"},
		"forbidden":     {func(sc *scene, _ *world.Item) { world.On(sc.World(), func(e *act.Attempt) { e.Deny("Halt.") }) }, "Halt."},
		"dead a moment": {func(sc *scene, _ *world.Item) { sc.by.Die(nil); sc.by.Revive() }, world.ErrCancelled.Error()},
		"logged out":    {func(sc *scene, _ *world.Item) { sc.anna.Quit() }, world.ErrCancelled.Error()},
		"cancelled":     {func(sc *scene, _ *world.Item) { act.Cancel(sc.by, "try"); act.Cancel(sc.by, "try") }, world.ErrCancelled.Error()},
	} {
		t.Run(name, func(t *testing.T) {
			sc := newScene(t)
			var failures []error
			tool := sc.anna.Give("knife", 1)
			sc.try(act.Action{Target: sc.bruno.Mobile, Tool: tool, Takes: time.Hour, Then: sc.step("then"), Failed: func(err error) { failures = append(failures, err) }})
			require.True(t, act.Doing(sc.by, "try"))
			c.meddle(sc, tool)
			sc.Advance(time.Hour)
			require.Len(t, failures, 1)
			require.ErrorContains(t, failures[0], c.want)
			require.Equal(t, []string{"try true false"}, sc.noted())
			require.False(t, act.Doing(sc.by, "try"))
		})
	}
}

func TestActionsOfOneBusyNameWaitForEachOtherAndForTheCooldown(t *testing.T) {
	sc := newScene(t)
	hands := act.Action{Busy: "hands"}
	sc.try(act.Action{Busy: "hands", Takes: time.Second, Cooldown: 2 * time.Second})
	require.Empty(t, sc.try(act.Action{}))
	require.NoError(t, act.Can(sc.by, hands))
	require.Equal(t, "Patience.", sc.try(act.Action{Busy: "hands", Wait: "Patience."}))
	for _, want := range []string{wait, wait, wait, ""} {
		require.Equal(t, want, sc.try(hands))
		sc.Advance(time.Second)
	}
	act.Rest(sc.by, "hands", time.Hour)
	require.Equal(t, wait, sc.try(act.Action{Busy: "hands", Restarts: true}))
	act.Rest(sc.by, "hands", 0)
	require.Equal(t, "No.", sc.try(act.Action{Busy: "hands", Cooldown: time.Hour, Then: func() error { return world.Denied("No.") }}))
	require.Empty(t, sc.try(hands), "a failure has no cooldown")
}

func TestARestartEndsTheOldActionBeforeTheNewOneStarts(t *testing.T) {
	for takes, want := range map[time.Duration][]string{
		0:           {"old failed", "start", "then", "try true true"},
		time.Second: {"old failed", "start", "try true false", "then", "try false true"},
	} {
		sc := newScene(t)
		sc.try(act.Action{Takes: time.Minute, Then: sc.step("old then"), Failed: func(error) { sc.log = append(sc.log, "old failed") }})
		sc.noted()
		require.Equal(t, far, sc.try(act.Action{Restarts: true, At: sc.anna.Near(9, 0)}), "which cancels nothing")
		sc.try(act.Action{Restarts: true, Takes: takes, Start: sc.step("start"), Then: sc.step("then")})
		sc.Advance(time.Hour)
		require.Equal(t, want, sc.noted())
	}
}

func TestUsingUpOrAlteringWhatAnotherHasClaimedIsLooting(t *testing.T) {
	sc := newScene(t)
	herb := sc.NewItem("herb", 9, world.Inside(sc.NewItem("grave", 1, sc.anna.Near(1, 0))))
	fail := func() error { return errors.New("it slipped") }
	for name, c := range map[string]struct {
		act.Action
		want []string
	}{
		"looked at":          {act.Action{Target: herb}, []string{"try true true"}},
		"altered":            {act.Action{Target: herb, Alters: true}, []string{"crime", "try true true"}},
		"spent":              {act.Action{Spends: herb}, []string{"crime", "try true true"}},
		"spent in vain":      {act.Action{Spends: herb, Then: fail}, []string{"crime"}},
		"not altered at all": {act.Action{Target: herb, Alters: true, Then: fail}, nil},
	} {
		sc.try(c.Action)
		require.Equal(t, c.want, sc.noted(), name)
	}
	law.SetMap(sc.by.Map(), law.Local{Fights: law.Forbidden})
	require.Equal(t, "That is not accessible.", sc.try(act.Action{Spends: herb}))
	require.Equal(t, 7, herb.Amount())
}

func TestClicksAndLiftsOfOthersThingsAreAttempts(t *testing.T) {
	sc := newScene(t)
	world.On(sc.World(), func(e *act.Attempt) { sc.log = append(sc.log, e.Name+"?") })
	own, loose := sc.anna.Give("herb", 1), sc.NewItem("herb", 1, sc.anna.Near(1, 0))
	boxed := sc.NewItem("knife", 1, world.Inside(sc.NewItem("pack", 1, sc.anna.Near(1, 0))))
	for _, it := range []*world.Item{own, loose, boxed} {
		sc.anna.DropAt(it, sc.by.Position())
		sc.anna.Use(sc.by.Backpack())
	}
	sc.anna.Use(own)
	require.Equal(t, []string{"act.take?", "act.take?", "act.take true true", "act.use?"}, sc.noted())
}

func TestAGhostUsesOnlyWhatAllowsItAndLiftsNothing(t *testing.T) {
	sc := newScene(t)
	herb, ankh := sc.anna.Give("herb", 1), sc.NewItem("knife", 1, sc.anna.Near(1, 0))
	world.On(sc.World(), func(e *act.Haunt) { e.Allowed = e.Allowed || e.Item == ankh })
	sc.by.Die(nil)
	require.Equal(t, world.Denied(dead), sc.by.Use(herb))
	require.Equal(t, world.Denied(dead), sc.by.Lift(herb, 1))
	require.NoError(t, errors.Join(sc.by.Use(ankh), sc.by.Use(sc.bruno.Mobile)))
	sc.by.Account().SetAccess(world.AccessGameMaster)
	require.NoError(t, errors.Join(sc.by.Use(herb), sc.by.Lift(herb, 1)))
}

func TestAnAimedActionIsCheckedBeforeAndAfterItsCursor(t *testing.T) {
	sc := newScene(t)
	knife, herb := sc.anna.Give("knife", 1), sc.NewItem("herb", 1, sc.anna.Near(4, 0))
	var picked []uo.Point
	aim := func(tiles int) {
		act.Aim(sc.by, act.Action{Name: "try", Tool: knife, Range: tiles}, world.Aim{Ground: true}, func(t world.Target) error {
			picked = append(picked, t.At)
			return nil
		})
	}
	for tiles, want := range map[int]string{0: "", 3: far + "\n" + far} {
		aim(tiles)
		sc.anna.Target(herb)
		aim(tiles)
		sc.anna.TargetGround(herb.Position(), 0)
		require.Equal(t, want, sc.anna.Journal())
	}
	aim(0)
	sc.anna.CancelTarget()
	aim(0)
	require.NoError(t, knife.MoveTo(sc.by.Feet()))
	sc.anna.Target(herb)
	aim(0)
	require.False(t, sc.anna.Targeting())
	require.Equal(t, "The knife must be in your backpack.\nThe knife must be in your backpack.", sc.anna.Journal())
	require.Equal(t, []uo.Point{herb.Position(), herb.Position()}, picked)
}

func TestAMenuAndATieFollowTheirAction(t *testing.T) {
	const greet, moan = 3006146, 3006147
	sc := newScene(t)
	bruno := sc.bruno.Mobile
	greeting := act.Action{Name: "greet", Target: bruno}
	world.On(sc.World(), func(e *world.ContextMenu) {
		act.Offer(e, greet, greeting)
		act.Offer(e, moan, act.Action{Name: "moan", Target: bruno, Range: 5, WhileDead: true})
	})
	offered := func() []uo.Cliloc { return sc.anna.ContextMenu(bruno)[1:] } // after the paperdoll
	tie := act.Tie(sc.by, greeting)
	sc.anna.Choose(bruno, greet)
	require.Equal(t, []string{"greet true true"}, sc.noted())
	require.NoError(t, tie.Check(sc.by))

	sc.bruno.Teleport(sc.anna.Near(3, 0))
	require.Equal(t, []uo.Cliloc{moan}, offered())
	require.ErrorIs(t, tie.Check(sc.by), world.ErrLapsed)
	sc.bruno.Teleport(sc.anna.Near(1, 0))
	sc.by.Die(nil)
	require.Equal(t, []uo.Cliloc{moan}, offered())
}
