package clientfiles_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

func TestProfessionsAsEditorsSaveThem(t *testing.T) {
	want := []clientfiles.Profession{{
		ID: 12, Name: "Path Finder", TrueName: "Pathfinder", NameText: 1070001, Description: 1070002,
		Str: 30, Dex: 40, Int: 10,
		Skills: []clientfiles.ProfessionSkill{{uo.Tracking, 50}, {uo.AnimalLore, 50}, {uo.Camping, 0}},
	}, {
		ID: 3, Name: "Écrivain", TrueName: "Scribe", Str: 10, Dex: 10, Int: 60,
		Skills: []clientfiles.ProfessionSkill{{uo.EvaluatingIntelligence, 50}, {uo.Inscription, 50}},
	}}
	text := string(read(t, "testdata", "professions.txt"))
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	encode := func(e encoding.Encoding) string {
		_, blocks, _ := strings.Cut(text, "\n") // so that a mark comes right before Begin
		encoded, err := e.NewEncoder().String(blocks)
		require.NoError(t, err)
		return encoded
	}
	for name, variant := range map[string]string{
		"as it is":         text,
		"CRLF":             replace("\n", "\r\n"),
		"CR":               replace("\n", "\r"),
		"no last newline":  strings.TrimSpace(text),
		"spaces":           replace("\t", "  "),
		"comments":         replace("\n", "# End\n; Begin\n// End\n"),
		"other case":       replace("Begin", "BEGIN", "End", "end", "Skill", "SKILL", "Animal Lore", "animallore", "Str", "STR", "Category", "category"),
		"UTF-8, BOM":       encode(unicode.UTF8BOM),
		"Windows-1252":     encode(charmap.Windows1252),
		"UTF-16LE":         encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":         encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16LE, no BOM": encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-16BE, no BOM": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
	} {
		got, err := clientfiles.ParseProfessions(strings.NewReader(variant))
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestEverySkillIsKnownByItsName(t *testing.T) {
	for skill := range uo.Skill(uo.SkillCount) {
		got, err := clientfiles.ParseProfessions(strings.NewReader("Begin\nName A\nDesc 1\nSkill " + skill.String() + " 5\nEnd"))
		require.NoError(t, err)
		assert.Equal(t, []clientfiles.Profession{{ID: 1, Name: "A", TrueName: "A", Skills: []clientfiles.ProfessionSkill{{skill, 5}}}}, got)
	}
}

func TestMistakesInProfessionsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "expected a profession",
		"\nBegin\nName A":           "line 2: expected an End",
		"Begin\nBegin":              "line 2: expected an End for the Begin on line 1",
		"Name A\nEnd":               "line 2: expected a Begin",
		"Begin\nName A\nEnd":        "line 3: expected a Name and a Desc",
		"Begin\nDesc one":           `line 2: expected a whole number, not "one"`,
		"Begin\nSkill Juggling 50":  `line 2: expected the name of a skill, not "Juggling"`,
		"Begin\nSkill Magery":       "line 2: expected a name and a value",
		"Begin\nSkill Magery 50.5":  `line 2: expected a whole number, not "50.5"`,
		"Begin\nSkill Magery 50,5":  `line 2: expected the name of a skill, not "Magery 50"`,
		"Begin\nSkil Magery 50":     `line 2: expected Name, TrueName, NameId, Desc, DescId, Type, Skill, Stat, TopLevel, Gump, Children or End, not "skil"`,
		"Begin\nStat Luck 5":        `line 2: expected Str, Dex or Int, not "Luck"`,
		strings.Repeat("\n", 2<<20): "expected at most",
	} {
		_, err := clientfiles.ParseProfessions(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
	_, err := clientfiles.ParseProfessions(iotest.ErrReader(io.ErrClosedPipe))
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}
