package scouting

import (
	"cmp"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A sort is what a tracker can look for.
type sort string

const (
	animals  sort = "Animals"
	monsters sort = "Monsters"
	people   sort = "People"
	players  sort = "Players"
)

const (
	mostTrails  = 12
	sureTracker = 21.1 // the points of Tracking from which no search fails
	arrowPace   = time.Second
)

func sortOf(m *world.Mobile) sort {
	switch {
	case m.Account() != nil:
		return players
	case m.Humanoid():
		return people
	case m.Kind().HasTag("animal"):
		return animals
	}
	return monsters
}

func tracking() act.Action {
	return act.Action{Name: "scouting.track", WhileFrozen: true, Stealthy: true}
}

func track(m *world.Mobile) time.Duration {
	var buttons []gump.Widget
	for _, s := range []sort{animals, monsters, people, players} {
		buttons = append(buttons, gump.Button(string(s), func(*gump.Reply) {
			act.Do(m, tracking(), func() error { return offerTrails(m, s) })
		}))
	}
	m.Client().ShowGump(gump.Dialog("Tracking", gump.Label("What do you wish to track?"), gump.Column(buttons...)))
	return skillDelay
}

// trackingRange returns within how many tiles a mobile finds trails. It keeps one for twice as far.
func trackingRange(m *world.Mobile) int { return 10 + int(min(skills.Value(m, uo.Tracking), 120))/2 }

func leavesTrail(m *world.Mobile) bool {
	return m.InWorld() && !m.Dead() && (!m.Hidden() || m.Access() == world.AccessPlayer)
}

// nearest returns those of a sort whose trails a tracker finds.
func nearest(tracker *world.Mobile, s sort) (found []*world.Mobile) {
	here := tracker.Position()
	for m := range tracker.Map().Mobiles(here, trackingRange(tracker)) {
		if m != tracker && leavesTrail(m) && sortOf(m) == s {
			found = append(found, m)
		}
	}
	slices.SortFunc(found, func(a, b *world.Mobile) int {
		return cmp.Or(cmp.Compare(here.Distance(a.Position()), here.Distance(b.Position())), cmp.Compare(a.ID(), b.ID()))
	})
	return found[:min(len(found), mostTrails)]
}

func offerTrails(m *world.Mobile, s sort) error {
	var buttons []gump.Widget
	if skills.Check(m, uo.Tracking, 0, sureTracker) {
		skills.Check(m, uo.Tracking, sureTracker, 100) // only to learn from
		for _, quarry := range nearest(m, s) {
			buttons = append(buttons, gump.Button(quarry.ShownName(), func(*gump.Reply) {
				act.Do(m, tracking(), func() error { return followTrail(m, quarry) })
			}))
		}
	}
	if len(buttons) == 0 {
		return world.Denied("You see no evidence of those in the area.")
	}
	m.Client().ShowGump(gump.Dialog("Tracking", gump.Label("Select the one you would like to track."), gump.Column(buttons...)))
	return nil
}

// A trail is the memo of a player who is tracking.
type trail struct {
	tracker, quarry *world.Mobile
	arrow           packet.QuestArrow // as it was last sent
	timer           timer.Handle
}

func followTrail(m, quarry *world.Mobile) error {
	leaveTrail(m)
	t := world.EnsureMemo[trail](m)
	t.tracker, t.quarry = m, quarry
	t.timer = world.Every(m, arrowPace, t.point)
	t.point()
	return nil
}

// point moves the arrow, or ends a trail that has gone cold.
func (t *trail) point() {
	m, at := t.tracker, t.quarry.Position()
	if m.Dead() || !leavesTrail(t.quarry) || t.quarry.Map() != m.Map() || m.Position().Distance(at) > 2*trackingRange(m) {
		m.Tell("You have lost your quarry.")
		leaveTrail(m)
		return
	}
	if arrow := (packet.QuestArrow{Shown: true, X: at.X, Y: at.Y, Serial: m.Serial()}); arrow != t.arrow {
		t.arrow = arrow
		m.Client().Send(&arrow)
	}
}

func leaveTrail(m *world.Mobile) {
	if t := world.MemoOf[trail](m); t != nil {
		t.timer.Stop()
		world.DropMemo[trail](m)
		m.Client().Send(&packet.QuestArrow{Serial: m.Serial()})
	}
}
