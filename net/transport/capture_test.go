package transport_test

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
)

// A recording is one connection's reads and writes, or its packets.
type recording struct{ fromClient, fromServer [][]byte }

func loadRecordings(t *testing.T, path string) (conns []recording) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	for line := range bytes.Lines(data) {
		var entry struct {
			Conn     int
			Dir, Hex string
		}
		require.NoError(t, json.Unmarshal(line, &entry))
		b, err := hex.DecodeString(entry.Hex)
		require.NoError(t, err)
		if entry.Conn > len(conns) {
			conns = append(conns, recording{})
		}
		if conn := &conns[entry.Conn-1]; entry.Dir == "c2s" {
			conn.fromClient = append(conn.fromClient, b)
		} else {
			conn.fromServer = append(conn.fromServer, b)
		}
	}
	return conns
}

func TestRecordingsOfARealClient(t *testing.T) {
	paths, err := filepath.Glob("../testdata/captures/*.packets.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".packets.jsonl")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			number, kind, _ := strings.Cut(filepath.Base(stem), "-")
			version, err := uo.ParseVersion(number)
			require.NoError(t, err)
			packets := loadRecordings(t, path)

			for i, raw := range loadRecordings(t, stem+".jsonl") {
				c := client{role: transport.Login, version: version, encrypt: kind == "encrypted"}
				if i%2 == 1 {
					c.role, c.seed = transport.Game, binary.BigEndian.Uint32(raw.fromClient[0])
				}
				checkServerSide(t, c, slices.Concat(raw.fromServer...), packets[i].fromServer)

				wire := slices.Concat(raw.fromClient...)
				if number == "2.0.0" && c.role == transport.Game {
					wire = wire[:4+20906] // the client corrupted its next write
				}
				replay(t, c, wire, len(wire), packets[i], raw)
				replay(t, c, wire, 1, packets[i], raw)
			}
		})
	}
}

func checkServerSide(t *testing.T, c client, wire []byte, want [][]byte) {
	var frames [][]byte
	for stream := c.decode(wire); len(stream) > 0; {
		n, err := packet.Split(stream, c.version)
		require.NoError(t, err)
		require.Positive(t, n)
		frames, stream = append(frames, stream[:n]), stream[n:]
	}
	require.Equal(t, want, frames)
}

// replay has a server receive the client's bytes, and send the server's packets.
func replay(t *testing.T, c client, wire []byte, piece int, packets, raw recording) {
	want := slices.Clone(packets.fromClient)
	for len(slices.Concat(want...)) > len(wire) {
		want = want[:len(want)-1]
	}
	require.Len(t, slices.Concat(want...), len(wire))

	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		var log journal
		r.on = func(e *transport.Event) {
			if e.Kind == transport.Opened && piece > 1 {
				e.Conn.Trace(log.logger())
			}
			if e.Conn.Role() == transport.Game {
				e.Conn.SetVersion(c.version)
			}
		}
		p := r.connect()
		p.write(wire, piece)
		require.Equal(t, want[1:], p.frames, "all but the seed")
		require.Equal(t, c.role, p.Role())
		require.Equal(t, c.encrypt, p.Encrypted())

		for _, frame := range packets.fromServer {
			p.Send(frame)
		}
		if piece > 1 {
			require.Equal(t, len(p.frames)+len(packets.fromServer), log.count("\n"), "one line of the trace for each packet")
		}
		p.Close(nil)
		require.Equal(t, c.decode(slices.Concat(raw.fromServer...)), c.decode(p.readAll()))
	})
}
