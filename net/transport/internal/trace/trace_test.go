package trace_test

import (
	"bytes"
	"encoding/binary"
	"log/slog"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/transport/internal/trace"
	"github.com/uokit/uokit/net/uo"
)

// The trace reflects on every struct of package packet, and none may upset it.
func TestEveryKindOfPacketMakesOneShortLine(t *testing.T) {
	var log bytes.Buffer
	logger := slog.New(slog.NewTextHandler(&log, nil))
	name, names := regexp.MustCompile(`packet=\w+`), map[string]bool{}
	check := func(frame []byte) {
		log.Reset()
		tr := trace.New(logger)
		tr.Received(frame, uo.Latest)
		tr.Sent(frame, uo.Latest)
		found := name.FindAll(log.Bytes(), -1)
		require.Len(t, found, 2)
		require.Equal(t, 2, bytes.Count(log.Bytes(), []byte("\n")))
		require.Less(t, log.Len(), 8<<10)
		names[string(found[0])], names[string(found[1])] = true, true
	}
	for code := range 256 {
		for _, filler := range []byte{0, 1, '\n', 0xFF} {
			size := packet.Length(byte(code), uo.Latest)
			if size != packet.Variable {
				check(append([]byte{byte(code)}, bytes.Repeat([]byte{filler}, size-1)...))
				continue
			}
			frame := bytes.Repeat([]byte{filler}, 3000)
			frame[0] = byte(code)
			binary.BigEndian.PutUint16(frame[1:], uint16(len(frame)))
			check(frame)
			for sub := uint16(0); code == 0xBF && sub < 0x40; sub++ {
				binary.BigEndian.PutUint16(frame[3:], sub)
				check(frame)
			}
		}
	}
	require.Greater(t, len(names), 150)
}
