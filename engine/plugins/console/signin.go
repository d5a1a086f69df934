package console

import (
	"errors"
	"net/http"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// A greeting tells the page who has signed in. For no one it has only the shard's name.
type greeting struct {
	Shard   string       `json:"shard"`
	Account string       `json:"account,omitempty"`
	Rank    world.Access `json:"rank,omitzero"`
	Pages   []string     `json:"pages,omitempty"`
	Maps    []mapInfo    `json:"maps,omitempty"`
	Secrets []string     `json:"secrets,omitempty"` // the commands whose arguments are masked
	Replies int          `json:"replies,omitzero"`  // where the pulse goes on from
}

func (c *console) greet(s *session) greeting {
	g := greeting{Shard: c.shard.Settings().Shard.Name}
	if s != nil {
		g.Account, g.Rank, g.Pages, g.Replies = s.account, s.rank, c.pages(s.rank), s.replies.count()
		g.Maps, g.Secrets = c.tiles.maps, c.secrets
	}
	return g
}

func (c *console) whoIsThere(q *request) (greeting, error) {
	err := q.identify()
	if errors.Is(err, errSignedOut) {
		return c.greet(nil), nil
	}
	return c.greet(q.session), err
}

// errRefused is also for a player's right password, so that the console confirms none.
var errRefused = failure{http.StatusUnauthorized, "That name and password do not open the console."}

func (c *console) signIn(q *request) (greeting, error) {
	typed, err := decode[struct{ Account, Password string }](q)
	if err != nil {
		return greeting{}, err
	}
	from, err := c.clientAddr(q.Request)
	if err != nil {
		return greeting{}, err
	}
	s := &session{from: from, replies: newRing[reply](keptReplies)}
	s.proof, err = c.shard.AuthenticateRank(q.Context(), engine.Credentials{Account: typed.Account, Password: typed.Password, From: from}, c.Access)
	if err == nil {
		err = c.shard.Do(q.Context(), func(w *world.World) error {
			a := s.proof.Account()
			if a == nil || a.Access() < c.Access { // since the check
				return engine.ErrLoginRefused
			}
			s.account, s.rank, s.ends = a.Name(), a.Access(), w.Now().Add(c.Session)
			return nil
		})
	}
	switch {
	case errors.Is(err, engine.ErrLoginRefused):
		return greeting{}, errRefused
	case errors.Is(err, engine.ErrTooManyLogins):
		return greeting{}, failure{http.StatusTooManyRequests, "There have been too many tries. Wait some minutes."}
	case err != nil:
		return greeting{}, failure{http.StatusServiceUnavailable, "The password could not be checked."}
	}
	cookie := q.cookie()
	cookie.Value = c.sessions.add(s)
	http.SetCookie(q.out, cookie)
	c.logger.Info("console session begun", "account", s.account, "addr", from, "access", s.rank)
	return c.greet(s), nil
}

func (c *console) signOut(q *request) (greeting, error) {
	if err := q.identify(); !errors.Is(err, errSignedOut) { // also when the loop does not answer
		c.end(q.session, "signed out")
	}
	cookie := q.cookie()
	cookie.MaxAge = -1
	http.SetCookie(q.out, cookie)
	return c.greet(nil), nil
}
