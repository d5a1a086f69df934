package console

import (
	"iter"
	"net/http"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

// A part is an item in a container, an item that a mobile wears, or something that a spawner has made.
type part struct {
	ID     serial `json:"id"`
	Name   string `json:"name"`
	Amount int    `json:"amount,omitzero"` // of a kind that stacks
	Holds  int    `json:"holds,omitzero"`  // items, at any depth
}

// parts returns those of the object that the parameter of names. A search also looks into the containers within a container.
func (c *console) parts(q *request) (page[part], error) {
	of, deep := q.FormValue("of"), q.FormValue("q") != ""
	all, err := onLoop(q, func(call *engine.Call) ([]part, error) {
		o, err := c.find(call, of, "looked into")
		if err != nil {
			return nil, err
		}
		it, isItem := o.(*world.Item)
		switch {
		case !isItem:
			return partsOf(call, o.(*world.Mobile).Equipment()), nil
		case it.Kind().ID == spawners.SpawnerKind:
			return partsOf(call, slices.Values(spawners.SpawnOf(it))), nil
		case !staff.MayLookInto(call, it):
			return nil, failure{http.StatusForbidden, "Your rank may not look into that."}
		case deep:
			return partsOf(call, it.Inventory()), nil
		}
		return partsOf(call, it.Contents()), nil
	})
	if err != nil {
		return page[part]{}, err
	}
	has := q.search()
	return pageOf(q, slices.DeleteFunc(all, func(p part) bool { return !has(p.Name) }))
}

// partsOf returns those of some objects that the caller may know of.
func partsOf[O world.Object](call *engine.Call, objects iter.Seq[O]) (parts []part) {
	for o := range objects {
		if !staff.Knows(call, o) {
			continue
		}
		p := part{ID: serial(o.Serial()), Name: o.Name()}
		if it, ok := world.Object(o).(*world.Item); ok {
			if it.Kind().Stackable {
				p.Amount = it.Amount()
			}
			if staff.MayLookInto(call, it) {
				p.Holds = it.Count()
			}
		}
		parts = append(parts, p)
	}
	return parts
}
