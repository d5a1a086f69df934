package help

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/towns"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// stuckPeriod is how long a move counts against help.stuck_uses.
const stuckPeriod = 24 * time.Hour

// rescued is on a character that has been moved because it was stuck.
//
//uokit:saved help.rescued v1
type rescued struct {
	world.MobilePart
	times []time.Time
}

// recentRescues returns a new list of the times that still count.
func recentRescues(m *world.Mobile) []time.Time {
	r := world.PartOf[*rescued](m)
	if r == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.times), func(t time.Time) bool { return m.World().WallTime().Sub(t).Abs() >= stuckPeriod })
}

func (st *state) spotOf(c engine.City) travel.Spot {
	return travel.Spot{Map: st.world.Map(c.Map), At: c.At}
}

func (st *state) offerTowns(m *world.Mobile) {
	all := slices.DeleteFunc(towns.For(st.setup, m.Map()), func(c engine.City) bool { return !travel.Admits(st.spotOf(c), m) })
	if len(all) == 0 {
		m.Tell("No town will take you. Page the staff.")
		return
	}
	if !act.Allow(m, st.rescue(m, st.spotOf(all[0]))) {
		return
	}
	list := gump.List[engine.City]{
		Title: "Stuck", Items: all,
		Above: gump.Text(fmt.Sprintf("Choose a town, and then stay where you are for %s. You can do this %d more times today.",
			words.Span(st.StuckWait), st.StuckUses-len(recentRescues(m)))),
		Row: func(_ int, c engine.City) gump.Widget {
			return gump.Row(ui.Link(c.Town, func() { m.Explain(act.Begin(m, st.rescue(m, st.spotOf(c)))) }), gump.Label(c.Building))
		},
	}
	m.Client().ShowGump(list.Gump())
}

// rescue is the wait of a player who is stuck, and the move at its end.
func (st *state) rescue(m *world.Mobile, to travel.Spot) act.Action {
	stays := staying(m)
	return act.Action{
		Name: "help.stuck", WhileDead: true, Takes: st.StuckWait, Restarts: true,
		Check: func() error {
			switch {
			case !stays():
				return world.Denied("You have moved, so you are not stuck.")
			case st.barred(m.Region()):
				return world.Denied("No one is moved from this place. Page the staff.")
			case len(law.Fights(m)) > 0:
				return world.Denied("You cannot be moved so soon after a fight.")
			case len(recentRescues(m)) >= st.StuckUses:
				return world.Denied("You have been moved too often today. Page the staff.")
			}
			return travel.CanRescue(m, to)
		},
		Start: func() error {
			m.Tell(fmt.Sprintf("Stay where you are. You will be moved in %s.", words.Span(st.StuckWait)))
			return nil
		},
		Then: func() error { return st.move(m, to) },
		Failed: func(err error) {
			m.Explain(err)
			m.Tell("Your move to town is called off.")
		},
	}
}

// staying returns a test of whether a mobile is still where it is now. On a ship, that is anywhere aboard.
func staying(m *world.Mobile) func() bool {
	from := travel.Here(m)
	deck := from.Map.MultiAt(from.At)
	return func() bool { return travel.Here(m) == from || deck != nil && m.Map().MultiAt(m.Position()) == deck }
}

func (st *state) barred(r *world.Region) bool {
	if r == nil {
		return false
	}
	spec := r.Spec()
	return slices.ContainsFunc(st.StuckBarred, func(name string) bool { return strings.EqualFold(name, spec.Name) }) || st.barred(spec.Parent)
}

func (st *state) move(m *world.Mobile, to travel.Spot) error {
	r, err := world.EnsurePart[*rescued](m)
	if err != nil {
		return err
	}
	r.setTimes(append(recentRescues(m), st.world.WallTime()))
	st.world.Logger().Info("stuck", "by", m.Name(), "account", m.Account().Name(), "at", m.Feet())
	m.Bounce()
	m.Tell("You have been moved to safety.")
	return travel.Go(m, to)
}
