package transport_test

import (
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/transport"
)

const (
	ms       = time.Millisecond
	patience = 16 * ms
)

// A watcher is a plain game client that reads all the time.
type watcher struct {
	*peer
	writes chan []byte
}

func (r *rig) watch() watcher {
	w := watcher{r.logIn(plainGame), make(chan []byte, 100)}
	go func() {
		for buf := make([]byte, 1<<16); ; {
			n, err := w.pipe.Read(buf)
			if err != nil {
				return
			}
			w.writes <- plainGame.decode(buf[:n])
		}
	}()
	return w
}

func (w watcher) show(frame []byte) { w.SendCompressed(huffman.Append(nil, frame)) }

// got returns the writes since the last call.
func (w watcher) got() (writes [][]byte) {
	for synctest.Wait(); len(w.writes) > 0; {
		writes = append(writes, <-w.writes)
	}
	return writes
}

func oneWrite(frames ...[]byte) [][]byte { return [][]byte{slices.Concat(frames...)} }

func TestWhatIsWatchedWaitsFromItsFirstPacket(t *testing.T) {
	for _, origin := range []time.Duration{0, math.MaxInt64 - 9*ms} {
		overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
			early, late := r.watch(), r.watch()
			early.show(sized(4))
			next, ok := r.FlushDue(origin, patience)
			require.True(t, ok)
			require.Equal(t, 15*ms, next)

			early.show(sized(5))
			late.show(sized(5))
			next, _ = r.FlushDue(origin+10*ms, patience)
			require.Equal(t, 5*ms, next)
			require.Empty(t, early.got())

			next, _ = r.FlushDue(origin+15*ms, patience)
			require.Equal(t, 10*ms, next)
			require.Equal(t, oneWrite(sized(4), sized(5)), early.got())

			_, ok = r.FlushDue(origin+30*ms, 50*ms)
			require.True(t, ok)
			require.Empty(t, late.got())
			_, ok = r.FlushDue(origin+30*ms, patience)
			require.False(t, ok)
			require.Equal(t, oneWrite(sized(5)), late.got())
		})
	}
}

func TestWhatEndsAWaitEarly(t *testing.T) {
	for name, end := range map[string]func(w watcher) (also []byte){
		"an answer":     func(w watcher) []byte { w.Send(ping); return ping },
		"a full write":  func(w watcher) []byte { w.show(sized(5000)); return sized(5000) },
		"a close":       func(w watcher) []byte { w.Close(nil); return nil },
		"Flush":         func(w watcher) []byte { w.rig.Flush(); return nil },
		"Server.Close":  func(w watcher) []byte { _ = w.rig.Close(); return nil },
		"a clock reset": func(w watcher) []byte { w.rig.FlushDue(-time.Hour, patience); return nil },
		"input": func(w watcher) []byte {
			_, _ = w.pipe.Write(ping)
			synctest.Wait()
			w.rig.Poll(w.rig.handle)
			w.show(ping)
			return ping
		},
	} {
		overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
			w := r.watch()
			w.show(sized(4))
			r.FlushDue(0, patience)
			also := end(w)
			_, ok := r.FlushDue(ms, patience)
			require.False(t, ok, "%s leaves nothing to wake for", name)
			require.Equal(t, oneWrite(sized(4), also), w.got(), name)

			w.show(sized(6))
			r.FlushDue(2*ms, patience)
			r.FlushDue(15*ms, patience)
			require.Empty(t, w.got(), "after %s, the next has its own wait", name)
		})
	}
}

func TestWaitingDoesNotFillTheQueue(t *testing.T) {
	overPipes(t, transport.Config{MaxOutput: 1000}, func(t *testing.T, r *rig) {
		w := r.watch()
		for range 100 {
			w.show(sized(100))
			r.FlushDue(0, patience)
			w.got()
		}
		r.settle()
		require.False(t, w.closed)
	})
}
