package login

import (
	"encoding/binary"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/timer"
)

// A Kind is a class of packets that share a rate.
type Kind uint8

// The kinds.
const (
	Actions Kind = iota
	Steps
	Speech
	Queries
	kinds
)

func (k Kind) String() string { return [...]string{"actions", "steps", "speech", "queries"}[k] }

// classify returns a packet's kind, and how many of that kind it counts as.
func classify(frame []byte) (kind Kind, weight int) {
	type id = packet.ID
	switch packet.IDOf(frame) {
	case id{Code: 0x02}, id{Code: 0x22}:
		return Steps, 1
	case id{Code: 0x03}, id{Code: 0xAD}, id{Code: 0xB3}, id{Code: 0x75}, id{Code: 0x71, Sub: 0x05},
		id{Code: 0xBF, Sub: 0x06, Action: 0x03}, id{Code: 0xBF, Sub: 0x06, Action: 0x04}:
		return Speech, 1
	case id{Code: 0x09}, id{Code: 0x34}, id{Code: 0x98}, id{Code: 0xD6}, id{Code: 0x71, Sub: 0x04},
		id{Code: 0xBF, Sub: 0x0C}, id{Code: 0xBF, Sub: 0x10}, id{Code: 0xBF, Sub: 0x1E}:
		return Queries, 1 + len(frame)/64 // a client asks for 15 tooltips in 63 bytes, but one packet can ask for thousands
	}
	return Actions, 1
}

// A throttle holds one connection to the rates. A client waits for the answer to
// most packets, so none is dropped: one that comes too soon is held, and all
// later ones behind it.
type throttle struct {
	paidOff [kinds]world.Time
	held    []byte // frames, each after two bytes of length
	alarm   timer.Handle
}

const (
	// mostHeld is how many bytes may wait before the connection is closed.
	mostHeld = 64 << 10
	// share is how many held packets one connection may have handled in a pass.
	share = 64
)

// offer handles a packet now, or holds it.
func (g *Gate) offer(s *session, frame []byte) {
	t := &s.throttle
	switch {
	case len(t.held) == 0:
		wait := g.spend(s, frame)
		if wait == 0 {
			g.dispatch(s, frame)
			return
		}
		t.alarm = world.After(g.world, wait, func() { g.release(s) })
	case len(t.held) > mostHeld:
		kind, _ := classify(t.next())
		g.end(s, fmt.Errorf("it sends %v faster than %d a second", kind, g.cfg.Limits.Rates[kind]))
		return
	}
	t.held = append(binary.BigEndian.AppendUint16(t.held, uint16(len(frame))), frame...)
}

func (t *throttle) next() []byte {
	end := 2 + int(binary.BigEndian.Uint16(t.held))
	return t.held[2:end:end]
}

// spend charges a packet to its rate and returns zero, or returns how long it must wait.
func (g *Gate) spend(s *session, frame []byte) (wait time.Duration) {
	kind, weight := classify(frame)
	rate, now := g.cfg.Limits.Rates[kind], g.world.Now()
	if rate == 0 {
		return 0
	}
	cost, from := time.Second/time.Duration(rate), max(s.throttle.paidOff[kind], now)
	if wait := from.Sub(now) + cost - g.cfg.Limits.Burst; wait > 0 {
		return wait
	}
	s.throttle.paidOff[kind] = from.Add(cost * time.Duration(weight))
	return 0
}

// release handles the held packets whose turn has come.
func (g *Gate) release(s *session) {
	t := &s.throttle
	for n := 0; len(t.held) > 0 && !s.closed; n++ {
		frame, wait := t.next(), timer.Tick
		if n < share {
			wait = g.spend(s, frame)
		}
		if wait > 0 {
			t.alarm = world.After(g.world, wait, func() { g.release(s) })
			return
		}
		t.held = t.held[2+len(frame):]
		g.dispatch(s, frame)
	}
	t.held = nil
}
