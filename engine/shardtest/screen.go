package shardtest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A screen is what a player has been shown, besides the world.
type screen struct {
	mu     sync.Mutex
	frames [][]byte // from the client's goroutine, and not yet looked at

	version   uo.Version
	clilocs   map[uo.Cliloc]string
	journal   []string
	gumps     []*inspect.Window
	cursor    *packet.Cursor
	shop      shop
	tooltips  map[uo.Serial]*packet.Tooltip
	unclaimed map[reflect.Type][]packet.Packet
}

// mostKept of each type of packet wait for [Received].
const mostKept = 1000

func (s *screen) init(v uo.Version, clilocs map[uo.Cliloc]string) {
	s.version, s.clilocs = v, clilocs
	s.tooltips, s.unclaimed = map[uo.Serial]*packet.Tooltip{}, map[reflect.Type][]packet.Packet{}
}

func (s *screen) receive(frame []byte) {
	const ping = 0x73
	if frame[0] != ping {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.frames = append(s.frames, slices.Clone(frame))
	}
}

func (s *screen) lookup(id uo.Cliloc) (string, bool) {
	pattern, ok := s.clilocs[id]
	return pattern, ok
}

func (s *screen) localize(id uo.Cliloc, args string) string {
	return strings.TrimSpace(cliloc.Plain(cliloc.Expand(id, args, s.lookup)))
}

func (s *screen) update() error {
	s.mu.Lock()
	frames := s.frames
	s.frames = nil
	s.mu.Unlock()
	for _, frame := range frames {
		p, err := packet.DecodeFromServer(frame, s.version)
		if err != nil {
			continue // a packet of the author's own, or one that the client has reported
		}
		list := s.unclaimed[reflect.TypeOf(p)]
		s.unclaimed[reflect.TypeOf(p)] = append(list[max(0, len(list)+1-mostKept):], p)
		if err := s.show(p); err != nil {
			return fmt.Errorf("a gump that a client could not read: %w", err)
		}
	}
	return nil
}

func (s *screen) show(p packet.Packet) error {
	s.shop.show(p)
	switch p := p.(type) {
	case *packet.Message:
		s.journal = append(s.journal, p.Text)
	case *packet.MessageLatin1:
		s.journal = append(s.journal, p.Text)
	case *packet.ClilocMessage:
		s.journal = append(s.journal, s.localize(p.Cliloc, p.Args))
	case *packet.AffixMessage:
		s.journal = append(s.journal, s.localize(p.Cliloc, p.Args)+p.Affix)
	case *packet.CompressedGump:
		g, err := p.Unpack()
		if err != nil {
			return err
		}
		return s.show(&g)
	case *packet.Gump:
		w, err := inspect.Parse(*p)
		if err != nil {
			return err
		}
		w.Cliloc, s.gumps = s.lookup, append(s.gumps, w)
	case *packet.CloseGump:
		s.gumps = slices.DeleteFunc(s.gumps, func(w *inspect.Window) bool { return w.GumpHeader.Type == p.Type })
	case *packet.TargetRequest:
		if s.cursor = &p.Cursor; p.Intent == packet.IntentCancel {
			s.cursor = nil
		}
	case *packet.PlaceMulti:
		s.cursor = &p.Cursor
	case *packet.Tooltip:
		s.tooltips[p.Serial] = p
	case *packet.TooltipRevision:
		const announced = 0x40000000
		if known := s.tooltips[p.Serial]; known != nil && known.Revision|announced != p.Revision|announced {
			delete(s.tooltips, p.Serial)
		}
	}
	return nil
}

// look returns the screen as it is when all has been shown.
func (p *Player) look() *screen {
	p.shard.t.Helper()
	p.shard.settle()
	p.shard.must(p.screen.update())
	return &p.screen
}

// Received returns the packets of a type that the player has been sent since the
// last call for that type, up to the latest thousand:
//
//	buffs := shardtest.Received[*packet.Buff](anna)
func Received[P packet.Packet](p *Player) (packets []P) {
	p.shard.t.Helper()
	s, key := p.look(), reflect.TypeFor[P]()
	for _, received := range s.unclaimed[key] {
		packets = append(packets, received.(P))
	}
	delete(s.unclaimed, key)
	return packets
}

// Journal returns the lines that the player has heard or been told since the last call.
func (p *Player) Journal() string {
	p.shard.t.Helper()
	s := p.look()
	text := strings.Join(s.journal, "\n")
	s.journal = nil
	return text
}
