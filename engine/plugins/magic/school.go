package magic

import (
	"cmp"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Magery is the ID of the stock school.
const Magery = "magery"

// A School is a body of spells with a skill and a book of its own. Give a kind of item the
// trait [Book] for its book, and name the school in each [Spell].
type School struct {
	ID    string
	Skill uo.Skill // that its spells are cast with
	Power uo.Skill // that strengthens their damage; default Skill
	// First is the client's number for the first page of its book, such as [packet.FirstNecromancySpell].
	First packet.Spell
	// Macro is the book that a client's macro asks for, such as [packet.SchoolNecromancy].
	Macro packet.School
	// Scroll is the picture of the first page's scroll, which the others follow. The default is one picture for all.
	Scroll uo.Graphic
}

// AddSchool declares a school, or replaces that of its ID. It must come before the school's spells.
func AddSchool(s *engine.Setup, school School) {
	school.Power = cmp.Or(school.Power, school.Skill)
	stateOf(s.World()).schools[school.ID] = school
	catalog.Names(s, "school", school.ID)
	skills.Hint(s, school.Skill, "Cast a spell from a spellbook or a scroll.")
}

func magery() School {
	return School{ID: Magery, Skill: uo.Magery, Power: uo.EvaluatingIntelligence, First: packet.FirstMagerySpell, Macro: packet.SchoolMagery, Scroll: 0x1F2D}
}

// pages is how many a book has at most.
const pages = 64

// page returns where a spell is in its school's book, and false if it is in none.
func (st *state) page(sp Spell) (page int, ok bool) {
	page = int(sp.Number) - int(st.schools[sp.School].First)
	return page, sp.Number != 0 && page >= 0 && page < pages
}
