package console

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

// accountsATurn is how many accounts a search looks at before it gives the loop back.
const accountsATurn = 1000

type accountRow struct {
	Name       string       `json:"name"`
	Rank       world.Access `json:"rank"`
	Banned     bool         `json:"banned"`
	Created    time.Time    `json:"created"`
	LastLogin  time.Time    `json:"lastLogin,omitzero"`
	Addresses  []netip.Addr `json:"addresses,omitempty"`
	Characters []character  `json:"characters,omitempty"`
	Lower      bool         `json:"lower"` // than the caller, who may then change it
}

type character struct {
	ID   serial `json:"id"`
	Name string `json:"name"`
}

func accountRowOf(call *engine.Call, a *world.Account) accountRow {
	row := accountRow{
		Name: a.Name(), Rank: a.Access(), Banned: a.Banned(), Created: a.Created(), LastLogin: a.LastLogin(),
		Addresses: a.Addresses(), Lower: a.Access() < call.Access,
	}
	for m := range a.Characters() {
		if staff.Knows(call, m) {
			row.Characters = append(row.Characters, character{serial(m.Serial()), m.Name()})
		}
	}
	return row
}

func (r accountRow) matches(has func(string) bool) bool {
	return has(r.Name) || slices.ContainsFunc(r.Characters, func(c character) bool { return has(c.Name) }) ||
		slices.ContainsFunc(r.Addresses, func(a netip.Addr) bool { return has(a.String()) })
}

// slice returns some accounts from a name on, and the name of the next if there is one.
func (x *index) slice(call *engine.Call, from string, most int) page[accountRow] {
	p := page[accountRow]{Total: x.accounts.Len(), Rows: make([]accountRow, 0, most)}
	x.accounts.Ascend(from, func(key string, a *world.Account) bool {
		if len(p.Rows) == most {
			p.Next = key
			return false
		}
		p.Rows = append(p.Rows, accountRowOf(call, a))
		return true
	})
	return p
}

// accounts returns a page of those that match. Its total is of all accounts. A search
// that has taken a third of its time returns what it has found, and where to go on.
func (c *console) accounts(q *request) (page[accountRow], error) {
	found, has := page[accountRow]{Rows: []accountRow{}, Next: q.FormValue("from")}, q.search()
	for began, most := time.Now(), pageSize; ; most = accountsATurn {
		from := found.Next
		some, err := onLoop(q, func(call *engine.Call) (page[accountRow], error) { return c.index.slice(call, from, most), nil })
		found.Total, found.Next = some.Total, some.Next
		found.Rows = append(found.Rows, slices.DeleteFunc(some.Rows, func(r accountRow) bool { return !r.matches(has) })...)
		if len(found.Rows) > pageSize {
			found.Rows, found.Next = found.Rows[:pageSize], strings.ToLower(found.Rows[pageSize].Name)
		}
		if err != nil || found.Next == "" || len(found.Rows) == pageSize || time.Since(began) > patience/3 {
			return found, err
		}
	}
}
