package world

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// A Mobile is a player's character or a creature.
type Mobile struct {
	entity
	kind    *mobileKind
	on      *Map
	region  *Region
	account *Account
	client  *Client
	worn    []*Item
	held    *hold
	overlay *overlay // nil for most
	skills  []skill
	vitals  [3]vital
	name    string // empty: the kind's
	title   string
	stats   [3]uint16
	locks   [3]uo.Lock

	at          spot
	facing      uo.Direction
	body        uo.Body // zero: the kind's
	hue         uo.Hue
	hair, beard Hair
	race        uo.Race
	notoriety   uo.Notoriety // zero: the kind's
	hued        bool         // hue counts, also when it is zero
	female      bool
	hidden      bool
	stowed      bool

	warMode, frozen  bool
	flying, poisoned bool
	dead, falling    bool // falling is while it dies
	frozenOver       bool // by its overlay, like the next
	notorietyOver    uo.Notoriety
	present          bool // in its sector's list
	dying, strayed   bool
	savedInborn      uint8 // asInborn, as the save had it
	pending          link.What
	slot             int32
}

// Hair is the hair or the beard of a mobile. The zero Hair is none.
type Hair struct {
	Graphic uo.Graphic
	Hue     uo.Hue
}

// NewMobile makes a creature of a kind at a point on a map. It fails with
// [ErrUnknownKind] or [ErrBadPlace].
func (w *World) NewMobile(kind string, on *Map, at uo.Point) (*Mobile, error) {
	m, err := w.newMobile(kind, on, at)
	if err != nil {
		return nil, err
	}
	m.setPresent(true)
	EmitTo(m, Created{Entity: m}, CreatedHook.OnCreated)
	m.settle()
	return m, nil
}

func (w *World) newMobile(kind string, on *Map, at uo.Point) (*Mobile, error) {
	k, err := lookUp(&w.catalog.mobiles, kind)
	if err != nil {
		return nil, err
	}
	if err := w.checkPoint(nil, on, at); err != nil {
		return nil, err
	}
	m := &Mobile{kind: k, on: on, at: spotOf(at), facing: uo.South}
	parts, err := k.declaredParts(m, k.ID, k.declare)
	if err != nil {
		return nil, err
	}
	register(&w.mobiles, m)
	m.list()
	inborn := m.inborn()
	m.stats, m.vitals[uo.Hits].max = [3]uint16(inborn[:]), inborn[3]
	for v := range m.vitals {
		m.vitals[v].value = uint16(m.MaxVital(uo.Vital(v)))
	}
	w.furnish(m, m, parts)
	return m, nil
}

// checkPoint checks that a mobile can come to a point from a map, which is nil for a new one.
func (w *World) checkPoint(from, on *Map, at uo.Point) error {
	if on == nil || on.world != w || !on.Contains(at) || on.Deleted() && on != from {
		return fmt.Errorf("%v is not on a map of this world: %w", at, ErrBadPlace)
	}
	return nil
}

func (m *Mobile) home() *World { return m.kind.world }

// World returns the mobile's world.
func (m *Mobile) World() *World { return m.kind.world }

// ID returns the mobile's lasting identity.
func (m *Mobile) ID() ID { return m.id }

// Serial returns the handle by which clients know the mobile.
func (m *Mobile) Serial() uo.Serial { return uo.Serial(m.id) }

// Kind returns the mobile's kind, which must not be changed. A mobile whose kind
// no plugin registers keeps its data, and is out of the world until the kind returns.
func (m *Mobile) Kind() *MobileKind { return &m.kind.slot.public }

// Is reports whether the mobile is of the kind with the ID.
func (m *Mobile) Is(kind string) bool { return strings.EqualFold(m.kind.ID, kind) }

// String describes the mobile for a log.
func (m *Mobile) String() string { return fmt.Sprintf("mobile %v (%q)", m.id, m.Name()) }

// Account returns the account of a player's character, and nil for a creature.
func (m *Mobile) Account() *Account { return m.account }

// Client returns the connection of the player, or nil if no one is playing the mobile.
func (m *Mobile) Client() *Client { return m.client }

// Access returns the rank of the mobile's account. Creatures rank as players.
func (m *Mobile) Access() Access {
	if m.account == nil {
		return AccessPlayer
	}
	return m.account.access
}

// change comes before a saved change to the mobile, and reports whether to make it.
func (m *Mobile) change(differs bool, what link.What) bool {
	if !differs || m.gone() {
		return false
	}
	m.kind.world.touch(m)
	m.kind.world.markMobile(m, what)
	return true
}

func (m *Mobile) redraw() { m.kind.world.markMobile(m, link.Flags) }

// Name returns the mobile's own name, or else its kind's. That is the true one, for staff
// and logs. Players read [Mobile.ShownName].
func (m *Mobile) Name() string { return cmp.Or(m.name, m.kind.Name) }

// SetName names the mobile. An empty name brings back its kind's.
func (m *Mobile) SetName(name string) {
	if m.change(name != m.name, link.Name) {
		m.kind.world.named.remove(m)
		m.name = name
		m.kind.world.named.add(m)
		m.InvalidateTooltip()
	}
}

// Title returns what follows the name on the paperdoll.
func (m *Mobile) Title() string { return m.title }

// SetTitle changes the title.
func (m *Mobile) SetTitle(title string) {
	if m.change(title != m.title, 0) {
		m.title = title
		m.InvalidateTooltip()
	}
}

// Body returns the mobile's own shape. [Mobile.Looks] has the one that is shown.
func (m *Mobile) Body() uo.Body { return cmp.Or(m.body, m.kind.Body) }

// SetBody changes the mobile's shape. Zero brings back its kind's.
func (m *Mobile) SetBody(body uo.Body) {
	if m.change(body != m.body, link.Looks) {
		m.body = body
	}
}

// Hue returns the colour of the mobile's skin.
func (m *Mobile) Hue() uo.Hue {
	if m.hued {
		return m.hue
	}
	return m.kind.Hue
}

// SetHue changes the colour of the mobile's skin.
func (m *Mobile) SetHue(hue uo.Hue) {
	if m.change(hue != m.Hue(), link.Looks) {
		m.hue, m.hued = hue, true
	}
}

// Hair returns the mobile's hair.
func (m *Mobile) Hair() Hair { return m.hair }

// SetHair changes the mobile's hair.
func (m *Mobile) SetHair(hair Hair) {
	if m.change(hair != m.hair, link.Hair) {
		m.hair = hair
	}
}

// Beard returns the mobile's beard.
func (m *Mobile) Beard() Hair { return m.beard }

// SetBeard changes the mobile's beard.
func (m *Mobile) SetBeard(beard Hair) {
	if m.change(beard != m.beard, link.Hair) {
		m.beard = beard
	}
}

// Female reports the mobile's sex.
func (m *Mobile) Female() bool { return m.female }

// SetFemale changes the mobile's sex, but not its body.
func (m *Mobile) SetFemale(female bool) {
	if m.change(female != m.female, link.Flags|link.Stats) {
		m.female = female
	}
}

// Race returns the mobile's race.
func (m *Mobile) Race() uo.Race { return m.race }

// SetRace changes the mobile's race, but not its body.
func (m *Mobile) SetRace(race uo.Race) {
	if m.change(race != m.race, link.Stats) {
		m.race = race
	}
}

// Hidden reports whether the mobile is seen only by itself, and by staff of at least its rank.
func (m *Mobile) Hidden() bool { return m.hidden }

// SetHidden hides or reveals the mobile.
func (m *Mobile) SetHidden(hidden bool) {
	if m.change(hidden != m.hidden, link.Flags) {
		m.hidden = hidden
	}
}

// WarMode reports whether the mobile is ready to fight. It is not saved.
func (m *Mobile) WarMode() bool { return m.warMode }

// SetWarMode puts the mobile in or out of war mode.
func (m *Mobile) SetWarMode(on bool) {
	if on != m.warMode {
		m.kind.world.markMobile(m, link.Flags|link.WarMode)
		m.warMode = on
	}
}

// Frozen reports whether the mobile is kept from walking, by [Mobile.SetFrozen] or by its [Overlay].
func (m *Mobile) Frozen() bool { return m.frozen || m.frozenOver }

// SetFrozen stops the mobile from walking and turning, or frees it. It is not saved. It neither
// ends a paralysis, nor is ended by one.
func (m *Mobile) SetFrozen(frozen bool) {
	if frozen != m.frozen {
		m.redraw()
		m.frozen = frozen
	}
}

// Flying reports whether the mobile is in the air, as a gargoyle can be. It is not saved.
func (m *Mobile) Flying() bool { return m.flying }

// SetFlying has the mobile take off or land. In the air it can cross what the client's files mark for that.
func (m *Mobile) SetFlying(flying bool) {
	if flying != m.flying {
		m.redraw()
		m.flying = flying
	}
}

// Poisoned reports whether the mobile's health bar is green. It is not saved.
func (m *Mobile) Poisoned() bool { return m.poisoned }

// SetPoisoned turns the mobile's health bar green, or back. What poison does is a rule for plugins.
func (m *Mobile) SetPoisoned(poisoned bool) {
	if poisoned != m.poisoned {
		m.kind.world.markMobile(m, link.Flags|link.Poison)
		m.poisoned = poisoned
	}
}

// Deleted reports whether the mobile has been deleted, or its [Deleted] event has begun.
func (m *Mobile) Deleted() bool { return m.dying || m.gone() }

// Delete removes the mobile and all that it wears for good, stops its timers,
// and disconnects its player. An item that it holds is bounced first.
func (m *Mobile) Delete() {
	if m.dying {
		return
	}
	m.dying = true
	m.Bounce()
	m.settle()
	EmitTo(m, Deleted{Entity: m, Cause: m.home().cause}, DeletedHook.OnDeleted)
	for len(m.worn) > 0 {
		m.worn[len(m.worn)-1].deleteNow()
	}
	if m.held != nil {
		m.held.item.deleteNow()
	}
	w := m.kind.world
	if c := m.client; c != nil {
		c.Disconnect("the character was deleted")
		c.detach()
	}
	m.setPresent(false)
	m.unlist()
	w.retire(m, m)
	if m.account != nil {
		m.account.characters[m.account.slotOf(m)] = nil
		w.named.remove(m)
	}
	unregister(&w.mobiles, m)
}
