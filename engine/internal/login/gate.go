// Package login takes a connection from its first packet into the world, and out
// of it again.
package login

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/password"
	"github.com/uokit/uokit/engine/internal/play"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/internal/wall"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// Config is how a gate lets players in.
type Config struct {
	ShardName    string
	Public       netip.AddrPort // for the relay; a zero address or port is the one that the client reached
	Closed       bool           // a first login makes no account
	Slots        int
	OldestClient uo.Version
	Cities       []City // at least one
	Cost         password.Cost
	LogoutDelay  time.Duration
	Pacing       view.Pacing

	HandshakeTimeout, IdleTimeout time.Duration
	Limits                        Limits
	Wall                          *wall.Wall

	// Check replaces the shard's own passwords, if it is set. It runs off the loop.
	Check func(ctx context.Context, account, password string, from netip.Addr) (bool, error)
	// Post runs fn on the loop, unless that has stopped.
	Post   func(fn func())
	Logger *slog.Logger
	Noise  *slog.Logger // for the lines that a stranger can provoke
}

// A Gate holds every connection of one shard. Only the loop may call it.
type Gate struct {
	cfg   Config
	world *world.World
	view  *view.View
	play  *play.Table

	sessions  map[*transport.Conn]*session
	byAccount map[*world.Account]*session // game connections
	tickets   map[uint32]ticket
	lingering map[*world.Mobile]timer.Handle
	frame     []byte

	began   world.Time
	players int // the sessions that are counted

	guesses     guesses
	newAccounts tally[netip.Addr]

	pending int           // checks that have not concluded
	hashing chan struct{} // has a value for each hash in progress
	checks  sync.WaitGroup
	life    context.Context // ends when the gate closes
	expire  context.CancelFunc
}

// New returns a gate to a world.
func New(w *world.World, handlers *play.Table, cfg Config) *Gate {
	g := &Gate{
		cfg: cfg, world: w, view: view.New(w, cfg.Pacing), play: handlers, began: w.Now(),
		sessions: map[*transport.Conn]*session{}, byAccount: map[*world.Account]*session{},
		tickets: map[uint32]ticket{}, lingering: map[*world.Mobile]timer.Handle{},
		guesses:     newGuesses(cfg.Limits.FailuresByAddress, cfg.Limits.FailuresByAccount),
		newAccounts: newTally[netip.Addr](cfg.Limits.NewAccounts),
		hashing:     make(chan struct{}, cfg.Limits.Hashes),
	}
	g.life, g.expire = context.WithCancel(context.Background())
	world.On(w, func(e *world.Deleted) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			g.stopLingering(m)
		}
	})
	return g
}

// A stage is how far a connection has come.
type stage uint8

const (
	opening stage = iota
	checking
	choosingShard
	choosingCharacter
	awaitingVersion
	playing
	dismissed
)

func (s stage) String() string {
	return [...]string{"opening", "logging in", "choosing a shard", "choosing a character", "telling its version", "playing", "dismissed"}[s]
}

type session struct {
	conn     *transport.Conn
	stage    stage
	since    world.Time // when the stage began or, in one that lasts, when a packet last came
	timeout  timer.Handle
	throttle throttle
	closed   bool // by this end, though the session may not have ended yet
	counted  bool // among the players that a poll is told of

	account *world.Account
	secret  digest             // of its password, for the ticket
	cancel  context.CancelFunc // of a password check
	proceed func()             // when the version is known
	viewer  *view.Viewer
}

// Handle takes one event of the transport.
func (g *Gate) Handle(e *transport.Event) {
	s := g.sessions[e.Conn]
	switch {
	case e.Kind == transport.Opened:
		g.open(e.Conn)
	case s == nil: // it has been ended already
	case e.Kind == transport.Closed:
		g.end(s, e.Err)
	case e.Conn.Role() == transport.Status:
		g.answerPoll(s, e.Frame)
	default:
		g.offer(s, e.Frame)
	}
}

// dispatch handles a packet whose turn has come.
func (g *Gate) dispatch(s *session, frame []byte) {
	if s.stage.lasts() {
		s.since = g.world.Now()
	}
	var err error
	if !link.Of(g.world).Contain(0, "a connection", func() { err = g.receive(s, frame) }) {
		err = errors.New("its packet caused a panic")
	}
	if err != nil {
		g.end(s, err)
	}
	g.recount(s)
}

func (g *Gate) receive(s *session, frame []byte) error {
	id := frame[0]
	belongs, isLogin := stageOf(id)
	switch {
	case s.stage == dismissed:
		return nil
	case isLogin && belongs != s.stage, !isLogin && s.stage != playing && !harmless(id):
		return fmt.Errorf("sent packet 0x%02X while %v", id, s.stage)
	case s.stage == playing:
		return g.play.Handle(s.viewer, frame)
	case !isLogin && id != 0x73 && id != 0xBD:
		return nil
	}
	request, err := packet.DecodeFromClient(frame, s.conn.Version())
	switch p := request.(type) {
	case *packet.Ping:
		g.send(s, p)
	case *packet.VersionReply:
		return g.learnVersion(s, p.Text)
	case *packet.AccountLogin:
		g.logIn(s, p.Account, p.Password)
	case *packet.SelectShard:
		g.relay(s)
	case *packet.GameLogin:
		g.redeem(s, p)
	case *packet.CreateCharacter:
		g.withVersion(s, func() { g.create(s, p) })
	case *packet.PlayCharacter:
		g.withVersion(s, func() { g.enter(s, s.account.Character(p.Slot)) })
	case *packet.DeleteCharacter:
		g.delete(s, p.Slot)
	}
	return err
}

// stageOf returns the one stage at which a packet of the login may come.
func stageOf(id byte) (s stage, isLogin bool) {
	switch id {
	case 0x80, 0x91, 0xEF:
		return opening, true
	case 0xA0:
		return choosingShard, true
	case 0x00, 0xF8, 0x5D, 0x83:
		return choosingCharacter, true
	}
	return 0, false
}

// harmless reports whether a packet is let pass before the world. Clients or their
// assistants send these at any stage, or other servers take them there.
func harmless(id byte) bool {
	switch id {
	case 0x01, 0x73, 0xF1: // leaving, a ping, a request for the time
	case 0xA4, 0xBB, 0xBD, 0xBE, 0xD0, 0xD9, 0xE1, 0xF4: // reports on the client and its machine
	case 0xBF, 0xC8, 0xF0, 0xFB: // options
	case 0xA7, 0xB1, 0xB5, 0xEC, 0xED, 0xFA: // windows and macros
	default:
		return false
	}
	return true
}

func (g *Gate) send(s *session, p packet.Packet) {
	g.frame = p.Append(g.frame[:0], s.conn.Version())
	s.conn.Send(g.frame)
}

// refuse gives the client a reason before the close, which it would not notice by itself.
func (g *Gate) refuse(s *session, why packet.LoginRefusal, account string, cause error) {
	g.cfg.Noise.Info("login refused", "account", account, "addr", s.conn.RemoteAddr(), "reason", cause)
	g.send(s, &packet.LoginRefused{Reason: why})
	g.end(s, nil)
}

// end closes a connection and undoes all that it holds. A nil reason is not logged.
func (g *Gate) end(s *session, reason error) {
	if g.sessions[s.conn] == nil {
		return
	}
	delete(g.sessions, s.conn)
	s.close(reason)
	g.recount(s)
	s.timeout.Stop()
	s.throttle.alarm.Stop()
	if s.cancel != nil {
		s.cancel()
	}
	if g.byAccount[s.account] == s {
		delete(g.byAccount, s.account)
	}
	if errors.Is(reason, io.EOF) {
		reason = errors.New("the client hung up")
	}
	switch {
	case s.viewer != nil:
		g.cfg.Logger.Info("player disconnected", "account", s.account.Name(), "character", s.viewer.Mobile().Name(), "reason", reason)
		g.leave(s.viewer)
	case reason != nil:
		g.cfg.Noise.Debug("connection closed", "addr", s.conn.RemoteAddr(), "reason", reason)
	}
}

// Close ends every connection, takes every character out of the world, and waits
// for the password checks in progress.
func (g *Gate) Close() {
	for _, s := range g.sessions {
		g.end(s, errors.New("the shard is stopping"))
	}
	for m := range g.lingering {
		g.logOut(m)
	}
	g.expire()
	g.checks.Wait()
}
