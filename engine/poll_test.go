package engine_test

import (
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

const textPoll, compactPoll = "\x7F\x00\x00\x01\xF1\x00\x04\xFF", "\x01\x02\x03\x04\xF1\x00\x04\xFE"

// poll returns all that the shard sends before it hangs up.
func poll(t *testing.T, s *rig.Shard, from, request string) string {
	conn := dialRaw(t, s, from).conn
	_, _ = io.WriteString(conn, request) // which fails if the firewall has closed the connection
	answer, err := io.ReadAll(conn)
	require.NoError(t, err)
	return string(answer)
}

func TestAListOfShardsIsToldTheStatus(t *testing.T) {
	configured(t, []string{"shard.name=Avalon, Clients=9"}, func(t *testing.T, s *rig.Shard) {
		time.Sleep(2 * time.Hour)
		s.Join("Anna")
		toCharacterList(t, s, "Bruno")
		s.With(func(w *world.World) { s.Person(w, 1, 0) })
		require.Equal(t, "uokit, Name=Avalon Clients9, Age=2, Clients=1, Items=3, Chars=2, Mem=0K, Ver=2\x00", poll(t, s, "192.0.2.1", textPoll))
		require.Equal(t, []byte{0x51, 0, 27, 0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 0, 2, 0, 0, 0x1C, 0x20, 26: 0}, []byte(poll(t, s, "192.0.2.1", compactPoll)))
	})
}

func TestAPollCountsNeitherStaffNorThoseWhoHaveLeft(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		expect := func(want string) {
			synctest.Wait()
			require.Contains(t, poll(t, s, "127.0.0.1", textPoll), want)
		}
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		expect("Clients=2,")
		s.With(func(w *world.World) { w.Account("Bruno").SetAccess(world.AccessCounselor) })
		require.NoError(t, bruno.Send(&packet.Ping{}))
		expect("Clients=1,")
		bruno.Quit()
		s.Join("Bruno")
		expect("Clients=1,")
		anna.Quit()
		expect("Clients=0,")
	})
}

func TestPollsCountAsConnectionAttempts(t *testing.T) {
	configured(t, []string{"firewall.attempts=2"}, func(t *testing.T, s *rig.Shard) {
		for _, answered := range []bool{true, true, false} {
			require.Equal(t, answered, poll(t, s, "192.0.2.1", textPoll) != "")
		}
	})
}
