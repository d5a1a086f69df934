package console

import (
	"net/netip"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/jail"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

type accountRow struct {
	Name       string       `json:"name"`
	Rank       world.Access `json:"rank"`
	Banned     bool         `json:"banned"`
	Jailed     bool         `json:"jailed"`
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

func accountRowOf(call *engine.Call, a *world.Account) (accountRow, bool) {
	row := accountRow{
		Name: a.Name(), Rank: a.Access(), Banned: a.Banned(), Created: a.Created(), LastLogin: a.LastLogin(),
		Addresses: a.Addresses(), Lower: a.Access() < call.Access, Jailed: jail.Remaining(a) > 0,
	}
	for m := range a.Characters() {
		if staff.Knows(call, m) {
			row.Characters = append(row.Characters, character{serial(m.Serial()), m.Name()})
		}
	}
	return row, true
}

func (c *console) accounts(q *request) (page[accountRow], error) {
	has := q.search()
	return c.index.accounts.search(q, func(r accountRow) bool {
		return has(r.Name) || slices.ContainsFunc(r.Characters, func(c character) bool { return has(c.Name) }) ||
			slices.ContainsFunc(r.Addresses, func(a netip.Addr) bool { return has(a.String()) })
	})
}
