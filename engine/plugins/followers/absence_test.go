package followers_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/shardtest"
)

func TestFollowersLeaveAndReturnWithTheirMaster(t *testing.T) {
	for name, leave := range map[string]func(*shardtest.Shard, *shardtest.Player){
		"logout": func(s *shardtest.Shard, p *shardtest.Player) { p.Quit(); s.Advance(10 * time.Minute) },
		"crash":  func(s *shardtest.Shard, _ *shardtest.Player) { s.Crash(); s.Start() },
	} {
		t.Run(name, func(t *testing.T) {
			s := shardtest.New(t, beasts())
			anna := s.Join("Anna")
			dog, stabled := s.NewMobile("dog", anna.Near(7, 0)), s.NewMobile("dog", anna.Near(1, 0))
			require.NoError(t, followers.SetMaster(dog, anna.Mobile))
			require.NoError(t, followers.SetMaster(stabled, anna.Mobile))
			followers.Park(stabled)
			leave(s, anna)
			require.False(t, s.Mobile(dog).InWorld())

			s.Restart()
			anna = s.Join("Anna")
			require.Equal(t, []bool{true, false}, []bool{s.Mobile(dog).InWorld(), s.Mobile(stabled).InWorld()})
			require.Equal(t, anna.Near(7, 0), s.Mobile(dog).Feet())
		})
	}
}

func TestAReleasedCreatureLeavesAfterThreeDaysUnlessItIsTamed(t *testing.T) {
	s := shardtest.New(t, beasts())
	anna := s.Join("Anna")
	stray, lucky := s.NewMobile("dog", anna.Near(1, 0)), s.NewMobile("dog", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(stray, anna.Mobile))
	require.NoError(t, followers.SetMaster(lucky, anna.Mobile))
	s.Restart()
	s.Mobile(anna.Mobile).Delete()
	require.True(t, s.Mobile(stray).InWorld())
	require.NoError(t, followers.SetMaster(s.Mobile(lucky), s.Join("Bert").Mobile))
	s.Advance(71 * time.Hour)
	s.Restart()
	require.NotNil(t, s.Mobile(stray))
	s.Advance(2 * time.Hour)
	require.Nil(t, s.Mobile(stray))
	require.NotNil(t, s.Mobile(lucky))
}
