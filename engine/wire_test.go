package engine_test

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A rawConn sends what no well-behaved client would.
type rawConn struct {
	t        *testing.T
	conn     net.Conn
	inflate  *huffman.Decoder // on a game connection
	received []byte
}

// bytesOf is a packet of any bytes at all.
type bytesOf []byte

func (b bytesOf) Append(buf []byte, _ uo.Version) []byte { return append(buf, b...) }

func dialRaw(t *testing.T, s *rig.Shard, from string) *rawConn {
	conn, err := s.DialFrom(from)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return &rawConn{t: t, conn: conn}
}

func (c *rawConn) send(packets ...packet.Packet) {
	var out []byte
	for _, p := range packets {
		out = p.Append(out, uo.Latest)
	}
	_, err := c.conn.Write(out)
	require.NoError(c.t, err)
}

// next returns the next packet, or nil once the shard has hung up.
func (c *rawConn) next() packet.Packet {
	for buf := make([]byte, 4096); ; {
		n, err := packet.Split(c.received, uo.Latest)
		require.NoError(c.t, err)
		if n > 0 {
			p, err := packet.DecodeFromServer(c.received[:n], uo.Latest)
			require.NoError(c.t, err)
			c.received = c.received[n:]
			return p
		}
		if n, err = c.conn.Read(buf); err != nil {
			require.ErrorIs(c.t, err, io.EOF)
			return nil
		}
		if c.inflate != nil {
			c.received = c.inflate.Append(c.received, buf[:n])
		} else {
			c.received = append(c.received, buf[:n]...)
		}
	}
}

func toShardList(t *testing.T, s *rig.Shard, account string) *rawConn {
	c := dialRaw(t, s, "127.0.0.1")
	c.send(&packet.Seed{Seed: 1, Version: uo.Latest}, &packet.AccountLogin{Account: account, Password: rig.Password})
	require.IsType(t, &packet.ShardList{}, c.next())
	return c
}

func relayOf(t *testing.T, s *rig.Shard, account string) *packet.Relay {
	c := toShardList(t, s, account)
	c.send(&packet.SelectShard{}, &packet.Ping{})
	relay := c.next().(*packet.Relay)
	require.Nil(t, c.next(), "nothing may follow the relay")
	return relay
}

// redeem opens a game connection, and returns it if it gets the character list.
func redeem(t *testing.T, s *rig.Shard, from string, key uint32, account, password string) *rawConn {
	c := dialRaw(t, s, from)
	c.inflate = new(huffman.Decoder)
	c.send(bytesOf(binary.BigEndian.AppendUint32(nil, key)), &packet.GameLogin{Key: key, Account: account, Password: password})
	if _, refused := c.next().(*packet.LoginRefused); refused {
		require.Nil(t, c.next())
		return nil
	}
	require.IsType(t, &packet.CharacterList{}, c.next())
	return c
}

func toCharacterList(t *testing.T, s *rig.Shard, account string) *rawConn {
	return redeem(t, s, "127.0.0.1", relayOf(t, s, account).Key, account, rig.Password)
}

func TestARelayKeyWorksOnceForItsAccountAndAddress(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		s.Join("Bruno")
		key := relayOf(t, s, "Anna").Key
		require.Nil(t, redeem(t, s, "127.0.0.1", key+1, "Anna", rig.Password))
		require.Nil(t, redeem(t, s, "127.0.0.2", key, "Anna", rig.Password))
		require.Nil(t, redeem(t, s, "127.0.0.1", key, "Bruno", rig.Password))
		require.Nil(t, redeem(t, s, "127.0.0.1", key, "Anna", "guess"))
		require.NotNil(t, redeem(t, s, "127.0.0.1", key, "ANNA", rig.Password))
		require.Nil(t, redeem(t, s, "127.0.0.1", key, "Anna", rig.Password))

		key = relayOf(t, s, "Anna").Key
		time.Sleep(2*time.Minute + time.Second)
		require.Nil(t, redeem(t, s, "127.0.0.1", key, "Anna", rig.Password))
	})
}

func TestRelayKeysDoNotFollowTheSeededRandomSource(t *testing.T) {
	keys := map[uint32]bool{}
	for range 3 {
		rig.Test(t, func(t *testing.T, s *rig.Shard) { keys[relayOf(t, s, "Anna").Key] = true })
	}
	require.Len(t, keys, 3)
}

func TestTheRelayCarriesThePublicAddress(t *testing.T) {
	for setting, want := range map[string]string{
		"": rig.Addr, "127.9.9.9:7777": "127.9.9.9:7777", "127.9.9.9": "127.9.9.9:2593", ":7777": "127.0.0.7:7777",
	} {
		configured(t, []string{"net.public_address=" + setting}, func(t *testing.T, s *rig.Shard) {
			require.Equal(t, netip.MustParseAddrPort(want), relayOf(t, s, "Anna").Addr)
		})
	}
}

func TestAPacketOutOfTurnClosesThatConnectionOnly(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		bystander := s.Join("Bruno")
		account, game := &packet.AccountLogin{Account: "Anna", Password: rig.Password}, &packet.GameLogin{Account: "Anna"}
		shard, step := &packet.SelectShard{}, &packet.Step{}
		create, play, remove := &packet.CreateCharacter{Name: "Anna"}, &packet.PlayCharacter{}, &packet.DeleteCharacter{}
		for _, p := range []packet.Packet{account, game, create, play, remove, step} {
			c := toShardList(t, s, "Anna")
			c.send(p)
			require.Nil(t, c.next())
		}
		for _, p := range []packet.Packet{account, game, shard, step, &packet.Lift{}, &packet.Say{Text: "hi"}} {
			c := toCharacterList(t, s, "Anna")
			c.send(p)
			require.Nil(t, c.next())
		}
		for _, p := range []packet.Packet{account, game, shard, create, play, remove, &packet.Seed{}} {
			anna := s.Join("Anna")
			require.NoError(t, anna.Send(p))
			<-anna.Done()
		}
		require.Contains(t, s.Log.String(), "sent packet 0x80 while playing")
		require.NoError(t, bystander.Walk(s.Context(), uo.South))
	})
}

func TestAnImpossibleOrMalformedPacketClosesThatConnectionOnly(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		bystander := s.Join("Bruno")
		for _, frame := range []bytesOf{{0xAD, 0, 0}, {0xAD, 0, 2}, {0xAD, 0xFF, 0xFF}, {0xAD, 0, 4, 0}} {
			anna := s.Join("Anna")
			require.NoError(t, anna.Send(frame))
			<-anna.Done()
		}
		require.NoError(t, bystander.Send(bytesOf{0xBF, 0, 5, 0x77, 0x77}), "one that is merely unknown is ignored")
		require.NoError(t, bystander.Walk(s.Context(), uo.South))
	})
}

func TestControlCharactersAreStrippedFromSpeechWhereverTheyStand(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		say := func(text string) bytesOf {
			return append(bytesOf{0x03, 0, byte(9 + len(text)), 0, 0, 0, 0, 3}, text+"\x00"...)
		}
		for _, text := range []string{"\x01one", "t\nw\to", "three\x7f", "four\x1b", "\x02\x03"} {
			require.NoError(t, anna.Send(say(text)))
		}
		bruno.See(func(pic *client.Picture) {
			var lines []string
			for _, line := range pic.Journal {
				lines = append(lines, line.Text)
			}
			require.Equal(t, []string{"one", "two", "three", "four"}, lines)
		})
	})
}

func TestAClientThatStopsReadingIsDroppedAndDelaysNoOne(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		stalled := toCharacterList(t, s, "Anna")
		stalled.send(&packet.CreateCharacter{Name: "Anna"})
		bruno, began := s.Join("Bruno"), time.Now()
		const lines = 150
		for i := range lines {
			s.With(func(*world.World) { bruno.Mobile.Say(string(rune('一'+i)) + strings.Repeat("界", 4000)) })
			synctest.Wait()
		}
		bruno.See(func(pic *client.Picture) {
			require.Len(t, pic.Journal, lines)
			for i, line := range pic.Journal {
				require.Equal(t, rune('一'+i), []rune(line.Text)[0])
			}
			require.Empty(t, pic.Mobiles())
		})
		require.Zero(t, time.Since(began))
		require.Contains(t, s.Log.String(), "the client is not reading its output")
	})
}

type dance struct{ steps uint8 }

func (p *dance) layout(c *packet.Codec) {
	c.Begin(0xBF)
	c.Tag16(0x7001)
	packet.Uint8(c, &p.steps)
}

func (p *dance) Decode(frame []byte, v uo.Version) error {
	c := packet.Decoding(frame, v)
	p.layout(&c)
	return c.Err()
}

func TestAPluginHandlesItsOwnPacketsAndReplacesStockOnes(t *testing.T) {
	ballroom := plugin("ballroom", func(s *engine.Setup) {
		engine.HandlePacket(s, packet.ID{Code: 0xBF, Sub: 0x7001}, func(c *world.Client, p *dance) {
			c.Mobile().Tell(strings.Repeat("hop ", int(p.steps)))
		})
		engine.HandlePacket(s, packet.ID{Code: 0x72}, func(c *world.Client, _ *packet.WarMode) { c.Mobile().Tell("No fighting.") })
	})
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		require.NoError(t, anna.Send(bytesOf{0xBF, 0, 6, 0x70, 0x01, 3}))
		require.NoError(t, anna.SetWarMode(true))
		require.True(t, anna.Heard("hop hop hop") && anna.Heard("No fighting."))
		anna.See(func(pic *client.Picture) { require.False(t, pic.WarMode) })
	}, ballroom)
}

func TestPluginsShareAPacketInTheirOrder(t *testing.T) {
	listener := func(name string, then func(*world.Client, *packet.WarMode)) engine.Plugin {
		return plugin(name, func(s *engine.Setup) {
			engine.HandlePacket(s, packet.ID{Code: 0x72}, func(c *world.Client, p *packet.WarMode) {
				c.Mobile().Tell(fmt.Sprint(name, " ", p.On))
				then(c, p)
			})
		})
	}
	heardLast := 0
	s := shardtest.New(t,
		listener("meddler", func(_ *world.Client, p *packet.WarMode) { p.On = false; panic("oops") }),
		listener("referee", func(c *world.Client, p *packet.WarMode) {
			if !p.On {
				c.Disconnect("no peace")
			}
		}),
		listener("last", func(*world.Client, *packet.WarMode) { heardLast++ }))
	anna := s.Join("Anna")
	anna.Send(&packet.WarMode{On: true})
	require.Equal(t, "meddler true\nreferee true\nlast true", anna.Journal())
	require.False(t, anna.Mobile.WarMode(), "the engine's own handler is replaced")
	anna.Send(&packet.WarMode{})
	require.Equal(t, 1, heardLast, "no one hears a client that has gone")
	require.Equal(t, 2, s.TakePanics())
}

// FuzzPlay sends any bytes at all from a player in a live world.
func FuzzPlay(f *testing.F) {
	const pack, shirt, gold = 0x40000000, 0x40000001, 0x40000004
	for _, script := range [][]packet.Packet{
		{&packet.Lift{Serial: gold, Amount: 3}, &packet.Drop{Serial: gold, Target: pack}, &packet.Use{Serial: pack}},
		{&packet.Lift{Serial: shirt}, &packet.Equip{Serial: shirt, Wearer: 1}, &packet.UnequipMacro{Layers: []uo.Layer{5}}, &packet.EquipMacro{Items: []uo.Serial{shirt}}},
		{&packet.Step{Direction: 4}, &packet.Resync{}, &packet.Say{Text: "hi", Keywords: []uo.Keyword{2}}, &packet.Click{Serial: 2}},
		{&packet.SetSkillLock{Skill: 3, Lock: 1}, &packet.SetStatLock{Stat: 1}, &packet.StatusRequest{Query: 4, Serial: 2}, &packet.NameRequest{Serial: 2}},
	} {
		var seed []byte
		for _, p := range script {
			seed = p.Append(seed, uo.Latest)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		rig.Test(t, func(t *testing.T, s *rig.Shard) {
			anna, bruno := s.Join("Anna"), s.Join("Bruno")
			s.With(func(w *world.World) { s.Item(w, "gold", 100, anna.Mobile.Feet()) })
			_ = anna.Send(bytesOf(data)) // which refuses an empty one
			synctest.Wait()
			require.NoError(t, bruno.Sync(s.Context()))
			s.With(func(w *world.World) { require.Equal(t, 100, census(w)["gold"]) })
		})
	})
}

// census adds up the amounts of each kind.
func census(w *world.World) map[string]int {
	totals := map[string]int{}
	for it := range w.Items() {
		totals[it.Kind().ID] += it.Amount()
	}
	return totals
}
