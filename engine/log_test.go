package engine_test

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/pipes"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
)

// A pausedOutput takes nothing until it is resumed, as a Windows console does while text is selected.
type pausedOutput struct {
	resumed chan struct{}
	text    bytes.Buffer
}

func (o *pausedOutput) Write(p []byte) (int, error) {
	<-o.resumed
	return o.text.Write(p)
}

func TestTheLoopNeverWaitsForTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &pausedOutput{resumed: make(chan struct{})}
		s, err := engine.New(engine.Config{Logger: slog.New(slog.NewJSONHandler(out, nil)), Listeners: []net.Listener{pipes.Listen()}}, rig.Content())
		require.NoError(t, err)
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		running.Go(func() { require.NoError(t, s.Run(ctx)) })
		<-s.Ready()
		synctest.Wait()

		const lines = 12_000
		require.NoError(t, s.Do(ctx, func(w *world.World) error {
			m, list := must(w.NewMobile("person", w.Map("Felucca"), rig.Start)), []int{1}
			w.Logger().Info("first", "who", m, "list", list)
			m.SetName("renamed")
			list[0] = 2
			for range lines - 1 {
				w.Logger().Info("more")
			}
			return nil
		}))
		require.EqualValues(t, lines-10_000, s.Stats().LogDropped)
		close(out.resumed)
		stop()
		running.Wait()

		var first struct {
			Who  string
			List []int
		}
		require.NoError(t, json.Unmarshal([]byte(strings.Split(out.text.String(), "\n")[1]), &first))
		require.Contains(t, first.Who, "a person", "a value is read when it is logged")
		require.Equal(t, []int{1}, first.List)
		require.Equal(t, 10_000-1, strings.Count(out.text.String(), `"more"`))
		require.Regexp(t, `were dropped.*"count":200\d`, out.text.String())
	})
}
