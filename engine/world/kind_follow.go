package world

import (
	"errors"
	"math"
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// KindChanged follows a change to an object's kind while the shard runs, as by the command
// reload. It goes to the object. It is for a plugin that keeps something which it took from the kind.
type KindChanged struct{ Of Object }

// KindChangedHook is a part that answers [KindChanged].
type KindChangedHook interface{ OnKindChanged(*KindChanged) }

// Rolled returns a number from least to most that is the mobile's own. It is the same each
// time for one mobile and one name, so it needs no saving and follows a change of the range.
// If most is not above least, it returns least.
func (m *Mobile) Rolled(name string, least, most int) int {
	if most <= least {
		return least
	}
	x := uint64(m.id)
	for i := range len(name) {
		x = (x ^ uint64(name[i])) * 0x100000001B3
	}
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9 // the finish of SplitMix64, as IDs are consecutive
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return least + int((x^x>>31)>>32*uint64(most-least+1)>>32)
}

// inborn returns the three stats and the maximum of hit points that the mobile's kind gives it.
func (m *Mobile) inborn() [4]uint16 {
	k := m.kind
	return [...]uint16{
		statValue(m.Rolled("str", k.Str, k.MaxStr)), statValue(m.Rolled("dex", k.Dex, k.MaxDex)), statValue(m.Rolled("int", k.Int, k.MaxInt)),
		uint16(clamp(m.Rolled("hits", k.hits, k.maxHits), 0, math.MaxUint16)),
	}
}

// asInborn has a bit for each of those values that no one has changed. A character's are all its own.
func (m *Mobile) asInborn() (bits uint8) {
	switch {
	case m.kind.unknown:
		return m.savedInborn
	case m.account != nil:
		return 0
	}
	now := [...]uint16{m.stats[0], m.stats[1], m.stats[2], m.vitals[uo.Hits].max}
	for i, value := range m.inborn() {
		if now[i] == value {
			bits |= 1 << i
		}
	}
	return bits
}

// takeInborn sets the values that have a bit to the kind's. A vital that was full stays so.
func (m *Mobile) takeInborn(bits uint8) {
	if bits&^m.asInborn() == 0 {
		return
	}
	var full [len(m.vitals)]bool
	for v := range uo.Vital(len(full)) {
		full[v] = m.Vital(v) == m.MaxVital(v)
	}
	inborn := m.inborn()
	for i, value := range slices.Backward(inborn[:]) {
		switch {
		case bits&(1<<i) == 0:
		case i == len(m.stats):
			m.SetMaxVital(uo.Hits, int(value))
		default:
			m.SetStat(uo.Stat(i), int(value))
		}
	}
	for v := range uo.Vital(len(full)) {
		if full[v] {
			m.SetVital(v, m.MaxVital(v))
		}
	}
}

// followKinds brings every instance to the current version of its kind, and returns how many had another.
// The world may go on during a pause.
func (w *World) followKinds(pause func()) (followed int) {
	const stride = 512
	looked := 0
	step := func(followedOne bool) {
		if looked++; followedOne {
			followed++
		}
		if followedOne || looked%stride == 0 {
			pause()
		}
	}
	for before := -1; followed != before; { // a pile that was split meanwhile has the old version too
		before = followed
		for it := range w.Items() {
			step(it.followKind())
		}
		for m := range w.Mobiles() {
			step(m.followKind())
		}
	}
	return followed
}

func (it *Item) followKind() bool {
	w, k := it.kind.world, it.kind.slot.current
	if k == it.kind {
		return false
	}
	if k.ID != it.kind.ID {
		w.touch(it)
	}
	w.markItem(it)
	countChange(it)
	addLoad(it.parent, load{weight: weight(it.amount) * (k.weight - it.kind.weight)})
	it.reshape(func() { it.kind = k })
	if _, grounded := it.parent.(*Map); grounded && (it.stamp == 0) != (it.deadline() == 0) {
		it.renewDecay()
	}
	it.InvalidateTooltip()
	k.welcome(it, k.ID, k.declare)
	return true
}

func (m *Mobile) followKind() bool {
	k, was := m.kind.slot.current, m.kind
	if k == was {
		return false
	}
	bits := m.asInborn()
	m.change(true, link.Flags|link.Regard)
	m.changeLooks(func() { m.kind = k })
	m.takeInborn(bits)
	m.InvalidateTooltip()
	if was.unknown && m.account == nil {
		m.setPresent(m.belongs())
		m.settle()
	}
	k.welcome(m, k.ID, k.declare)
	return true
}

// welcome gives an object the parts of its kind's new version, and tells the hooks.
func (o origin) welcome(to Object, kind string, declare func() []Part) {
	if to.Deleted() {
		return
	}
	if _, err := o.supplyParts(to, kind, declare); err != nil {
		o.world.Logger().Error("an object cannot have the parts of its kind", "object", to, "error", err)
	}
	EmitTo(to, KindChanged{Of: to}, KindChangedHook.OnKindChanged)
}

// supplyParts attaches the parts that a kind declares and an entity lacks. It returns the types of all that it declares.
func (o origin) supplyParts(e Entity, kind string, declare func() []Part) (types []*PartType, err error) {
	parts, err := o.declaredParts(e, kind, declare)
	for _, p := range parts {
		if types = append(types, p.PartType()); e.header().lacks(p.PartType()) {
			err = errors.Join(err, Attach(e, p))
		}
	}
	return types, err
}

func (e *entity) lacks(t *PartType) bool {
	return !e.keeps(t) && !slices.ContainsFunc(e.parts(), func(p Part) bool { return p.PartType() == t })
}
