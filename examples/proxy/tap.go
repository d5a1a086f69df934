package main

import (
	"bytes"
	"crypto/cipher"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A tap is given the bytes of one direction, and logs the packets in them.
type tap struct {
	session *session
	from    string
	cipher  cipher.Stream
	huffman *huffman.Decoder // nil unless the bytes are compressed
	decode  func(frame []byte, v uo.Version) (packet.Packet, error)
	forward func(frame []byte, p packet.Packet, v uo.Version) error // nil unless packets are passed on one by one

	stream []byte // the start of a packet whose end has not arrived
	lost   bool   // after an impossible length, no packet can be found
}

func (t *tap) Write(wire []byte) (int, error) {
	if t.lost {
		return len(wire), nil
	}
	plain := bytes.Clone(wire)
	t.cipher.XORKeyStream(plain, plain)
	if t.huffman != nil {
		plain = t.huffman.Append(nil, plain)
	}
	t.stream = append(t.stream, plain...)
	for {
		version := t.session.currentVersion()
		n, err := packet.Split(t.stream, version)
		switch {
		case err != nil && t.forward != nil:
			return 0, err
		case err != nil:
			t.lost = true
			t.session.log.Warn("the rest is passed on unread", "from", t.from, "err", err)
			return len(wire), nil
		case n == 0:
			return len(wire), nil
		}
		frame := t.stream[:n]
		t.stream = t.stream[n:]
		p, _ := t.decode(frame, version) // nil if it is unknown or malformed; the error may quote it
		t.session.record(t.from, frame, p)
		if t.forward != nil {
			if err := t.forward(frame, p, version); err != nil {
				return 0, err
			}
		}
	}
}
