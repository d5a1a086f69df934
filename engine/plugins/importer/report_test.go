package importer_test

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
)

func TestANoteHasEachPlaceThatItHoldsFor(t *testing.T) {
	files := fstest.MapFS{"Felucca/yard.cfg": {Data: []byte("Gibbet 0x1A01\n1502 1600 0\n1504 1600 0\n")}}
	report, err := importer.Import(t.Context(), shardtest.New(t, standard.Plugin()).World(), importer.Options{FS: files, Paths: []string{"Felucca"}})
	require.NoError(t, err)
	require.Equal(t, []importer.Note{{
		Class: importer.Placeholder, Text: `the decoration "gibbet"`,
		Places: []importer.Place{{File: "Felucca/yard.cfg", Line: 2}, {File: "Felucca/yard.cfg", Line: 3}},
	}}, report.Notes)
}

func TestTheReportAsJSONCountsPlaceholdersByEntry(t *testing.T) {
	report := run(t, shardtest.New(t, standard.Plugin()), oneFile("a.json",
		`[{"map": "Felucca", "location": [5, 5, 0], "entries": [{"name": "Rat"}, {"name": "Snark"}, {"name": "snark"}]}]`))
	text, err := json.Marshal(report)
	require.NoError(t, err)
	require.JSONEq(t, `{
		"records": [
			{"sort": "ModernUO spawner entries", "read": 3, "new": 3, "repeated": 0, "skipped": 0, "placeholders": 2},
			{"sort": "ModernUO spawners", "read": 1, "new": 1, "repeated": 0, "skipped": 0, "placeholders": 0}
		],
		"notes": [{"class": "placeholder", "text": "the spawn \"snark\"", "count": 2, "places": ["a.json:1"]}]
	}`, string(text))
}
