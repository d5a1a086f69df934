package transport

import (
	"log/slog"

	"github.com/uokit/uokit/net/huffman"
)

// Send queues a copy of one or more packets for the next Flush, compressed and
// encrypted as the connection requires. It does nothing once the connection has
// closed, or while its role, and so the form of its output, is unknown.
func (c *Conn) Send(frame []byte) {
	switch {
	case !c.canSend(frame):
	case c.role == Game:
		c.setOutput(huffman.Append(c.output(), frame))
	default:
		c.setOutput(append(c.output(), frame...))
	}
}

// SendCompressed is like [Conn.Send] for whole blocks from [huffman.Append], so
// that a broadcast is compressed only once. A login connection, which has no
// compression, is sent the packets in them.
func (c *Conn) SendCompressed(block []byte) {
	switch {
	case !c.canSend(block):
	case c.role == Game:
		c.setOutput(append(c.output(), block...))
	default:
		var d huffman.Decoder
		c.setOutput(d.Append(c.output(), block))
	}
}

func (c *Conn) canSend(b []byte) bool { return !c.closed && c.role != Unknown && len(b) > 0 }

// output returns the buffer to append to.
func (c *Conn) output() []byte {
	if c.out != nil {
		return c.out
	}
	c.server.unflushed = append(c.server.unflushed, c)
	return c.server.out.Get()
}

// setOutput keeps the appended buffer, or gives up on a client that is too far behind.
func (c *Conn) setOutput(out []byte) {
	c.out = out
	cfg := &c.server.cfg
	if queued := len(out) + c.sock.Unsent(); queued > cfg.MaxOutput {
		c.server.log.outputFull.Log(slog.Any("remote", c.remote), slog.Any("reason", ErrOutputFull),
			slog.Int("queued", queued), slog.Int("limit", cfg.MaxOutput))
		c.out = nil
		c.shut(ErrOutputFull, 0)
	}
}

func (c *Conn) flush() {
	if c.out == nil {
		return
	}
	if c.encrypt != nil {
		c.encrypt.XORKeyStream(c.out, c.out)
	}
	c.sock.Send(c.out)
	c.out = nil
}
