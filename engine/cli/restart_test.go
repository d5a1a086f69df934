package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

func TestARestartRunsANewShardOnTheSameSave(t *testing.T) {
	var accounts []int
	h := newHome(t, engine.Plugin{
		Name: "again",
		Configure: func(s *engine.Setup) error {
			shard := s.Shard()
			if len(accounts) == 0 {
				world.Provide(s.World(), shard)
			}
			engine.HandleCommand(s, engine.Command{Name: "halt"}, func(c *engine.Call, _ *engine.NoArgs) error {
				if _, first := world.Service[*engine.Shard](c.World); first {
					shard.Restart()
				} else {
					shard.Stop()
				}
				return nil
			})
			return nil
		},
		Start: func(w *world.World) error {
			accounts = append(accounts, w.Counts().Accounts)
			_, err := w.NewAccount(strings.Repeat("a", len(accounts)))
			return err
		},
	})
	h.stdin = strings.Repeat("halt\n", 1000) // the first shard may take several before it stops
	require.Contains(t, h.run(0, "--listen", "127.0.0.1:0"), "restarting")
	require.Equal(t, []int{0, 1}, accounts)
}
