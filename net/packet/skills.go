package packet

import "github.com/uokit/uokit/net/uo"

// The kinds of skill packet.
const (
	allSkills       = 0x00
	allSkillsCapped = 0x02
	oneSkillCapped  = 0xDF
	oneSkill        = 0xFF
)

// Skills lists the player's skills, or updates one.
//
// From the server: 0x3A.
type Skills struct {
	Single bool // only the first entry is sent, and the skills window stays shut
	Skills []SkillValue
}

func (p *Skills) layout(c *Codec) {
	c.Begin(0x3A)
	kind := p.kind(c.version)
	Uint8(c, &kind)
	switch kind {
	case allSkills, allSkillsCapped:
		for i := 0; more(c, &p.Skills, i, 2); i++ {
			p.Skills[i].layout(c, 1, kind == allSkillsCapped)
		}
	case oneSkill, oneSkillCapped:
		set(c, &p.Single, true)
		if !more(c, &p.Skills, 0, 0) {
			c.fail(ErrShort, "no skill")
			return
		}
		p.Skills[0].layout(c, 0, kind == oneSkillCapped)
	default:
		c.Reject("no such kind of skill list")
	}
}

func (p *Skills) kind(v uo.Version) uint8 {
	switch capped := v >= uo.SinceTooltips; {
	case p.Single && capped:
		return oneSkillCapped
	case p.Single:
		return oneSkill
	case capped:
		return allSkillsCapped
	}
	return allSkills
}

// A SkillValue is an entry of [Skills]. Its numbers are in tenths of a point.
type SkillValue struct {
	Skill uo.Skill
	Value int // with bonuses
	Base  int
	Lock  uo.Lock
	Cap   int // from 4.0.0a
}

// layout is the entry in a packet that numbers the skills from first.
func (p *SkillValue) layout(c *Codec, first int64, capped bool) {
	number := int64(p.Skill) + first
	if Uint16(c, &number); c.decoding {
		store(c, &p.Skill, number-first)
	}
	Uint16(c, &p.Value)
	Uint16(c, &p.Base)
	Uint8(c, &p.Lock)
	if capped {
		Uint16(c, &p.Cap)
	}
}

// SetSkillLock chooses which way a skill may change.
//
// From the client: 0x3A.
type SetSkillLock struct {
	Skill uo.Skill
	Lock  uo.Lock
}

func (p *SetSkillLock) layout(c *Codec) {
	c.Begin(0x3A)
	Uint16(c, &p.Skill)
	Uint8(c, &p.Lock)
}

// UseSkill uses a skill from the list or a macro.
//
// From the client: 0x12/24.
type UseSkill struct {
	Skill uo.Skill
}

func (p *UseSkill) layout(c *Codec) {
	c.sub(0x12, 0x24)
	decimal(c, &p.Skill)
	c.tail(" 0\x00")
}

// UseSkillOn uses a skill on a target, without a cursor.
//
// From the client: 0xBF/2E.
type UseSkillOn struct {
	Skill  uo.Skill
	Target uo.Serial
}

func (p *UseSkillOn) layout(c *Codec) {
	c.extended(0x2E)
	Uint16(c, &p.Skill)
	Uint32(c, &p.Target)
}
