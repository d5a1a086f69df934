package world

import (
	"math"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// A vital is computed when it is read, so regeneration needs no timer.
type vital struct {
	value uint16 // as of since
	max   uint16 // zero: its stat
	pace  time.Duration
	since Time // zero unless it is rising
}

func statValue(n int) uint16 { return uint16(clamp(n, 1, math.MaxUint16)) }

// Stat returns the mobile's strength, dexterity or intelligence, with what its [Overlay] adds.
func (m *Mobile) Stat(s uo.Stat) int {
	if m.overlay == nil {
		return m.BaseStat(s)
	}
	return int(statValue(m.BaseStat(s) + m.overlay.stats[s]))
}

// BaseStat returns a stat as it is saved, without any blessing or curse.
func (m *Mobile) BaseStat(s uo.Stat) int { return int(m.stats[s]) }

func vitalOf(s uo.Stat) uo.Vital {
	return [...]uo.Vital{uo.Str: uo.Hits, uo.Dex: uo.Stamina, uo.Int: uo.Mana}[s]
}

// SetStat changes what [Mobile.BaseStat] returns, within 1 to 65,535.
func (m *Mobile) SetStat(s uo.Stat, value int) {
	if m.change(statValue(value) != m.stats[s], link.Stats) {
		m.adjust(vitalOf(s), func(*vital) { m.stats[s] = statValue(value) })
	}
}

// StatLock returns the way that the player wants a stat to change.
func (m *Mobile) StatLock(s uo.Stat) uo.Lock { return m.locks[s] }

// SetStatLock changes the lock of a stat.
func (m *Mobile) SetStatLock(s uo.Stat, lock uo.Lock) {
	if m.change(lock != m.locks[s] && lock <= uo.Locked, link.Locks) {
		m.locks[s] = lock
	}
}

// Vital returns the mobile's hit points, mana or stamina.
func (m *Mobile) Vital(v uo.Vital) int {
	value, _ := m.reckon(v)
	return value
}

// SetVital changes a vital, within zero and its maximum. The world attaches no
// meaning to zero: death and fatigue are rules for plugins.
func (m *Mobile) SetVital(v uo.Vital, value int) {
	if value = clamp(value, 0, m.MaxVital(v)); value != m.Vital(v) {
		m.adjust(v, func(x *vital) { x.value = uint16(value) })
	}
}

// MaxVital returns the maximum of a vital. Unless it is set, it is strength for
// hit points, intelligence for mana and dexterity for stamina.
func (m *Mobile) MaxVital(v uo.Vital) int {
	if set := m.vitals[v].max; set != 0 {
		return int(set)
	}
	return m.Stat([...]uo.Stat{uo.Hits: uo.Str, uo.Mana: uo.Int, uo.Stamina: uo.Dex}[v])
}

// SetMaxVital fixes the maximum of a vital. Zero has it follow its stat again.
func (m *Mobile) SetMaxVital(v uo.Vital, most int) {
	if set := uint16(clamp(most, 0, math.MaxUint16)); set != m.vitals[v].max {
		m.adjust(v, func(x *vital) { x.max = set })
	}
}

// SetRegeneration has a vital gain one point each time that pace of world time
// has passed. Zero, the default, stops it. It costs nothing while no player watches.
func (m *Mobile) SetRegeneration(v uo.Vital, pace time.Duration) {
	if pace = max(pace, 0); pace != m.vitals[v].pace {
		m.adjust(v, func(x *vital) { x.pace, x.since = pace, m.kind.world.Now() })
	}
}

// reckon returns a vital's value, and when it gained its latest point. That is
// now for a vital that is not rising.
func (m *Mobile) reckon(v uo.Vital) (value int, since Time) {
	x, most, now := &m.vitals[v], m.MaxVital(v), m.kind.world.Now()
	if x.pace <= 0 {
		return min(int(x.value), most), now
	}
	gained := max(now.Sub(x.since), 0) / x.pace
	if int64(gained) >= int64(most-int(x.value)) {
		return most, now
	}
	return int(x.value) + int(gained), x.since.Add(gained * x.pace)
}

// adjust brings a vital up to date around a change to it or to its maximum.
func (m *Mobile) adjust(v uo.Vital, edit func(*vital)) {
	if !m.change(true, link.Hits<<v) {
		return
	}
	x := &m.vitals[v]
	value, since := m.reckon(v)
	x.value, x.since = uint16(value), since
	edit(x)
	most := uint16(m.MaxVital(v))
	if x.value = min(x.value, most); x.value == most || x.pace == 0 {
		x.since = 0
	}
}

// nextGain returns how long it is until a vital gains a point, and false if it will not.
func (m *Mobile) nextGain(v uo.Vital) (time.Duration, bool) {
	value, since := m.reckon(v)
	pace := m.vitals[v].pace
	return since.Add(pace).Sub(m.kind.world.Now()), pace > 0 && value < m.MaxVital(v)
}
