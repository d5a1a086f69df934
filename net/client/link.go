package client

import (
	"bytes"
	"crypto/cipher"
	"errors"
	"fmt"
	"net"
	"sync"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
)

// maxQueued bounds the bytes that wait for a server that does not read.
const maxQueued = 1 << 20

// A link is one connection, with a goroutine that reads and one that writes.
type link struct {
	conn       net.Conn
	in, out    cipher.Stream // nil where the bytes are clear
	compressed bool
	wake       chan struct{} // there is something to write
	done       chan struct{} // the reader has stopped
	running    sync.WaitGroup

	// Guarded by the client's lock.
	queue   []byte
	writing bool
	relayed bool
	partial partial
}

// A partial is the start of a frame whose end has not arrived.
type partial struct {
	id   byte
	size int
}

func (p partial) String() string {
	return fmt.Sprintf("only %d bytes of a packet 0x%02X have arrived", p.size, p.id)
}

// attach makes l the client's connection. Its queue must hold the seed.
func (c *Client) attach(l *link) {
	l.wake, l.done = make(chan struct{}, 1), make(chan struct{})
	c.link = l
	l.running.Go(func() { c.write(l) })
	l.running.Go(func() {
		defer close(l.done)
		if err := c.read(l); err != nil {
			c.end(err)
		}
	})
}

func (l *link) close() {
	_ = l.conn.Close() // it may be closed already
	l.running.Wait()
}

// write leaves a failure for the reader to find, which may have a refusal to
// read first.
func (c *Client) write(l *link) {
	var batch []byte
	for {
		select {
		case <-l.wake:
		case <-l.done:
			return
		}
		c.mu.Lock()
		batch, l.queue, l.writing = l.queue, batch[:0], true
		c.mu.Unlock()
		if len(batch) > 0 {
			if _, err := l.conn.Write(batch); err != nil {
				return
			}
		}
		c.mu.Lock()
		l.writing = false
		c.notify()
		c.mu.Unlock()
	}
}

// read returns why the client must end, or nil if just this link has.
func (c *Client) read(l *link) error {
	var (
		chunk   = make([]byte, 4096)
		stream  []byte
		decoder huffman.Decoder
		first   []byte // the first byte as it came, and decrypted
		opened  bool
	)
	for {
		n, readErr := l.conn.Read(chunk)
		data := chunk[:n]
		if n > 0 && first == nil {
			first = []byte{data[0]}
		}
		if l.in != nil {
			l.in.XORKeyStream(data, data)
		}
		if len(first) == 1 {
			first = append(first, data[0])
		}
		if l.compressed {
			stream = decoder.Append(stream, data)
		} else {
			stream = append(stream, data...)
		}
		if l.compressed && !opened && len(stream) > 0 {
			if err := checkOpening(first, stream[0]); err != nil {
				return err
			}
			opened = true
		}
		rest, err := c.consume(l, stream)
		if err != nil {
			return err
		}
		stream = append(stream[:0], rest...)
		if readErr != nil {
			return c.hungUp(l, readErr)
		}
	}
}

// checkOpening recognises a game connection that opens with a bare packet. Any
// bytes decompress to something, so the sign is a first byte that is the id of
// an answer to a login, and yet decompresses to no id that a server opens with.
func checkOpening(first []byte, decompressed byte) error {
	answers, others := []byte{0x82, 0x53, 0xA9, 0xB9}, []byte{0x73, 0xBD, 0xBF, 0xF0, 0xFD}
	if bytes.IndexByte(answers, decompressed) >= 0 || bytes.IndexByte(others, decompressed) >= 0 {
		return nil
	}
	for _, id := range first {
		if bytes.IndexByte(answers, id) >= 0 {
			return violation("the game connection opens with an uncompressed 0x%02X", id)
		}
	}
	return nil
}

// consume deals with the whole frames in stream, and returns the rest.
func (c *Client) consume(l *link, stream []byte) ([]byte, error) {
	for len(stream) > 0 {
		if l.relayed { // only this goroutine sets it
			return nil, violation("%d bytes follow the relay 0x8C", len(stream))
		}
		n, err := packet.Split(stream, c.dialer.Version)
		if err != nil {
			return nil, violation("%w", err)
		}
		if n == 0 {
			break
		}
		if c.dialer.OnFrame != nil {
			c.dialer.OnFrame(stream[:n:n])
		}
		if err := c.receive(l, stream[:n]); err != nil {
			return nil, err
		}
		stream = stream[n:]
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if l.partial = (partial{}); len(stream) > 0 {
		l.partial = partial{stream[0], len(stream)}
	}
	c.notify()
	return stream, nil
}

func (c *Client) hungUp(l *link, cause error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l.relayed || c.err != nil {
		return nil
	}
	err := fmt.Errorf("%w: %w", ErrDisconnected, cause)
	// A server may cut off a client in the world at any byte, if it reads too
	// slowly. Before that, a real client would wait for the rest for ever.
	if l.partial.size > 0 && !c.picture.InWorld {
		return violation("%v: %w", l.partial, err)
	}
	return err
}

// send queues a packet. The caller holds the lock.
func (c *Client) send(p packet.Packet) error {
	l := c.link
	if c.err != nil {
		return c.err
	}
	start := len(l.queue)
	if start > maxQueued {
		return errors.New("the server is not reading: the queue is full")
	}
	if l.queue = p.Append(l.queue, c.dialer.Version); len(l.queue) == start {
		return fmt.Errorf("%T cannot be encoded for version %v", p, c.dialer.Version)
	}
	if l.out != nil {
		l.out.XORKeyStream(l.queue[start:], l.queue[start:])
	}
	c.picture.Sent(p)
	select {
	case l.wake <- struct{}{}:
	default:
	}
	return nil
}
