package console

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type playerRow struct {
	mark
	Map      string       `json:"map"`
	Rank     world.Access `json:"rank"`
	Hidden   bool         `json:"hidden"`
	Kickable bool         `json:"kickable"`

	// These are for administrators, as the command clients is.
	Account string     `json:"account,omitempty"`
	Address netip.Addr `json:"address,omitzero"`
	Client  uo.Version `json:"client,omitzero"`
}

// mayKick says whether to offer a button. The command decides.
func mayKick(call *engine.Call, m *world.Mobile) bool {
	return m.Client().Connected() && call.Access >= gameMaster && m.Access() < call.Access
}

// playerRows only copies, and leaves searching and sorting for another goroutine.
func playerRows(call *engine.Call) ([]playerRow, error) {
	rows := make([]playerRow, 0, call.World.Counts().Clients)
	for client := range call.World.Clients() {
		m := client.Mobile()
		if !staff.Knows(call, m) {
			continue
		}
		row := playerRow{mark: markOf(m), Map: m.Map().String(), Rank: m.Access(), Hidden: m.Hidden(), Kickable: mayKick(call, m)}
		if call.Access >= admin {
			row.Account, row.Address, row.Client = m.Account().Name(), client.Addr().Addr(), client.Version()
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (c *console) players(q *request) (page[playerRow], error) {
	rows, err := onLoop(q, playerRows)
	if err != nil {
		return page[playerRow]{}, err
	}
	has := q.search()
	rows = slices.DeleteFunc(rows, func(r playerRow) bool {
		return !has(r.Name) && !has(r.Account) && (!r.Address.IsValid() || !has(r.Address.String()))
	})
	slices.SortFunc(rows, func(a, b playerRow) int { return cmp.Or(strings.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return pageOf(q, rows)
}
