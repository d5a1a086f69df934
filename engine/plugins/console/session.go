package console

import (
	"crypto/rand"
	"crypto/sha256"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

const (
	// mostSessions is how many an account may have. One more ends its oldest.
	mostSessions = 8
	// sweepPause is how soon a session ends by itself, so that lifting a ban does not revive it.
	sweepPause = time.Second
	// keptReplies is how many late replies a session holds.
	keptReplies = 200
)

// A session is one sign-in. It ends when its account's rank changes.
type session struct {
	key     sessionKey
	serial  int // the order of sign-ins
	proof   engine.Proof
	account string
	from    netip.Addr
	rank    world.Access
	ends    world.Time
	replies *ring[reply] // that came after their commands had returned
}

// A sessionKey is the hash of a cookie, so the time that a lookup takes tells nothing of one.
type sessionKey [sha256.Size]byte

func (s *session) caller(a *world.Account) engine.Caller {
	return engine.Caller{Account: a, Name: "console (" + s.account + ")", Access: s.rank, Reply: func(line string) { s.replies.add(reply{Text: clip(line)}) }}
}

type sessions struct {
	mu    sync.Mutex
	byKey map[sessionKey]*session
	begun int
}

// add returns the cookie of a new session.
func (t *sessions) add(s *session) (token string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byKey == nil {
		t.byKey = map[sessionKey]*session{}
	}
	own := slices.DeleteFunc(slices.Collect(maps.Values(t.byKey)), func(other *session) bool { return other.account != s.account })
	if len(own) >= mostSessions {
		delete(t.byKey, slices.MinFunc(own, func(a, b *session) int { return a.serial - b.serial }).key)
	}
	token = rand.Text()
	t.begun++
	s.key, s.serial = sha256.Sum256([]byte(token)), t.begun
	t.byKey[s.key] = s
	return token
}

func (t *sessions) find(key sessionKey) *session {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.byKey[key]
}

func (t *sessions) all() []*session {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Collect(maps.Values(t.byKey))
}

func (c *console) end(s *session, why string) {
	c.sessions.mu.Lock()
	delete(c.sessions.byKey, s.key)
	c.sessions.mu.Unlock()
	c.logger.Info("console session ended", "account", s.account, "addr", s.from, "reason", why)
}

// vouch returns a session's account, or else ends the session. Only the loop may call it.
func (c *console) vouch(w *world.World, s *session) *world.Account {
	switch a := s.proof.Account(); {
	case c.sessions.find(s.key) == nil:
	case a == nil:
		c.end(s, "the account is banned, deleted or blocked, or has a new password")
	case a.Access() != s.rank:
		c.end(s, "the account has another rank")
	case w.Now() >= s.ends:
		c.end(s, "its time is up")
	default:
		return a
	}
	return nil
}

func (c *console) sweep(w *world.World) {
	for _, s := range c.sessions.all() {
		c.vouch(w, s)
	}
}

// cookie returns the session's cookie without its value. Browsers share cookies among
// the ports of a host, so the name has the console's own, for a host with several shards.
func (q *request) cookie() *http.Cookie {
	c := &http.Cookie{Name: "uokit", Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: q.console.isSecure(q.Request)}
	if local, ok := q.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok {
		c.Name += strconv.Itoa(local.Port)
	}
	if c.Secure {
		c.Name = "__Host-" + c.Name
	}
	return c
}

// identify finds the request's session. One without a session's cookie never reaches the loop.
func (q *request) identify() error {
	if c, err := q.Cookie(q.cookie().Name); err == nil {
		q.session = q.console.sessions.find(sha256.Sum256([]byte(c.Value)))
	}
	if q.session == nil {
		return errSignedOut
	}
	_, err := onLoop(q, func(*engine.Call) (struct{}, error) { return struct{}{}, nil })
	return err
}
