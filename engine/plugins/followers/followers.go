// Package followers records which creatures belong to whom: pets, mounts and
// summons. What they do for their master is for other plugins.
package followers

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "followers"

type settings struct {
	Slots     int           `help:"How many slots of followers a character has. A horse takes one." min:"0" max:"100"`
	StrayTime time.Duration `help:"How long a creature that has been released stays in the world, unless it is tamed again. Zero means for ever." min:"0s"`
}

type state struct{ settings }

// A retinue is the memo of a master: its followers, in the order of their IDs.
type retinue struct{ list []*world.Mobile }

func retinueOf(master *world.Mobile) []*world.Mobile {
	if r := world.MemoOf[retinue](master); r != nil {
		return r.list
	}
	return nil
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: configure, Start: func(w *world.World) error {
		leaveAll(w)
		return nil
	}}
}

func configure(s *engine.Setup) error {
	w, st := s.World(), &state{settings{Slots: 5, StrayTime: 72 * time.Hour}}
	world.Provide(w, st)
	catalog.MobileKey[Slots](s, "slots", "How many of its master's slots it takes.")
	world.On(w, func(e *world.Status) { e.Followers, e.MaxFollowers = UsedSlots(e.Of), st.Slots })
	world.On(w, func(e *world.Deleted) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			for _, pet := range Of(m) {
				Release(pet)
			}
			dismiss(Master(m), m)
		}
	})
	world.On(w, func(e *world.Evacuate) {
		if m, ok := e.Object.(*world.Mobile); ok && Master(m) != nil && Master(m).Account() != nil {
			e.Saved = true
		}
	})
	world.On(w, func(e *world.LoggedOut) { leaveWith(e.Mobile) })
	world.On(w, func(e *world.Connected) {
		for _, m := range Of(e.Mobile) {
			comeBack(m)
		}
	})
	return engine.LoadSettings(s, &st.settings)
}

// Slots is the trait of a kind of creature that takes more than one of its master's slots.
type Slots int

// Check implements [world.Trait].
func (s Slots) Check() error {
	if s < 0 {
		return errors.New("it is negative")
	}
	return nil
}

// MasterChanged follows a creature's gaining, changing or losing its master. It goes to the creature.
type MasterChanged struct {
	Follower *world.Mobile
	Was, Is  *world.Mobile // either may be nil
}

// MasterChangedHook is a part that answers [MasterChanged].
type MasterChangedHook interface{ OnMasterChanged(*MasterChanged) }

//uokit:saved followers.bond v1 worldloaded=enrol
type bond struct {
	world.MobilePart
	master world.Ref[world.Mobile]
	parked bool
}

func stateOf(m *world.Mobile) *state {
	st, _ := world.Service[*state](m.World())
	return cmp.Or(st, new(state)) // without the plugin no one has followers
}

func (b *bond) enrol() {
	master := b.master.Get()
	if master == nil {
		world.Detach(b)
		return
	}
	r := world.EnsureMemo[retinue](master)
	r.list = append(r.list, b.Mobile())
	slices.SortFunc(r.list, func(a, b *world.Mobile) int { return cmp.Compare(a.ID(), b.ID()) })
	master.RefreshStatus()
}

func dismiss(master, m *world.Mobile) {
	if master == nil {
		return
	}
	if r := world.MemoOf[retinue](master); r != nil {
		r.list = slices.DeleteFunc(r.list, func(other *world.Mobile) bool { return other == m })
	}
	master.RefreshStatus()
}

// Master returns whom a creature belongs to, or nil.
func Master(m *world.Mobile) *world.Mobile {
	if b := world.PartOf[*bond](m); b != nil {
		return b.master.Get()
	}
	return nil
}

// Of returns a new list of a mobile's followers, also those that are ridden or parked.
func Of(master *world.Mobile) []*world.Mobile { return slices.Clone(retinueOf(master)) }

// SlotsOf returns how many slots a creature of a kind takes.
func SlotsOf(k *world.MobileKind) int {
	if n, ok := world.TraitIn[Slots](k.Traits); ok {
		return int(n)
	}
	return 1
}

// UsedSlots returns how many slots a mobile's followers take.
func UsedSlots(master *world.Mobile) (slots int) {
	for _, m := range retinueOf(master) {
		if !IsParked(m) {
			slots += SlotsOf(m.Kind())
		}
	}
	return slots
}

// FreeSlots returns how many of a mobile's slots are left.
func FreeSlots(master *world.Mobile) int { return stateOf(master).Slots - UsedSlots(master) }

// The reasons for which a creature cannot follow someone.
var (
	ErrTooMany    = errors.New("you have too many followers")
	ErrNoCreature = errors.New("only a creature that has no followers can follow another mobile")
)

// SetMaster gives a creature a master, if that has the slots for it.
func SetMaster(m, master *world.Mobile) error {
	was := Master(m)
	switch {
	case was == master:
		return nil
	case m.Deleted() || master.Deleted():
		return world.ErrGone
	case m.Account() != nil || m == master || Master(master) != nil || len(Of(m)) > 0:
		return ErrNoCreature
	case SlotsOf(m.Kind()) > FreeSlots(master):
		return ErrTooMany
	}
	unbind(m)
	b := &bond{master: world.RefTo(master)}
	if err := world.Attach(m, b); err != nil {
		return err
	}
	b.enrol()
	comeBack(m)
	world.EmitTo(m, MasterChanged{Follower: m, Was: was, Is: master}, MasterChangedHook.OnMasterChanged)
	return nil
}

func unbind(m *world.Mobile) {
	if b := world.PartOf[*bond](m); b != nil {
		dismiss(b.master.Get(), m)
		world.Detach(b)
	}
}

// Release sets a creature free. Unless it gains another master, it leaves the world after
// three days (followers.stray_time). One that is parked is deleted, as no one could fetch it.
func Release(m *world.Mobile) {
	was := Master(m)
	if IsParked(m) {
		m.Delete()
	} else if was != nil {
		unbind(m)
		stateOf(m).turnLoose(m)
		comeBack(m)
		world.EmitTo(m, MasterChanged{Follower: m, Was: was}, MasterChangedHook.OnMasterChanged)
	}
}

// IsParked reports whether a follower has been put away.
func IsParked(m *world.Mobile) bool {
	b := world.PartOf[*bond](m)
	return b != nil && b.parked
}

// Park takes a follower out of the world and frees its slots, as a stable does.
func Park(m *world.Mobile) {
	if b := world.PartOf[*bond](m); b != nil {
		b.setParked(true)
		m.SetStowed(true)
		b.master.Get().RefreshStatus()
	}
}

// Fetch brings a parked follower to its master's feet. It fails with [ErrTooMany].
func Fetch(m *world.Mobile) error {
	master := Master(m)
	if !IsParked(m) {
		return nil
	}
	if SlotsOf(m.Kind()) > FreeSlots(master) {
		return ErrTooMany
	}
	if err := m.Teleport(master.Map(), master.Position()); err != nil {
		return err
	}
	world.PartOf[*bond](m).setParked(false)
	comeBack(m)
	m.SetStowed(false)
	master.RefreshStatus()
	return nil
}

func (b *bond) OnTooltip(t *world.Tooltip) { t.Text("(tame)") }

// Board comes before a stable takes a follower in, and before the fee is paid. It goes to the follower.
type Board struct {
	world.Veto
	Pet, Master *world.Mobile
}

// BoardHook is a part that answers [Board].
type BoardHook interface{ OnBoard(*Board) }
