package clientfiles_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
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
		"as it is":                  text,
		"CRLF":                      replace("\n", "\r\n"),
		"CR":                        replace("\n", "\r"),
		"no last newline":           strings.TrimSpace(text),
		"spaces":                    replace("\t", "  "),
		"comments":                  replace("\n", "# End\n; Begin\n// End\n"),
		"other case":                replace("Begin", "BEGIN", "End", "end", "Skill", "SKILL", "Animal Lore", "animallore", "Str", "STR", "Category", "category"),
		"UTF-8, BOM":                encode(unicode.UTF8BOM),
		"Windows-1252 in a comment": "# caf\xe9\n" + text,
		"UTF-16LE":                  encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":                  encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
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

func TestWhatAClientSkipsIsSkippedWithANote(t *testing.T) {
	const block = "Begin\nName A\nDesc 1\nSkill Magery 50\n"
	mage := clientfiles.Profession{ID: 1, Name: "A", TrueName: "A", Skills: []clientfiles.ProfessionSkill{{uo.Magery, 50}}}
	for text, want := range map[string]string{
		block:                                     "line 1: expected an End for this Begin",
		block + "Begin\nType Category\nEnd":       "line 1: expected an End for this Begin",
		block + "End\nEnd":                        `line 6: expected a Begin, not "end"`,
		"Professions\n" + block + "End":           `line 1: expected a Begin, not "professions"`,
		block + "End\nBegin\nName B\nEnd":         "line 6: expected a Desc after this Begin",
		block + "NameId one\nEnd":                 `line 5: expected a whole number, not "one"`,
		block + "DescId\nEnd":                     "line 5: expected a whole number",
		block + "Desc 1 mage\nEnd":                `line 5: expected nothing after the number, not "mage"`,
		block + "Skill Juggling 50\nEnd":          `line 5: expected the name of a skill, not "Juggling"`,
		block + "Skill Hiding\nEnd":               "line 5: expected a name and a value for the skill",
		block + "Stat Str 50.5\nEnd":              `line 5: expected a whole number, not "50.5"`,
		block + "Stat Luck 5\nEnd":                `line 5: expected Str, Dex or Int, not "Luck"`,
		block + "Name \xc9crivain\nEnd":           "line 5: expected UTF-8: save the file as UTF-8",
		block + "E\x00n\x00d\x00\nEnd":            "line 5: expected UTF-8: save the file as UTF-8",
		block + "Hue 5\nEnd":                      `line 5: expected Name, TrueName, NameId, Desc, DescId, Type, Skill, Stat, TopLevel, Gump, Children or End, not "hue"`,
		strings.Repeat("?\n", 25) + block + "End": `line 20: expected a Begin, not "?"; and 5 more`,
	} {
		got, err := clientfiles.ParseProfessions(strings.NewReader(text))
		mage.Skipped = 50 * strings.Count(text, "Juggling")
		assert.Equal(t, []clientfiles.Profession{mage}, got, text)
		assert.ErrorAs(t, err, new(*clientfiles.SkippedError), text)
		assert.ErrorContains(t, err, want)
	}
	_, err := clientfiles.ParseProfessions(strings.NewReader(""))
	assert.Equal(t, &clientfiles.SkippedError{Notes: []string{"expected a profession between a Begin line and an End line"}}, err)
}

func TestProfessionsThatCannotBeRead(t *testing.T) {
	_, err := clientfiles.ParseProfessions(strings.NewReader(strings.Repeat("\n", 2<<20)))
	assert.EqualError(t, err, "expected at most 1048576 bytes of text")
	_, err = clientfiles.ParseProfessions(iotest.ErrReader(io.ErrClosedPipe))
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

func TestSkillsAreKnownByTheInstallationsNames(t *testing.T) {
	f := complete(t, false)
	f.Files["Prof.txt"] = []byte("Begin\nName A\nDesc 1\nSkill \"Sea Faring\" 50\nSkill Magery 40\nEnd")
	got, err := open(t, f.Write(t)).Professions()
	require.NoError(t, err)
	assert.Equal(t, []clientfiles.ProfessionSkill{{uo.Anatomy, 50}, {uo.Magery, 40}}, got[0].Skills)
}
