package catalog_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func TestALineIsSentAsItsClilocUnlessTheOwnerRewordsIt(t *testing.T) {
	s := open(t, "")
	anna := s.Join("Anna")
	anna.Mobile.Explain(world.ErrTooFar)
	sent := shardtest.Received[*packet.ClilocMessage](anna)
	require.EqualValues(t, 500446, sent[len(sent)-1].Cliloc)
	require.Contains(t, anna.Journal(), "That is too far away.", "a test reads it as the line")

	require.Contains(t, s.apply("[text]\n'That is too far away.' = 'Thou canst not reach it.'\n'You lock it.' = ''"), "Changed the wording")
	anna.Mobile.Explain(world.ErrTooFar)
	anna.Mobile.Tell("You lock it.")
	require.Equal(t, "Thou canst not reach it.\nYou lock it.", anna.Journal())
}

func TestEachPlayerReadsTheirOwnLanguage(t *testing.T) {
	s := open(t, `
[text]
"You lock it." = "Click."
[text.DEU]
"You make the {1}." = "Du fertigst: {1}."
"You lack the materials: {1} {2}." = "{2} fehlt: {1}."
"You must be near {1}." = "Du brauchst {1}."
"an anvil" = "einen Amboss"
"You cannot afford that." = "Zu teuer."`)
	anna, bert := s.Join("Anna"), s.Join("Bert")
	keeper := s.NewMobile("townsfolk.tailor", anna.Near(1, 0))
	anna.Send(&packet.Language{Code: "DEU"})
	anna.Journal()
	bert.Journal()
	for line, want := range map[string]string{
		"You make the katana.":                    "Du fertigst: katana.",
		"You make the {1} {2}.":                   "Du fertigst: {1} {2}.",
		"You make the katana. It is exceptional.": "You make the katana. It is exceptional.",
		"You lack the materials: 8 iron ingot.":   "iron ingot fehlt: 8.",
		"You must be near an anvil.":              "Du brauchst einen Amboss.",
		"You lock it.":                            "Click.",
	} {
		anna.Mobile.Tell(line)
		require.Equal(t, want, anna.Journal())
	}
	keeper.Say("You cannot afford that.")
	require.Contains(t, anna.Journal(), "Zu teuer.")
	require.Contains(t, bert.Journal(), "You cannot afford that.")
	bert.Say("You cannot afford that.")
	require.Contains(t, anna.Journal(), "You cannot afford that.", "what a player says stays as it is")
}

func TestTheListOfLinesIsAFileThatLoads(t *testing.T) {
	lines, _ := run(t, folder(), "content", "lines")
	require.Greater(t, strings.Count(lines, "\n"), 300)
	out, _ := run(t, folder(strings.ReplaceAll(lines, `= ""`, `= "x"`)+`"You lok it." = "x"`), "content", "check")
	require.Contains(t, out, `no plugin lists the line "You lok it."; did you mean "You lock it."?`)
	require.Contains(t, out, "Warnings: 1.")
}
