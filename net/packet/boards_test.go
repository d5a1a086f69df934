package packet_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
)

// ClassicUO counts a subject in characters, and a line's count wraps at 256.
func TestAPostIsReadWhateverItsCountsSay(t *testing.T) {
	long := strings.Repeat("x", 300)
	frame := []byte("\x71\x00\x00\x05\x40\x00\x00\x01\x00\x00\x00\x00\x03äö\x00\x02\x2D" + long + "\x00\x03a\x00\x00")
	binary.BigEndian.PutUint16(frame[1:], uint16(len(frame)))
	var p packet.BoardPost
	require.NoError(t, p.Decode(frame, latest))
	require.Equal(t, packet.BoardPost{Board: 0x40000001, Subject: "äö", Lines: []string{long, "a"}}, p)
}
