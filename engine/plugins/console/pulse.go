package console

import "github.com/uokit/uokit/engine"

// A pulse is what every page shows: some figures for an administrator, the length of the queue, and the replies that came late.
type pulse struct {
	Figures *figures `json:"figures,omitempty"`
	Replies []reply  `json:"replies"`
	Pages   int64    `json:"pages"` // in the queue
	Next    int      `json:"next"`
}

func (c *console) pulse(q *request) (p pulse, err error) {
	var from int
	err = q.numbers(map[string]*int{"from": &from})
	if p.Replies, p.Next = q.session.replies.since(from); q.session.rank >= admin {
		p.Figures = figuresOf(c.shard.Stats())
	}
	if c.queued != nil {
		p.Pages = c.queued()
	}
	return p, err
}

type figures struct {
	Uptime    float64 `json:"uptime"` // in seconds
	Items     int     `json:"items"`
	Mobiles   int     `json:"mobiles"`
	Accounts  int     `json:"accounts"`
	Panics    int     `json:"panics"`
	Stalls    uint64  `json:"stalls"`
	SaveError string  `json:"saveError,omitempty"`
}

func figuresOf(s engine.Stats) *figures {
	f := &figures{Uptime: s.Uptime.Seconds(), Items: s.Items, Mobiles: s.Mobiles, Accounts: s.Accounts, Panics: s.Panics, Stalls: s.Stalls}
	if s.SaveErr != nil {
		f.SaveError = s.SaveErr.Error()
	}
	return f
}
