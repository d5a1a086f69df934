package murders_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func counts(short, long int) murders.Counts { return murders.Counts{Short: short, Long: long} }

func TestARepeatedReportIsIgnoredForTenMinutes(t *testing.T) {
	s := shardtest.New(t, murders.Plugin())
	cain, abel, seth := s.Join("Cain").Mobile, s.Join("Abel").Mobile, s.Join("Seth").Mobile
	require.True(t, murders.Report(cain, abel))
	require.True(t, murders.Report(cain, seth))
	require.False(t, murders.Report(cain, cain))
	s.Advance(9 * time.Minute)
	s.Restart()
	cain, abel = s.Mobile(cain), s.Mobile(abel)
	require.False(t, murders.Report(cain, abel))
	s.Advance(61 * time.Second)
	require.True(t, murders.Report(cain, abel))
	require.Equal(t, counts(3, 3), murders.Of(cain))
	require.Empty(t, world.Parts(abel))
}

func TestCountsFallWithTimePlayed(t *testing.T) {
	s := shardtest.New(t, murders.Plugin())
	cain := s.Join("Cain")
	murders.Set(cain.Mobile, counts(2, 5))
	require.True(t, murders.IsMurderer(cain.Mobile))
	s.Advance(3*time.Hour + 2*time.Minute)
	cain.Quit()
	s.Advance(100 * time.Hour)
	s.Join("Cain")
	s.Advance(2*time.Hour + time.Minute)
	s.Restart()

	var heard []murders.Counts
	world.On(s.World(), func(e *murders.CountsChanged) { heard = append(heard, murders.Of(e.Mobile)) })
	m := s.Join("Cain").Mobile
	s.Advance(3*time.Hour - 3*time.Minute - 5*time.Second)
	require.Empty(t, heard)
	s.Advance(10 * time.Second)
	require.Equal(t, counts(1, 5), murders.Of(m))
	s.Advance(32 * time.Hour)
	require.Equal(t, []murders.Counts{counts(1, 5), counts(0, 5), counts(0, 4)}, heard)
	require.False(t, murders.IsMurderer(m))
}

func TestANewMurderStartsTheDecayOver(t *testing.T) {
	s := shardtest.Options{Set: []string{"murders.short_term=8m", "murders.long_term=40m"}}.New(t, murders.Plugin())
	cain, abel := s.Join("Cain").Mobile, s.Join("Abel").Mobile
	murders.Set(cain, counts(1, 1))
	s.Advance(7 * time.Minute)
	murders.Report(cain, abel)
	s.Advance(7 * time.Minute)
	require.Equal(t, counts(2, 2), murders.Of(cain))
	s.Advance(74 * time.Minute)
	require.Zero(t, murders.Of(cain))
	require.Empty(t, world.Parts(cain), "an empty record is dropped")
}

func TestCountsOutlastABootWithoutThePlugin(t *testing.T) {
	s := shardtest.New(t, murders.Plugin())
	murders.Set(s.Join("Cain").Mobile, counts(-1, 7))
	s.Stop()
	s.Start(engine.Plugin{Name: "other"})
	cain := s.Join("Cain").Mobile
	require.False(t, murders.Report(cain, s.Join("Abel").Mobile))
	require.False(t, murders.IsMurderer(cain))
	s.Stop()
	s.Start(murders.Plugin())
	require.Equal(t, counts(0, 7), murders.Of(s.Mobile(cain)))
}

func TestStaffSetCountsAndPlayersConsiderThem(t *testing.T) {
	s := shardtest.New(t, murders.Plugin())
	cain := s.Join("Cain")
	gm := s.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
	peer := s.JoinAs(shardtest.Login{Name: "Gail", Access: world.AccessGameMaster})
	gm.Say("[murders Cain 1 2")
	gm.Say("[murders Gail 1 2")
	require.Zero(t, murders.Of(peer.Mobile))
	cain.Say("i must consider my sins")
	require.Contains(t, cain.Journal(), "Short-term murders: 1. Long-term murders: 2.")
}
