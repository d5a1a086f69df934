package console

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

type ruleRow struct {
	Range   firewall.Range `json:"range"`
	Expires time.Time      `json:"expires,omitzero"`
	Reason  string         `json:"reason"`
	By      string         `json:"by"`
}

func (c *console) firewall(q *request) (page[ruleRow], error) {
	rules, err := onLoop(q, func(call *engine.Call) ([]firewall.Rule, error) {
		f, _ := world.Service[*engine.Firewall](call.World)
		return f.Rules(), nil
	})
	if err != nil {
		return page[ruleRow]{}, err
	}
	var rows []ruleRow
	has := q.search()
	for _, r := range rules {
		if has(r.Reason) || has(r.By) || has(r.Range.String()) {
			rows = append(rows, ruleRow(r))
		}
	}
	return pageOf(q, rows)
}
