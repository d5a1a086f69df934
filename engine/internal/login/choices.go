package login

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// choices holds a client's request to what its screens allow. Whatever is beyond
// them gets a plain default, since the client has no way to show a refusal's cause.
func (g *Gate) choices(s *session, p *packet.CreateCharacter) world.Choices {
	a, city := s.account, g.cfg.Cities[0]
	if offered := g.citiesFor(s.conn.Version()); p.City < len(offered) {
		city = offered[p.City]
	}
	c := world.Choices{
		Name: characterName(p.Name, a.Access()), Race: p.Race, Female: p.Female,
		ShirtHue: dyedHue(p.ShirtHue), PantsHue: dyedHue(p.PantsHue),
		Str: 10, Dex: 10, Int: 10, Skills: startingSkills(p.Skills[:]),
		Map: city.On, At: city.At,
	}
	if !g.world.Expansion().HasRace(c.Race) {
		c.Race = uo.Human
	}
	if p.Profession != 0xFF { // which ClassicUO sends for a custom one
		c.Profession = int(p.Profession)
	}
	// Old clients' screens give 80 points, but their professions have up to 90.
	if min(p.Str, p.Dex, p.Int) >= 10 && max(p.Str, p.Dex, p.Int) <= 60 && p.Str+p.Dex+p.Int <= 90 {
		c.Str, c.Dex, c.Int = p.Str, p.Dex, p.Int
	}
	dress(&c, p.Appearance)
	return c
}

func characterName(name string, rank world.Access) string {
	name = strings.TrimSpace(name)
	valid, afterLetter := utf8.RuneCountInString(name) >= 2 && utf8.RuneCountInString(name) <= 16, false
	for _, r := range name {
		letter := unicode.IsLetter(r)
		valid = valid && (letter || afterLetter && strings.ContainsRune(" -.'", r))
		afterLetter = letter || r == '.' // as in "St. John"
	}
	if !valid || rank == world.AccessPlayer && world.PassesForStaff(name) {
		return "Generic Player"
	}
	return name
}

func startingSkills(chosen []packet.StartingSkill) map[uo.Skill]int {
	skills, total := map[uo.Skill]int{}, 0
	for _, s := range chosen {
		if s.Value == 0 {
			continue
		}
		if total += s.Value; s.Skill >= uo.SkillCount || s.Value > 50 || total > 120 || skills[s.Skill] != 0 {
			return map[uo.Skill]int{}
		}
		skills[s.Skill] = s.Value * 10
	}
	return skills
}

func dyedHue(h uo.Hue) uo.Hue { return min(max(h&0x3FFF, 2), 1001) }

// A span is a range of graphics or hues, with both its ends.
type span struct{ first, last uint16 }

func among[T ~uint16](v T, spans ...span) bool {
	return slices.ContainsFunc(spans, func(s span) bool { return s.first <= uint16(v) && uint16(v) <= s.last })
}

// dress gives the character the skin and hair that it asked for, if its race has them.
func dress(c *world.Choices, a packet.Appearance) {
	const partial = 0x8000 // a hue that colours only the grey of a picture
	// Elves and gargoyles pick from colours all over the client's table.
	anyHue := span{1, 3000}
	skin, hairHues := anyHue, anyHue
	var hair, beards []span
	switch c.Race {
	case uo.Human:
		skin, hairHues = span{1002, 1058}, span{1102, 1149}
		hair, beards = []span{{0x203B, 0x203D}, {0x2044, 0x204A}}, []span{{0x203E, 0x2041}, {0x204B, 0x204D}}
	case uo.Elf:
		hair = []span{{0x2FBF, 0x2FC2}, {0x2FCC, 0x2FD1}}
	case uo.Gargoyle:
		hair = []span{{0x4258, 0x4262}, {0x4273, 0x4275}, {0x42AA, 0x42AB}, {0x42B0, 0x42B1}}
		beards = []span{{0x42AD, 0x42B0}}
	}
	within := func(h uo.Hue, s span) uo.Hue { return min(max(h&0x3FFF, uo.Hue(s.first)), uo.Hue(s.last)) }
	c.Skin = within(a.Skin, skin) | partial
	if among(a.Hair, hair...) {
		c.Hair = world.Hair{Graphic: a.Hair, Hue: within(a.HairHue, hairHues)}
	}
	if among(a.Beard, beards...) && !c.Female {
		c.Beard = world.Hair{Graphic: a.Beard, Hue: within(a.BeardHue, hairHues)}
	}
}
