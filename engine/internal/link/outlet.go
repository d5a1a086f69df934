package link

import (
	"log/slog"
	"time"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Wire carries packets to one client. Both sends copy their argument.
type Wire interface {
	Version() uo.Version
	Send(frame []byte)
	SendCompressed(block []byte)
	// Congested reports whether much output waits, so that what can wait should.
	Congested() bool
	Close(reason error)
	// Closed reports whether the shard has closed it. Its client stays connected until a later pass.
	Closed() bool
	Trace(to *slog.Logger)
}

// An Outlet is the engine's end of one client, in a world of items I and mobiles M.
type Outlet[I, M any] interface {
	Wire
	Open(container I, window bool)
	HasOpen(container I) bool
	ShowPaperdoll(of M)
	ShowAnew(I)
	ShowSkill(uo.Skill)
	// ClearCursor says that the character no longer holds an item.
	ClearCursor(item uo.Serial)
	SetHalted(on bool)
	RoundTrip() time.Duration
}

// A Broadcast sends one packet to many clients. It encodes and compresses the
// packet once for each client version among them. The zero value is ready.
type Broadcast struct {
	packet   packet.Packet
	variants []variant
	frame    []byte
	blocks   []byte
}

type variant struct {
	version    uo.Version
	start, end int // in blocks
}

// Reset begins a broadcast of p, which must not change until the last SendTo.
func (b *Broadcast) Reset(p packet.Packet) {
	b.packet, b.variants, b.blocks = p, b.variants[:0], b.blocks[:0]
}

// SendTo sends the packet to one client.
func (b *Broadcast) SendTo(to Wire) {
	if v := b.variantFor(to.Version()); v.end > v.start {
		to.SendCompressed(b.blocks[v.start:v.end])
	}
}

func (b *Broadcast) variantFor(version uo.Version) variant {
	for _, v := range b.variants {
		if v.version == version {
			return v
		}
	}
	v := variant{version: version, start: len(b.blocks)}
	if b.frame = b.packet.Append(b.frame[:0], version); len(b.frame) > 0 {
		b.blocks = huffman.Append(b.blocks, b.frame)
	}
	v.end = len(b.blocks)
	b.variants = append(b.variants, v)
	return v
}
