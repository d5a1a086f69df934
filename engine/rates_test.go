package engine_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// heldFor returns how long a player's packets so far wait to be handled.
func heldFor(t *testing.T, s *rig.Shard, p *rig.Player) time.Duration {
	began := time.Now()
	require.NoError(t, p.Sync(s.Context()))
	return time.Since(began)
}

func TestNoRecordedClientIsEverHeld(t *testing.T) {
	paths, err := filepath.Glob("../net/testdata/captures/*.packets.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		version, _, _ := strings.Cut(filepath.Base(path), "-")
		lines, replayed := string(must(os.ReadFile(path))), 0
		configured(t, []string{"shard.expansion=uor"}, func(t *testing.T, s *rig.Shard) {
			p, began := s.JoinAs(client.Dialer{Version: must(uo.ParseVersion(version))}, "Anna"), time.Now()
			for line := range strings.Lines(lines) {
				var sent struct {
					Dir, ID, Hex string
					Ms           int
				}
				require.NoError(t, json.Unmarshal([]byte(line), &sent))
				ofLogin := slices.Contains([]string{"seed", "0xEF", "0x80", "0xA0", "0x91", "0x00", "0xF8", "0x5D", "0x83", "0x01"}, sent.ID)
				if sent.Dir == "c2s" && !ofLogin {
					time.Sleep(time.Until(began.Add(time.Duration(sent.Ms) * time.Millisecond)))
					require.NoError(t, p.Send(bytesOf(must(hex.DecodeString(sent.Hex)))))
					require.Zero(t, heldFor(t, s, p), "%s: %s", path, line)
					replayed++
				}
			}
		})
		require.Positive(t, replayed, path)
	}
}

// A client asks for the name and status of each mobile that appears, and tells
// of each that goes. It asks for tooltips 15 at a time.
func TestAClientInACrowdIsNeverHeld(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		p := s.Join("Anna")
		meet := func(mobiles int) {
			for i := range uo.Serial(mobiles) {
				for _, query := range []packet.Packet{
					&packet.Click{Serial: 9 + i}, &packet.StatusRequest{Query: packet.QueryStatus, Serial: 9 + i},
					&packet.CloseStatus{Serial: 9 + i}, &packet.TooltipRequest{Serials: make([]uo.Serial, 15)},
				} {
					require.NoError(t, p.Send(query))
				}
			}
			require.Zero(t, heldFor(t, s, p))
		}
		const across = 2*world.ViewRange + 1
		meet(across * across) // one on every tile in view
		for range 200 {       // and a new row of them at each step of a gallop
			time.Sleep(100 * time.Millisecond)
			meet(across)
		}
	})
}

func TestPacketsThatComeTooFastWaitInOrder(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		var gold *world.Item
		s.With(func(w *world.World) { gold = s.Item(w, "gold", 5, anna.Mobile.Feet()) })
		var said []string
		for i := range 160 {
			said = append(said, fmt.Sprint("line ", i))
			require.NoError(t, anna.Say(said[i]))
		}
		require.NoError(t, anna.Lift(gold.Serial(), 5))
		require.NoError(t, anna.Step(s.Context(), uo.South))
		require.Zero(t, heldFor(t, s, bruno))
		require.InDelta(t, 3, heldFor(t, s, anna).Seconds(), 0.02, "100 at once, and 60 at 20 a second")

		anna.See(func(pic *client.Picture) {
			var heard []string
			for _, line := range pic.Journal {
				heard = append(heard, line.Text)
			}
			require.Equal(t, said, heard)
		})
		s.With(func(*world.World) {
			require.Equal(t, gold, anna.Mobile.Held())
			require.Equal(t, rig.Near(0, 1), anna.Mobile.Position())
		})
	})
}

func TestEachKindHasItsOwnRate(t *testing.T) {
	for setting, p := range map[string]packet.Packet{
		"step_rate": &packet.Step{}, "speech_rate": &packet.Say{Text: "hi"}, "query_rate": &packet.Click{}, "action_rate": &packet.Use{},
	} {
		for rate, want := range map[string]float64{"10": 2, "0": 0} {
			configured(t, []string{"limits.burst=1s", "limits." + setting + "=" + rate}, func(t *testing.T, s *rig.Shard) {
				anna := s.JoinAs(client.Dialer{PingInterval: -1}, "Anna")
				time.Sleep(time.Minute)
				for range 30 {
					require.NoError(t, anna.Send(p))
				}
				require.InDelta(t, want, heldFor(t, s, anna).Seconds(), 0.15, setting)
			})
		}
	}
}

func TestAClientThatKeepsOnIsDisconnected(t *testing.T) {
	for want, p := range map[string]packet.Packet{
		"it sends speech faster than 20 a second":    &packet.Say{Text: strings.Repeat("spam", 30)},
		"it sends queries faster than 2000 a second": &packet.TooltipRequest{Serials: make([]uo.Serial, 500)},
	} {
		rig.Test(t, func(t *testing.T, s *rig.Shard) {
			anna := s.Join("Anna")
			for range 500 {
				_ = anna.Send(p) // which fails once she is disconnected
			}
			synctest.Wait()
			require.ErrorIs(t, anna.Err(), client.ErrDisconnected)
			require.Contains(t, s.Log.String(), want)
		})
	}
}

func TestNoHeldPacketIsHandledAfterAKick(t *testing.T) {
	wars := 0
	referee := plugin("referee", func(s *engine.Setup) {
		engine.HandlePacket(s, packet.ID{Code: 0x72}, func(c *world.Client, _ *packet.WarMode) { wars++; c.Disconnect("no fighting") })
	})
	configured(t, []string{"limits.speech_rate=1"}, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		for range 6 {
			require.NoError(t, anna.Say("hi"))
		}
		require.NoError(t, anna.Send(bytesOf{0x72, 1, 0, 0x32, 0, 0x72, 1, 0, 0x32, 0}))
		<-anna.Done()
		s.With(func(*world.World) { require.Equal(t, 1, wars) })
	}, referee)
}
