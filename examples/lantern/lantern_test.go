package lantern_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/lantern"
	"github.com/uokit/uokit/examples/lantern/first"
)

func TestALanternBurns(t *testing.T) {
	s := shardtest.New(t, lantern.Plugin())
	anna := s.Join("Anna")
	lamp := anna.Give("lantern.brass", 1)
	anna.Use(lamp)
	require.Contains(t, anna.Tooltip(lamp), "Lit by Anna")

	s.Restart()
	anna = s.Join("Anna")
	s.Advance(time.Hour)
	require.Equal(t, "Your lantern goes out.", anna.Journal())
}

func TestALanternBurnsItsOilButNotWhileTheShardIsDown(t *testing.T) {
	s := shardtest.New(t, lantern.Plugin())
	anna := s.Join("Anna")
	lamp := anna.Give("lantern.brass", 1)
	require.Equal(t, "lantern\nWeight: 2 stones\nMinutes of oil: 15", anna.Tooltip(lamp))
	anna.Use(lamp)
	anna.Use(lamp)
	require.Equal(t, "It is lit already.", anna.Journal())
	require.Contains(t, anna.Tooltip(lamp), "Minutes of oil: 5\nLit by Anna")

	s.Advance(9 * time.Minute)
	s.Stop()
	s.Advance(7 * 24 * time.Hour)
	s.Start()
	anna = s.Join("Anna")
	s.Advance(59 * time.Second)
	require.Empty(t, anna.Journal())
	s.Advance(2 * time.Second)
	require.Equal(t, "Your lantern goes out.", anna.Journal())

	anna.Use(lamp)
	s.Advance(301 * time.Second)
	anna.Use(lamp)
	require.Equal(t, "Your lantern goes out.\nIt has no oil left.", anna.Journal())
}

func TestChargesFromTheFirstReleaseBecomeOil(t *testing.T) {
	s := shardtest.New(t, first.Plugin())
	lamp := s.Join("Anna").Give("lantern.brass", 1)
	s.Stop()
	s.Start(lantern.Plugin())
	require.Contains(t, s.Join("Anna").Tooltip(lamp), "Minutes of oil: 30")
}
