package flask

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/uo"
)

func TestAFlaskHealsTwiceAndFillsAgain(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), Plugin())
	anna := s.Join("Anna")
	anna.Mobile.SetStat(uo.Str, 50)
	anna.Mobile.SetVital(uo.Hits, 1)

	flask := anna.Give("flask.healing", 1)
	for range 3 {
		anna.Use(flask)
	}
	require.Equal(t, 21, anna.Mobile.Vital(uo.Hits))
	require.Contains(t, anna.Journal(), "The flask is empty.")

	s.Restart()
	anna = s.Join("Anna")
	require.Contains(t, anna.Tooltip(flask), "Sips: 0")
	s.Advance(61 * time.Minute)
	require.Contains(t, anna.Tooltip(flask), "Sips: 2")
}
