package traps

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// MaxLevel is that of the worst trap on a container.
const MaxLevel = 5

const tinkerSound uo.Sound = 0x241

// ErrUnknownTrap says that the section [trap] has no record of a name.
var ErrUnknownTrap = errors.New("there is no such trap")

// A Setting is a trap as it is set on a container or a door.
type Setting struct {
	Trap string // a record of the section [trap], such as "dart"
	// Level, from 1 to [MaxLevel], multiplies its damage, strengthens its poison and makes it harder to remove.
	Level int
	By    *world.Mobile // who answers for the harm; nil for no one
}

// Arm sets a trap on a container or a door, in place of any other. It hurts the next player who opens that, and is then
// gone. It fails with [fixtures.ErrNoContainer] or [ErrUnknownTrap], or if the level is out of range.
func Arm(it *world.Item, s Setting) error {
	switch _, known := catalog.Get[Trap](it.World(), s.Trap); {
	case !fixtures.Opens(it.Kind()):
		return fmt.Errorf("%v: %w", it, fixtures.ErrNoContainer)
	case !known:
		return fmt.Errorf("%q: %w", s.Trap, ErrUnknownTrap)
	case s.Level < 1 || s.Level > MaxLevel:
		return fmt.Errorf("the level of a trap is from 1 to %d, and not %d", MaxLevel, s.Level)
	}
	Disarm(it)
	return world.Attach(it, &snare{trap: s.Trap, level: s.Level, blame: law.BlameOf(s.By)})
}

// Armed returns the trap on a container or a door, also one that its key has turned off. The item may be nil.
func Armed(it *world.Item) (s Setting, ok bool) {
	sn := snareOf(it)
	if sn == nil {
		return s, false
	}
	return Setting{Trap: sn.trap, Level: sn.level, By: sn.blame.Agent.Get()}, true
}

// Disarm takes away the trap of a container or a door, if it has one.
func Disarm(it *world.Item) {
	if sn := snareOf(it); sn != nil {
		world.Detach(sn)
	}
}

// A snare is the trap on a container or a door.
//
//uokit:saved traps.snare v1
type snare struct {
	world.ItemPart
	trap  string `save:"intern,access=gm"`
	level int    `save:"allow=mayBe,access=gm"`
	blame law.Blame
	keyed bool `save:"access=gm"` // the key turns it on and off
	off   bool `save:"access=gm"`
}

func snareOf(it *world.Item) *snare {
	if it == nil || it.Deleted() {
		return nil
	}
	return world.PartOf[*snare](it)
}

func (*snare) mayBe(level int) (int, bool) { return level, level >= 1 && level <= MaxLevel }

func (sn *snare) OnOpen(e *world.Open) {
	if sn.spring(e.By) {
		e.Deny("")
	}
}

func (sn *snare) OnOpened(e *fixtures.Opened) { sn.spring(e.By) }

// spring reports whether the trap has gone off.
func (sn *snare) spring(victim *world.Mobile) bool {
	if sn.off || !prey(victim) {
		return false
	}
	it, level, blame := sn.Item(), sn.level, sn.blame
	t, known := catalog.Get[Trap](sn.World(), sn.trap)
	world.Detach(sn)
	if known {
		victim.Tell("You set off a trap!")
		t.show(it)
		if victim.Position().Distance(it.Position()) <= world.ReachRange { // and not one who uses Telekinesis
			t.wound(victim, level, blame)
		}
	}
	return known
}

func (sn *snare) OnTurned(e *fixtures.Turned) {
	if !sn.keyed || e.Picked {
		return
	}
	sn.setOff(!e.Locked)
	if e.Locked {
		e.By.Tell("The trap is set.")
	} else {
		e.By.Tell("You turn the trap off. Lock it again to set it.")
	}
}

// The points of Lockpicking and of Detecting Hidden that it takes to use Remove Trap.
const apprenticeship = 50

func removeTrap(m *world.Mobile) time.Duration {
	switch {
	case skills.Value(m, uo.Lockpicking) < apprenticeship:
		m.Tell("You do not know enough about locks. Become better at picking them.")
		return 0
	case skills.Value(m, uo.DetectingHidden) < apprenticeship:
		m.Tell("You are not perceptive enough. Become better at detecting what is hidden.")
		return 0
	}
	removal := act.Action{Name: "traps.remove", Stealthy: true}
	act.Ask(m, removal, world.Aim{Prompt: "Which trap will you try to disarm?", Range: world.ReachRange}, func(t world.Target) error {
		it := t.Item()
		if it == nil {
			return world.Denied("That does not appear to be trapped.")
		}
		removal.Target, removal.Then = it, func() error { return tryRemoving(m, it) }
		return act.Begin(m, removal)
	})
	return 10 * time.Second
}

func tryRemoving(m *world.Mobile, it *world.Item) error {
	world.EmitTo(it, fixtures.Tamper{By: m, Container: it}, fixtures.TamperHook.OnTamper)
	sn := snareOf(it)
	if sn == nil && world.PartOf[*pitfall](it) != nil {
		return world.Denied("That trap cannot be disarmed.")
	} else if sn == nil {
		return world.Denied("That does not appear to be trapped.")
	}
	m.PlaySound(tinkerSound)
	if least := float64(20 * (sn.level - 1)); !skills.Check(m, uo.RemoveTrap, least, least+40) {
		m.Tell("You fail to disarm the trap, but you do not set it off.")
		return nil
	}
	Disarm(it)
	m.Tell("You render the trap harmless.")
	return nil
}
