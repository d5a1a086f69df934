// Package trace logs the packets of one connection, decoded and without passwords.
package trace

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"time"

	"github.com/uokit/uokit/internal/quiet"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// At most burst packets in a period are logged for each direction.
const (
	burst  = 2000
	period = 10 * time.Second
)

// A Trace writes one record for each packet.
type Trace struct{ log *slog.Logger }

// New returns a trace that logs at the level Info.
func New(logger *slog.Logger) *Trace { return &Trace{quiet.Logger(logger, burst, period)} }

// Received logs a frame from the client. Bytes that are not understood are never
// shown, since a password could be anywhere in them.
func (t *Trace) Received(frame []byte, v uo.Version) {
	p, err := packet.DecodeFromClient(frame, v)
	t.log.LogAttrs(context.Background(), slog.LevelInfo, "received", describer{bytes: maskBytes}.packet(frame, p, err)...)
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
		t.log.LogAttrs(context.Background(), slog.LevelInfo, "sent", d.packet(frame, p, err)...)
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
