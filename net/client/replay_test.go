package client_test

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

type record struct {
	Conn         int
	Dir, ID, Hex string
	bytes        []byte
}

// firstSession returns the records of a capture's first login, and its version.
func firstSession(t *testing.T, file string) (records []record, v uo.Version) {
	data, err := os.ReadFile("../testdata/captures/" + file)
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var r record
		require.NoError(t, json.Unmarshal([]byte(line), &r))
		r.bytes, err = hex.DecodeString(r.Hex)
		require.NoError(t, err)
		if r.Conn <= 2 && r.ID != "seed" {
			records = append(records, r)
		}
	}
	number, _, _ := strings.Cut(file, "-")
	v, err = uo.ParseVersion(number)
	require.NoError(t, err)
	return records, v
}

var captures = []string{
	"2.0.0-encrypted", "2.0.3-encrypted", "5.0.9.1-plain", "5.0.9.1-encrypted",
	"7.0.102.3-plain", "7.0.102.3-encrypted", "7.0.102.3-admin",
}

// The recorded server's wire bytes take a client into the world.
func TestReplayOfWireBytes(t *testing.T) {
	for _, name := range captures {
		bubble(t, name, func(t *testing.T) {
			wire, v := firstSession(t, name+".jsonl")
			frames, _ := firstSession(t, name+".packets.jsonl")
			var want, seen []string
			for _, r := range frames {
				if r.Dir == "s2c" {
					want = append(want, r.Hex)
				}
			}
			conns := make(chan net.Conn, 2)
			dialer := client.Dialer{
				Version: v, Encrypted: strings.HasSuffix(name, "encrypted"),
				OnFrame: func(frame []byte) { seen = append(seen, hex.EncodeToString(frame)) },
				Dial: func(context.Context, string) (net.Conn, error) {
					near, far := net.Pipe()
					go func() { _, _ = io.Copy(io.Discard, far) }()
					conns <- far
					return near, nil
				},
			}
			played := make(chan *client.Client, 1)
			go func() {
				c, err := dialer.Login(t.Context(), loginAddr, "ann", "secret")
				if assert.NoError(t, err) {
					assert.NoError(t, c.Wait(t.Context(), func(p *client.Picture) bool { return p.InWorld }))
				}
				played <- c
			}()
			for number := 1; number <= 2; number++ {
				conn := <-conns
				for _, r := range wire {
					if r.Conn == number && r.Dir == "s2c" {
						synctest.Wait()
						_, err := conn.Write(r.bytes)
						require.NoError(t, err)
					}
				}
			}
			synctest.Wait()
			require.NoError(t, (<-played).Close())
			assert.Equal(t, want, seen)
		})
	}
}

// replay feeds both sides of a capture to a picture, and checks it against what
// the real client did next.
func replay(t *testing.T, name string) *client.Picture {
	records, v := firstSession(t, name+".packets.jsonl")
	p := client.NewPicture(v)
	for _, r := range records {
		if r.Dir == "s2c" {
			_, err := p.Receive(r.bytes)
			require.NoError(t, err)
			continue
		}
		sent, err := packet.DecodeFromClient(r.bytes, v)
		require.NoError(t, err)
		switch sent := sent.(type) {
		case *packet.Step:
			next, ok := p.NextStep(sent.Direction)
			require.True(t, ok)
			require.Equal(t, *sent, next)
		case *packet.Lift:
			_, ok := p.Item(sent.Serial)
			require.True(t, ok, "the real client saw %v", sent.Serial)
		case *packet.TargetReply:
			if self := p.Self(); sent.Serial == self.Serial {
				require.Zero(t, sent.At.Distance(self.At))
			}
		}
		p.Sent(sent)
	}
	assert.True(t, p.InWorld)
	assert.Zero(t, p.Resyncs)
	return p
}

func TestReplayOfPackets(t *testing.T) {
	for _, name := range captures {
		t.Run(name, func(t *testing.T) {
			p := replay(t, name)
			if name != "7.0.102.3-encrypted" && !strings.HasSuffix(name, "plain") {
				return
			}
			assert.Equal(t, 18, p.ViewRange)
			assert.Len(t, p.Skills, uo.SkillCount)
			assert.True(t, p.Heard("grüß dich 世界"))
			assert.Len(t, p.Mobiles(), 2, "a banker and a provisioner")
			assert.Empty(t, p.Ground())
			backpack, _ := p.Worn(p.Self().Serial, uo.LayerBackpack)
			assert.True(t, backpack.Open)
			assert.True(t, slices.ContainsFunc(p.Contents(backpack.Serial), func(item client.Item) bool {
				return item.Graphic == 0xEED && item.Amount > 1
			}), "gold")
		})
	}
}
