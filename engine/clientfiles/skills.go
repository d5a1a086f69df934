package clientfiles

import (
	"strings"
	"unicode"

	"github.com/uokit/uokit/net/uo"
)

// skillNamed finds a skill by its English name, or by one that clients and
// other servers use for it.
func skillNamed(name string) (uo.Skill, bool) {
	name = foldName(name)
	for skill := range uo.Skill(uo.SkillCount) {
		if foldName(skill.String()) == name {
			return skill, true
		}
	}
	skill, ok := map[string]uo.Skill{
		"itemid":               uo.ItemIdentification,
		"parry":                uo.Parrying,
		"blacksmith":           uo.Blacksmithy,
		"blacksmithing":        uo.Blacksmithy,
		"bowcraft":             uo.Fletching,
		"bowcraftfletching":    uo.Fletching,
		"detecthidden":         uo.DetectingHidden,
		"enticement":           uo.Discordance,
		"evalint":              uo.EvaluatingIntelligence,
		"evaluateintelligence": uo.EvaluatingIntelligence,
		"forensics":            uo.ForensicEvaluation,
		"inscribe":             uo.Inscription,
		"magicresist":          uo.ResistingSpells,
		"musicanship":          uo.Musicianship,
		"tasteid":              uo.TasteIdentification,
		"swords":               uo.Swordsmanship,
		"macing":               uo.MaceFighting,
		"disarm":               uo.RemoveTrap,
	}[name]
	return skill, ok
}

// foldName keeps the letters and digits of a name, in lower case.
func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
