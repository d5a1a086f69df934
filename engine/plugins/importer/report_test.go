package importer_test

import (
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
