package console

import (
	"net/http"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/jail"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

// A sheet is all that a caller may know of an object.
type sheet struct {
	mark
	Map        string     `json:"map"`
	Sort       string     `json:"sort"` // player, creature, spawner, container or item
	Properties []property `json:"properties"`
	Holder     *mark      `json:"holder,omitempty"` // its container or its carrier
	Closed     bool       `json:"closed"`           // the caller may not look into it
	Kickable   bool       `json:"kickable"`
	Removable  bool       `json:"removable"`
	Record     bool       `json:"record"` // the route jail has one for it
	Asks       bool       `json:"asks"`   // the command remove has a question of its own
}

type property struct {
	Name     string `json:"name"`
	Value    string `json:"value"`
	Writable bool   `json:"writable"`
}

// find looks an object up as a command would, and logs the look.
func (c *console) find(call *engine.Call, nameOrID, message string) (world.Object, error) {
	o, err := staff.Find(call, strings.TrimSpace(nameOrID))
	if err != nil {
		return nil, failure{http.StatusNotFound, "Not found: " + err.Error() + "."}
	}
	c.logger.Info(message, "by", call.Name, "object", o)
	return o, nil
}

func (c *console) inspect(q *request) (sheet, error) {
	wanted := q.FormValue("q")
	return onLoop(q, func(call *engine.Call) (sheet, error) {
		o, err := c.find(call, wanted, "inspected")
		if err != nil {
			return sheet{}, err
		}
		return describe(call, o), nil
	})
}

func describe(call *engine.Call, o world.Object) sheet {
	s := sheet{mark: markOf(o), Map: o.Map().String(), Removable: staff.MayChange(call, o)}
	s.Asks = s.Removable && staff.AsksToRemove(o)
	for _, p := range staff.Properties(call, o) {
		s.Properties = append(s.Properties, property(p))
	}
	switch o := o.(type) {
	case *world.Mobile:
		s.Sort, s.Kickable = "creature", mayKick(call, o)
		if o.Account() != nil {
			s.Sort, s.Removable, s.Record = "player", false, jail.Listed(call.World)
		}
	case *world.Item:
		s.Sort = "item"
		if container := o.Place().Container(); container != nil && staff.Knows(call, container) {
			s.Holder = new(markOf(container))
		} else if container == nil && o.Carrier() != nil {
			s.Holder = new(markOf(o.Carrier()))
		}
		if o.Kind().ID == spawners.SpawnerKind {
			s.Sort = "spawner"
		} else if o.Kind().Container != nil || o.Count() > 0 {
			s.Sort, s.Closed = "container", !staff.MayLookInto(call, o)
		}
	}
	return s
}
