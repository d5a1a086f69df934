package engine_test

import (
	"encoding/binary"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// The shards of these targets are strict: each run ends with World.Check and the
// audit, and fails on any panic that was contained.

func encode(v uo.Version, packets ...packet.Packet) (out []byte) {
	for _, p := range packets {
		out = p.Append(out, v)
	}
	return out
}

// pour writes data in pieces, and discards what comes back.
func (c *rawConn) pour(data []byte, piece uint8) {
	go func() { _, _ = io.Copy(io.Discard, c.conn) }()
	for size := 1 + int(piece)*4; len(data) > 0; data = data[min(size, len(data)):] {
		if _, err := c.conn.Write(data[:min(size, len(data))]); err != nil {
			return
		}
		synctest.Wait()
	}
}

// besideABystander runs fn, and checks that another player and their gold are none the worse.
func besideABystander(t *testing.T, fn func(*testing.T, *rig.Shard)) {
	configured(t, []string{"shard.expansion=uor", "save.interval=10s", "save.audit=0"}, func(t *testing.T, s *rig.Shard) {
		bruno := s.Join("Bruno")
		s.With(func(w *world.World) { s.Item(w, "gold", 100, bruno.Mobile.Feet()) })
		fn(t, s)
		time.Sleep(11 * time.Second)
		require.NoError(t, bruno.Sync(s.Context()))
		s.With(func(w *world.World) { require.Equal(t, 100, census(w)["gold"]) })
	})
}

// FuzzHandshake sends any bytes at all into a new connection.
func FuzzHandshake(f *testing.F) {
	seed, key := &packet.Seed{Seed: 1, Version: uo.Latest}, bytesOf{0, 0, 0, 1}
	login := encode(uo.Latest, &packet.AccountLogin{Account: "Anna", Password: "x"}, &packet.Ping{}, &packet.SelectShard{})
	sealed := make([]byte, len(login))
	crypt.Login(uo.Latest, 1).XORKeyStream(sealed, login)
	for _, opening := range [][]packet.Packet{
		{seed, bytesOf(login)}, {key, bytesOf(login)}, {seed, bytesOf(sealed)}, {key, bytesOf(sealed)},
		{key, &packet.GameLogin{Key: 1, Account: "Bruno", Password: rig.Password}}, {bytesOf("GET / HTTP/1.1\r\nHost: shard\r\n\r\n")},
	} {
		f.Add(encode(uo.Latest, opening...), uint8(0))
		f.Add(encode(uo.Latest, opening...), uint8(255))
	}
	f.Fuzz(func(t *testing.T, data []byte, piece uint8) {
		besideABystander(t, func(t *testing.T, s *rig.Shard) { dialRaw(t, s, "192.0.2.1").pour(data, piece) })
	})
}

// FuzzFramer sends any bytes at all, split anyhow, from the character screen on.
// The client is one of the versions at which packets change their lengths, or
// has announced none.
func FuzzFramer(f *testing.F) {
	versions := []uo.Version{0, uo.NewVersion(6, 0, 5, 0), uo.NewVersion(7, 0, 9, 0), uo.NewVersion(7, 0, 16, 0), uo.Latest}
	for i, v := range versions {
		script := []packet.Packet{&packet.DeleteCharacter{}, &packet.PlayCharacter{}, &packet.CreateCharacter{Name: "Anna"}}
		if v == 0 {
			v, script = uo.NewVersion(5, 0, 9, 1), []packet.Packet{script[2], &packet.VersionReply{Text: "5.0.9.1"}}
		}
		script = append(script, &packet.Step{}, &packet.Say{Text: "hi"}, &packet.Lift{Serial: 0x40000002}, &packet.Drop{Serial: 0x40000002}, &packet.Ping{})
		f.Add(encode(v, script...), uint8(i), uint8(i*i))
	}
	f.Fuzz(func(t *testing.T, data []byte, version, piece uint8) {
		besideABystander(t, func(t *testing.T, s *rig.Shard) {
			var opening packet.Packet = bytesOf{0, 0, 0, 1}
			if v := versions[int(version)%len(versions)]; v != 0 {
				opening = &packet.Seed{Seed: 1, Version: v}
			}
			c := dialRaw(t, s, "192.0.2.1")
			c.send(opening, &packet.AccountLogin{Account: "Anna", Password: "x"})
			c.next()
			c.send(&packet.SelectShard{})
			key := c.next().(*packet.Relay).Key

			c = dialRaw(t, s, "192.0.2.1")
			c.send(bytesOf(binary.BigEndian.AppendUint32(nil, key)), &packet.GameLogin{Key: key, Account: "Anna", Password: "x"})
			c.pour(data, piece)
		})
	})
}
