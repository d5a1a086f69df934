package world

import (
	"cmp"
	"math"
	"slices"

	"github.com/uokit/uokit/net/uo"
)

// A SkillLevel is how far a mobile has come in one skill. Values are in tenths:
// a grandmaster has 1000.
type SkillLevel struct {
	Value int
	Bonus int // that its [Overlay] adds to Value for now
	Cap   int // 1000 unless it is set
	Lock  uo.Lock
}

// A skill is a level that differs from the default. A mobile's are sorted by id.
type skill struct {
	id         uo.Skill
	lock       uo.Lock
	value, cap uint16
}

const defaultSkillCap = 1000

func (m *Mobile) findSkill(s uo.Skill) (int, bool) {
	return slices.BinarySearchFunc(m.skills, s, func(have skill, id uo.Skill) int { return cmp.Compare(have.id, id) })
}

// Skill returns the mobile's level in a skill.
func (m *Mobile) Skill(s uo.Skill) SkillLevel {
	level := SkillLevel{Cap: defaultSkillCap}
	if i, ok := m.findSkill(s); ok {
		have := m.skills[i]
		level = SkillLevel{Value: int(have.value), Cap: int(have.cap), Lock: have.lock}
	}
	if m.overlay != nil {
		level.Bonus = m.overlay.skills[s]
	}
	return level
}

// SetSkill changes the value of a skill, in tenths. Holding it to its cap is a
// rule for plugins.
func (m *Mobile) SetSkill(s uo.Skill, tenths int) {
	m.editSkill(s, func(level *skill) { level.value = uint16(clamp(tenths, 0, math.MaxUint16)) })
}

// SetSkillCap changes the cap of a skill, in tenths.
func (m *Mobile) SetSkillCap(s uo.Skill, tenths int) {
	m.editSkill(s, func(level *skill) { level.cap = uint16(clamp(tenths, 0, math.MaxUint16)) })
}

// SetSkillLock changes the way that the player wants a skill to go.
func (m *Mobile) SetSkillLock(s uo.Skill, lock uo.Lock) {
	if lock <= uo.Locked {
		m.editSkill(s, func(level *skill) { level.lock = lock })
	}
}

func (m *Mobile) editSkill(s uo.Skill, edit func(*skill)) {
	i, listed := m.findSkill(s)
	old := skill{id: s, cap: defaultSkillCap}
	if listed {
		old = m.skills[i]
	}
	level := old
	edit(&level)
	if !m.change(level != old && s < uo.SkillCount, 0) {
		return
	}
	if listed {
		m.skills[i] = level
	} else {
		m.skills = slices.Insert(m.skills, i, level)
	}
	if m.client != nil {
		m.client.outlet.ShowSkill(s)
	}
}
