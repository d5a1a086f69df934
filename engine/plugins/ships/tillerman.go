package ships

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
)

//uokit:saved ships.tillerman v1
type tillerman struct{ world.ItemPart }

// OnUse takes the helm for one who is aboard, and docks the ship for one who is not.
func (t *tillerman) OnUse(e *world.Use) {
	switch s := fittedTo(t.Item()); {
	case s == nil:
	case s.carries(e.By):
		s.command(e.By, func() { s.toggleHelm(e.By) })
	default:
		s.askToDock(e.By)
	}
}

func (t *tillerman) OnHeard(e *world.Heard) {
	by := e.By
	if s := fittedTo(t.Item()); by.Account() != nil && s.carries(by) {
		line := e.Speech
		if meant := world.MemoOf[wail](by); meant != nil && by.Dead() {
			line = meant.Speech
		}
		if o, rest := stateOf(t.World()).orderIn(line); o != nil {
			s.command(by, func() { o.obey(s, by, rest) })
		}
	}
}

// A wail is the memo of a ghost: its latest line, as it was meant. The tiller man understands that.
type wail struct{ world.Speech }

func noteWail(e *world.Speak) {
	if e.By.Dead() {
		world.EnsureMemo[wail](e.By).Speech = world.Speech{Text: e.Text, Keywords: slices.Clone(e.Keywords)}
	}
}

// OnReceive takes nothing, so the map goes back to where it was.
func (t *tillerman) OnReceive(e *world.Receive) {
	by, chart := e.By, e.Item
	if s := fittedTo(t.Item()); s != nil {
		s.command(by, func() { s.takeCourse(by, chart) })
		e.Deny("")
	}
}

func (t *tillerman) OnTooltip(e *world.Tooltip) {
	if s := fittedTo(t.Item()); s != nil {
		e.Name = s.tillermanName(e.Name)
	}
}

func (t *tillerman) OnLabel(e *world.Label) {
	if s := fittedTo(t.Item()); s != nil {
		e.Text = s.tillermanName(e.Text)
		s.answer(e.By, s.condition())
	}
}

func (s *ship) tillermanName(plain string) string {
	if s.name == "" {
		return plain
	}
	return "the tiller man of the " + s.name
}

// condition says how near the ship is to its decay.
func (s *ship) condition() string {
	life, left := stateOf(s.World()).Decay, s.decay.Remaining()
	switch ninths := 9 * float64(life-left) / float64(max(life, 1)); {
	case life == 0 || ninths < 1:
		return "This ship is like new."
	case ninths < 3:
		return "This ship is slightly worn."
	case ninths < 5:
		return "This ship is fairly worn."
	case ninths < 8:
		return "This ship is greatly worn."
	}
	return "This ship is in danger of being towed away."
}
