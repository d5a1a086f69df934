package transport

import (
	"log/slog"

	"github.com/uokit/uokit/net/huffman"
)

// Send queues a copy of one or more packets for the next flush, compressed and
// encrypted as the connection requires. It does nothing once the connection has
// closed, or while its role, and so the form of its output, is unknown.
func (c *Conn) Send(frame []byte) {
	if !c.canSend(frame) {
		return
	}
	if c.trace != nil {
		c.trace.Sent(frame, c.version)
	}
	c.hurry()
	if c.role == Game {
		c.setOutput(huffman.Append(c.output(), frame))
	} else {
		c.setOutput(append(c.output(), frame...))
	}
}

// SendCompressed is like [Conn.Send] for whole blocks from [huffman.Append], so
// that a broadcast is compressed only once. [Server.FlushDue] lets them wait. A
// login connection, which has no compression, is sent the packets in them.
func (c *Conn) SendCompressed(block []byte) {
	if !c.canSend(block) {
		return
	}
	if c.trace != nil {
		c.trace.Sent(decompress(nil, block), c.version)
	}
	if c.role == Game {
		c.setOutput(append(c.output(), block...))
	} else {
		c.setOutput(decompress(c.output(), block))
	}
}

func decompress(dst, block []byte) []byte {
	var d huffman.Decoder
	return d.Append(dst, block)
}

func (c *Conn) canSend(b []byte) bool { return !c.closed && c.role != Unknown && len(b) > 0 }

// output returns the buffer to append to.
func (c *Conn) output() []byte {
	if c.out != nil {
		return c.out
	}
	c.touch()
	return c.server.out.Get()
}

// Congested reports whether more than a quarter of [Config.MaxOutput] waits for the
// client. A sender with much to say should pause until it is false.
func (c *Conn) Congested() bool {
	limit := c.server.cfg.MaxOutput / 4
	if len(c.out)+c.unsent > limit {
		c.unsent = c.sock.Unsent()
	}
	return len(c.out)+c.unsent > limit
}

// setOutput keeps the appended buffer, or gives up on a client that is too far behind.
func (c *Conn) setOutput(out []byte) {
	c.out = out
	if c.full() {
		c.touch()
	}
	limit := c.server.cfg.MaxOutput
	if len(out)+c.unsent <= limit {
		return
	}
	if c.unsent = c.sock.Unsent(); len(out)+c.unsent > limit {
		c.server.log.stalls.Warn("closing a connection", slog.Any("remote", c.remote), slog.Any("reason", ErrOutputFull),
			slog.Int("queued", len(out)+c.unsent), slog.Int("limit", limit))
		c.out, c.held = nil, false
		c.shut(ErrOutputFull, 0)
	}
}
