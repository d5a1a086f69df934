package console

import (
	"iter"
	"net/http"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
)

type recordRow struct {
	Section string   `json:"section"`
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Tags    []string `json:"tags,omitempty"`
	Aliases []string `json:"-"`
	Owned   bool     `json:"owned"`
	Default bool     `json:"-"`
}

// records searches the catalogue by section, ID, name, tag and alias.
func (c *console) records(q *request) (page[recordRow], error) {
	all, err := onLoop(q, func(call *engine.Call) (iter.Seq[catalog.Entry], error) { return catalog.Entries(call.World), nil })
	if err != nil {
		return page[recordRow]{}, err
	}
	var rows []recordRow
	has := q.search()
	for e := range all {
		if has(e.ID) || has(e.Name) || has(e.Section) || slices.ContainsFunc(e.Tags, has) || slices.ContainsFunc(e.Aliases, has) {
			rows = append(rows, recordRow(e))
		}
	}
	return pageOf(q, rows)
}

type recordKey struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	From  string `json:"from"`
}

type recordSheet struct {
	recordRow
	Extends []string    `json:"extends,omitempty"`
	Keys    []recordKey `json:"keys"`
}

// record returns those with an ID, of which several sections can have one.
func (c *console) record(q *request) ([]recordSheet, error) {
	id := q.FormValue("id")
	return onLoop(q, func(call *engine.Call) (sheets []recordSheet, err error) {
		found, err := catalog.Show(call.World, id)
		if err != nil {
			return nil, failure{http.StatusNotFound, "The catalogue has no such record."}
		}
		for _, r := range found {
			sheet := recordSheet{recordRow: recordRow(r.Entry), Extends: r.Extends, Keys: []recordKey{}}
			for _, k := range r.Keys {
				sheet.Keys = append(sheet.Keys, recordKey(k))
			}
			sheets = append(sheets, sheet)
		}
		return sheets, nil
	})
}
