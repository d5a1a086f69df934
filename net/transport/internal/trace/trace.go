// Package trace logs the packets of one connection, decoded and without passwords.
package trace

import (
	"errors"
	"log/slog"
	"reflect"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/transport/internal/quiet"
	"github.com/uokit/uokit/net/uo"
)

// burst is the packets in a [quiet.Period] that are logged for each direction.
const burst = 2000

// A Trace writes one record for each packet.
type Trace struct {
	received, sent *quiet.Line
}

// New returns a trace that logs at the level Info.
func New(logger *slog.Logger) *Trace {
	return &Trace{
		received: quiet.NewLine(logger, slog.LevelInfo, burst, "received"),
		sent:     quiet.NewLine(logger, slog.LevelInfo, burst, "sent"),
	}
}

// Received logs a frame from the client. Bytes that are not understood are never
// shown, since a password could be anywhere in them.
func (t *Trace) Received(frame []byte, v uo.Version) {
	p, err := packet.DecodeFromClient(frame, v)
	t.received.Log(describer{bytes: maskBytes}.packet(frame, p, err)...)
}

// Sent logs the frames in a stream to the client.
func (t *Trace) Sent(stream []byte, v uo.Version) {
	for len(stream) > 0 {
		n, err := packet.Split(stream, v)
		if err != nil || n == 0 {
			n = len(stream)
		}
		frame := stream[:n]
		p, err := packet.DecodeFromServer(frame, v)
		d := describer{bytes: hexBytes}
		if carriesPassword(frame[0]) {
			d.bytes = maskBytes
		}
		t.sent.Log(d.packet(frame, p, err)...)
		stream = stream[n:]
	}
}

// carriesPassword reports whether a packet is a client's that has one, in case it is sent back.
func carriesPassword(id byte) bool { return id == 0x80 || id == 0x83 || id == 0x91 }

func (d describer) packet(frame []byte, p packet.Packet, err error) []slog.Attr {
	attrs := []slog.Attr{slog.String("id", packet.IDOf(frame).String()), slog.Int("size", len(frame))}
	switch {
	case errors.Is(err, packet.ErrUnknown):
		return append(attrs, slog.String("packet", "unknown"), slog.String("bytes", d.bytes(frame)))
	case err != nil: // its text may quote the frame
		return append(attrs, slog.String("packet", "malformed"), slog.String("bytes", d.bytes(frame)))
	}
	v := reflect.ValueOf(p).Elem()
	return d.fields(append(attrs, slog.String("packet", v.Type().Name())), v)
}
