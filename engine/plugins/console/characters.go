package console

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

type characterRow struct {
	mark
	Map     string `json:"map"`
	Playing bool   `json:"playing"`
	Account string `json:"account,omitempty"` // for administrators
}

func characterRowOf(call *engine.Call, m *world.Mobile) (characterRow, bool) {
	row := characterRow{mark: markOf(m), Map: m.Map().String(), Playing: m.Client().Connected()}
	if call.Access >= admin {
		row.Account = m.Account().Name()
	}
	return row, staff.Knows(call, m)
}

// characters searches by name among all, also those who are logged out.
func (c *console) characters(q *request) (page[characterRow], error) {
	has := q.search()
	return c.index.characters.search(q, func(r characterRow) bool { return has(r.Name) })
}
