package packet

import (
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

//go:generate go run ./internal/methods

// A Packet can be sent.
type Packet interface {
	// Append adds the packet's frame for a client of version v to buf, and
	// returns the extended buffer. It adds nothing if there can be no such frame.
	Append(buf []byte, v uo.Version) []byte
}

// A Decoder can be filled from a frame.
type Decoder interface {
	// Decode replaces the packet with the one in frame, which must be exactly
	// one frame of version v. The packet keeps none of the frame's bytes. After
	// an error its fields mean nothing.
	Decode(frame []byte, v uo.Version) error
}

type decodable interface {
	Packet
	Decoder
}

// An ID tells the kinds of packet that one side sends apart. The documentation
// writes ID{Code: 0xBF, Sub: 0x06, Action: 0x01} as 0xBF/06/01.
type ID struct {
	Code   byte   // the frame's first byte
	Sub    uint16 // the sub-command of 0x12, 0x6F, 0x71, 0xBF, 0xD7 and 0xF0
	Action byte   // the sub-command of 0xBF/06 and 0xBF/19
}

// subAt returns where a packet has its sub-command, if it has one.
func subAt(code byte) (offset, size int) {
	switch code {
	case 0x12, 0x6F, 0x71, 0xF0:
		return 3, 1
	case 0xBF:
		return 3, 2
	case 0xD7:
		return 7, 2
	}
	return 0, 0
}

func (id ID) hasAction() bool { return id.Code == 0xBF && (id.Sub == 0x06 || id.Sub == 0x19) }

// IDOf returns the ID of a frame. Parts that the frame is too short for are 0.
func IDOf(frame []byte) (id ID) {
	if len(frame) == 0 {
		return id
	}
	id.Code = frame[0]
	offset, size := subAt(id.Code)
	end := offset + size
	if end > len(frame) {
		return id
	}
	for _, b := range frame[offset:end] {
		id.Sub = id.Sub<<8 | uint16(b)
	}
	if id.hasAction() && end < len(frame) {
		id.Action = frame[end]
	}
	return id
}

// String returns the ID as 0x02, 0xBF/1C or 0xBF/06/01.
func (id ID) String() string {
	if id.hasAction() {
		return fmt.Sprintf("0x%02X/%02X/%02X", id.Code, id.Sub, id.Action)
	}
	if _, size := subAt(id.Code); size > 0 {
		return fmt.Sprintf("0x%02X/%02X", id.Code, id.Sub)
	}
	return fmt.Sprintf("0x%02X", id.Code)
}

// DecodeFromClient decodes a frame that a client sent, and returns a pointer to
// a new struct of this package. If there is none for the frame's [ID], the error
// wraps [ErrUnknown].
func DecodeFromClient(frame []byte, v uo.Version) (Packet, error) {
	return decodeInto(newFromClient(IDOf(frame)), frame, v)
}

// DecodeFromServer is as [DecodeFromClient], for a frame that a server sent.
func DecodeFromServer(frame []byte, v uo.Version) (Packet, error) {
	return decodeInto(newFromServer(IDOf(frame)), frame, v)
}

func decodeInto(p decodable, frame []byte, v uo.Version) (Packet, error) {
	if len(frame) == 0 {
		return nil, fmt.Errorf("packet: %w: no bytes", ErrShort)
	}
	if p != nil {
		if err := p.Decode(frame, v); err != nil {
			return nil, err
		}
		return p, nil
	}
	id := IDOf(frame)
	if offset, size := subAt(id.Code); len(frame) < offset+size+bit(id.hasAction(), 1) {
		return nil, fmt.Errorf("packet 0x%02X of %d bytes: %w: no sub-command", id.Code, len(frame), ErrShort)
	}
	return nil, fmt.Errorf("%w %v", ErrUnknown, id)
}
