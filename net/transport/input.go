package transport

import (
	"encoding/binary"
	"fmt"

	"github.com/uokit/uokit/net/packet"
)

// fill takes what the socket has received. It is called only when no whole
// frame is left, which bounds the buffer at MaxPacket plus MaxInput.
func (c *Conn) fill() {
	var fresh []byte
	fresh, c.inErr = c.sock.Receive()
	c.server.traffic.BytesIn += uint64(len(fresh))
	if len(fresh) > 0 && c.decrypt != nil {
		c.decrypt.XORKeyStream(fresh, fresh)
	}
	if c.framed > 0 {
		c.in, c.framed = c.in[:copy(c.in, c.in[c.framed:])], 0
	}
	c.in = c.server.in.Join(c.in, fresh)
}

// releaseInput gives up the buffer if nothing in it is needed any more.
func (c *Conn) releaseInput() {
	if c.closed || c.framed == len(c.in) {
		c.server.in.Put(c.in)
		c.in, c.framed = nil, 0
	}
}

// nextFrame returns the next whole frame in the buffer, or nil. If there can
// never be one, it closes the connection.
func (c *Conn) nextFrame() []byte {
	if c.role == Unknown && !c.handshake() {
		return nil
	}
	rest := c.in[c.framed:]
	n, err := packet.Split(rest, c.version)
	if err != nil {
		c.Close(fmt.Errorf("%w: %w", ErrPacketLength, err))
		return nil
	}
	size := n
	if n == 0 && len(rest) >= 3 {
		// Do not wait for the end of a packet that will be refused.
		if size = packet.Length(rest[0], c.version); size == packet.Variable {
			size = int(binary.BigEndian.Uint16(rest[1:]))
		}
	}
	if limit := c.server.cfg.MaxPacket; size > limit {
		c.Close(fmt.Errorf("%w: packet 0x%02X has %d bytes, and the limit is %d", ErrPacketLength, rest[0], size, limit))
		return nil
	}
	if n == 0 {
		return nil
	}
	c.framed += n
	return rest[:n:n]
}
