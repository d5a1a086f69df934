package client_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestActions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s server
		c := s.world(t)
		for _, err := range []error{
			c.Say("bank", 2), c.Speak(uo.SpeechYell, "hey"), c.Use(bag), c.Click(other), c.Lift(gold, 5), c.Drop(gold, home),
			c.DropOn(gold, bag), c.Equip(robe, uo.LayerRobe), c.SetWarMode(true), c.AskStatus(other), c.AskSkills(),
		} {
			require.NoError(t, err)
		}
		assert.Equal(t, []packet.Packet{
			&packet.Say{Hue: 0x2B2, Font: 3, Language: "ENU", Keywords: []uo.Keyword{2}, Text: "bank"},
			&packet.Say{Type: uo.SpeechYell, Hue: 0x2B2, Font: 3, Language: "ENU", Text: "hey"},
			&packet.Use{Serial: bag},
			&packet.Click{Serial: other},
			&packet.Lift{Serial: gold, Amount: 5},
			&packet.Drop{Serial: gold, At: home, Target: uo.NoSerial},
			&packet.Drop{Serial: gold, At: uo.Point{X: -1, Y: -1}, Target: bag},
			&packet.Equip{Serial: robe, Layer: uo.LayerRobe, Wearer: me},
			&packet.WarMode{On: true},
			&packet.StatusRequest{Query: packet.QueryStatus, Serial: other},
			&packet.StatusRequest{Query: packet.QuerySkills, Serial: me},
		}, s.received())
		assert.ErrorContains(t, c.Send(raw("")), "cannot be encoded")
	})
}

func TestWalking(t *testing.T) {
	bubble(t, "past the wrap", func(t *testing.T) {
		var s server
		c := s.world(t)
		for range 258 {
			require.NoError(t, c.Walk(t.Context(), uo.East))
		}
		assert.Equal(t, uo.Point{X: home.X + 257, Y: home.Y}, c.Self().At, "the first step is a turn")
		steps := s.received()
		assert.Equal(t, uint8(255), steps[255].(*packet.Step).Sequence)
		assert.Equal(t, uint8(1), steps[256].(*packet.Step).Sequence)
	})
	bubble(t, "five ahead", func(t *testing.T) {
		s := server{Dialer: client.Dialer{PingInterval: -1}, script: on[*packet.Step](func(*peer) {})}
		c := s.world(t)
		var walking sync.WaitGroup
		for range 6 {
			walking.Go(func() { assert.NoError(t, c.Step(t.Context(), uo.North)) })
		}
		assert.Len(t, s.received(), 5)
		s.push(&packet.StepAccepted{})
		assert.Len(t, s.received(), 1)
		walking.Wait()
	})
	bubble(t, "refused", func(t *testing.T) {
		c := (&server{script: on[*packet.Step](func(p *peer) { p.send(&packet.StepRefused{At: home}) })}).world(t)
		assert.ErrorIs(t, c.Walk(t.Context(), uo.North), client.ErrStepRefused)
	})
	bubble(t, "out of step", func(t *testing.T) {
		s := server{Dialer: client.Dialer{PingInterval: -1}}
		c := s.world(t)
		s.push(&packet.StepAccepted{Sequence: 9}, &packet.StepAccepted{Sequence: 10})
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		assert.ErrorContains(t, c.Step(ctx, uo.North), "resynchronise")
		assert.Equal(t, []packet.Packet{&packet.Resync{}}, s.received())
		s.push(&packet.PlacePlayer{Serial: me, At: home})
		assert.NoError(t, c.Walk(t.Context(), uo.North))
	})
}

func TestSync(t *testing.T) {
	bubble(t, "covers what came before", func(t *testing.T) {
		c := (&server{}).world(t)
		var syncing sync.WaitGroup
		for i := range 300 {
			syncing.Go(func() {
				text := "[" + uo.Serial(i).String() + "]"
				assert.NoError(t, c.Say(text))
				assert.NoError(t, c.Sync(t.Context()))
				c.View(func(p *client.Picture) { assert.True(t, p.Heard(text)) })
			})
		}
		syncing.Wait()
	})
	bubble(t, "waits for its own ping", func(t *testing.T) {
		c := (&server{script: on[*packet.Ping](func(p *peer) { p.send(&packet.Ping{}) })}).world(t)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		assert.ErrorIs(t, c.Sync(ctx), context.DeadlineExceeded)
	})
}

func TestKeepAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s server
		c := s.lobby(t)
		s.received()
		time.Sleep(150 * time.Second)
		assert.Len(t, s.received(), 2)
		require.NoError(t, c.Play(t.Context(), "Ann"))
		s.received()
		time.Sleep(10 * time.Second)
		assert.Len(t, s.received(), 10)
	})
}

func TestLogout(t *testing.T) {
	for name, flags := range map[string]uint32{"closing": 0, "asking": packet.ListLogoutHandshake} {
		bubble(t, name, func(t *testing.T) {
			s := server{flags: flags}
			c := s.world(t)
			require.NoError(t, c.Click(me))
			require.NoError(t, c.Logout(t.Context()))
			want := []packet.Packet{&packet.Click{Serial: me}}
			if flags != 0 {
				want = append(want, &packet.LogoutRequest{})
			}
			assert.Equal(t, want, s.received())
			assert.ErrorIs(t, c.Click(me), client.ErrClosed)
			assert.ErrorIs(t, c.Sync(t.Context()), client.ErrClosed)
		})
	}
}

func TestHangUpInTheWorld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := (&server{script: on[*packet.Click](last(&packet.Message{Text: "Goodbye"}))}).world(t)
		require.NoError(t, c.Err())
		require.NoError(t, c.Click(me))
		<-c.Done()
		assert.NoError(t, c.Wait(t.Context(), func(p *client.Picture) bool { return p.Heard("Goodbye") }))
		assert.ErrorIs(t, c.Wait(t.Context(), func(*client.Picture) bool { return false }), client.ErrDisconnected)
		assert.NoError(t, c.Close())
	})
}

func TestServerThatStopsReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := server{script: on[*packet.Click](func(*peer) { <-t.Context().Done() })}
		c := s.world(t)
		require.NoError(t, c.Click(me))
		var err error
		for n := 0; err == nil && n < 100; n++ {
			err = c.Send(raw(strings.Repeat("\x73", 1<<16)))
		}
		assert.ErrorContains(t, err, "queue is full")
		s.push(&packet.WorldLight{Level: 9})
		c.View(func(p *client.Picture) { assert.Equal(t, 9, p.Light, "it still reads") })
		assert.NoError(t, c.Close())
	})
}

func TestBlocksNeedNotMatchFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seen []string
		s := server{Dialer: client.Dialer{OnFrame: func(frame []byte) { seen = append(seen, string(frame)) }}}
		s.world(t)
		seen = nil
		for _, b := range huffman.Append(huffman.Append(nil, []byte("\x4F\x01\xFE\x00")), []byte("\x04!\x4F\x02")) {
			_, err := s.game.Write([]byte{b})
			require.NoError(t, err)
		}
		synctest.Wait()
		assert.Equal(t, []string{"\x4F\x01", "\xFE\x00\x04!", "\x4F\x02"}, seen)
	})
}

func TestFaultsInTheWorld(t *testing.T) {
	vendor := func(layers ...uo.Layer) *packet.ShowMobile {
		show := shown(other, home)
		for i, layer := range layers {
			show.Equipment = append(show.Equipment, packet.Equipment{Serial: bag + uo.Serial(i), Layer: layer})
		}
		return show
	}
	longTooltip := "\xD6\x04\x0B" + strings.Repeat("\x00", 12) + "\x00\x00\x00\x01\x03\xF2" + strings.Repeat("a\x00", 505) + "\x00\x00\x00\x00"
	for want, packets := range map[string][]packet.Packet{
		"declares 0 bytes":        {raw("\xAE\x00\x00")},
		"packet.Message 0xAE":     {raw("\xAE\x00\x04\x00")},
		"two items on layer 0x16": {vendor(uo.LayerRobe, uo.LayerShoes, uo.LayerRobe)},
		"lacks a container":       {vendor(uo.LayerVendorStock), &packet.OpenContainer{Serial: other, Gump: packet.ShopGump}},
		"gump layout":             {&packet.CompressedGump{Layout: packet.Block{Size: 5, Data: []byte("junk")}}},
		"tooltip arguments":       {raw(longTooltip)},
	} {
		bubble(t, want, func(t *testing.T) {
			var s server
			c := s.world(t)
			s.push(packets...)
			err := c.Wait(t.Context(), func(*client.Picture) bool { return true })
			assert.ErrorIs(t, err, client.ErrProtocol)
			assert.ErrorContains(t, err, want)
			assert.Equal(t, err, c.Say("hello"))
			assert.Equal(t, err, c.Close())
		})
	}
}
