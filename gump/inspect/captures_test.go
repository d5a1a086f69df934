package inspect_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An exchange is a recorded gump and its reply, which may be nil.
type exchange struct {
	gump  packet.Gump
	reply *packet.GumpReply
}

func recorded(tb testing.TB) (all []*exchange) {
	paths, err := filepath.Glob("../../net/testdata/captures/*.packets.jsonl")
	require.NoError(tb, err)
	for _, path := range paths {
		number, _, _ := strings.Cut(filepath.Base(path), "-")
		version, err := uo.ParseVersion(number)
		require.NoError(tb, err)
		data, err := os.ReadFile(path)
		require.NoError(tb, err)
		open := map[uo.Serial]*exchange{}
		for line := range bytes.Lines(data) {
			var record struct{ ID, Hex string }
			require.NoError(tb, json.Unmarshal(line, &record))
			frame, err := hex.DecodeString(record.Hex)
			require.NoError(tb, err)
			e := &exchange{}
			switch record.ID {
			case "0xB0":
				require.NoError(tb, e.gump.Decode(frame, version))
			case "0xDD":
				var p packet.CompressedGump
				require.NoError(tb, p.Decode(frame, version))
				e.gump, err = p.Unpack()
				require.NoError(tb, err)
			case "0xB1":
				var p packet.GumpReply
				require.NoError(tb, p.Decode(frame, version))
				require.Contains(tb, open, p.Serial)
				open[p.Serial].reply = &p
				continue
			default:
				continue
			}
			all, open[e.gump.Serial] = append(all, e), e
		}
	}
	return all
}

func TestRecordedGumpsParseAndTheirRepliesValidate(t *testing.T) {
	all := recorded(t)
	require.Len(t, all, 9)
	for _, e := range all {
		w, err := inspect.Parse(e.gump)
		require.NoError(t, err)
		drawn := strings.Count(e.gump.Layout, "{") - strings.Count(e.gump.Layout, "{ page ")
		assert.Len(t, w.Elements(), drawn)
		require.NotNil(t, e.reply)
		require.NoError(t, w.Validate(e.reply))
		if e.reply.Button == 0 {
			assert.Equal(t, e.reply.Append(nil, 0), w.Close().Append(nil, 0), "a close is what the client sent")
		}
	}
}
