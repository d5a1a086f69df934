package clientfiles

import (
	"strings"
	"unicode"

	"github.com/uokit/uokit/net/uo"
)

// skillNames are an installation's own names for skills, folded.
type skillNames map[string]uo.Skill

// readSkillNames reads skills.mul, in which a shard may have renamed some. It returns
// as many as it can, since a name that is then missed gets a note of its own.
func readSkillNames(ds folders) skillNames {
	index, err := ds.open("skills.idx", "the index of skills.mul")
	if err != nil {
		return nil
	}
	defer index.release()
	data, err := ds.open("skills.mul", "the names of skills")
	if err != nil {
		return nil
	}
	defer data.release()
	const longest = 256
	names, skill := skillNames{}, uo.Skill(0)
	for n := 0; n < len(index.data)/indexSize && skill < uo.SkillCount; n++ {
		e := extentAt(index.data, n)
		if e.length == 0 {
			continue // which the client does not count
		}
		if record, ok := section(data.data, e.offset, min(e.length, longest)); ok {
			names[foldName(paddedName(record[1:]))] = skill // the first byte says whether it has a button
		}
		skill++
	}
	return names
}

// find knows a skill by the installation's name, by its English one, or by one that
// clients and other servers use for it.
func (own skillNames) find(name string) (uo.Skill, bool) {
	name = foldName(name)
	if skill, ok := own[name]; ok {
		return skill, true
	}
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
