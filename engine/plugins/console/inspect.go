package console

import (
	"iter"
	"net/http"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

// A sheet is all that a caller may know of an object.
type sheet struct {
	mark
	Map        string     `json:"map"`
	Sort       string     `json:"sort"` // player, creature, spawner or item
	Properties []property `json:"properties"`
	Holder     *mark      `json:"holder,omitempty"` // its container or its carrier
	Parts      page[mark] `json:"parts"`            // its contents, its equipment or its spawn
	Kickable   bool       `json:"kickable"`
	Removable  bool       `json:"removable"`
}

type property struct {
	Name     string `json:"name"`
	Value    string `json:"value"`
	Writable bool   `json:"writable"`
}

func (c *console) inspect(q *request) (sheet, error) {
	wanted := strings.TrimSpace(q.FormValue("q"))
	var parts []mark
	s, err := onLoop(q, func(call *engine.Call) (s sheet, err error) {
		o, err := staff.Find(call, wanted)
		if err != nil {
			return s, failure{http.StatusNotFound, "Not found: " + err.Error() + "."}
		}
		c.logger.Info("inspected", "by", call.Name, "object", o)
		s, parts = describe(call, o)
		return s, nil
	})
	if err == nil {
		s.Parts, err = pageOf(q, parts)
	}
	return s, err
}

func describe(call *engine.Call, o world.Object) (s sheet, parts []mark) {
	s = sheet{mark: markOf(o), Map: o.Map().String(), Removable: staff.MayChange(call, o)}
	for _, p := range staff.Properties(call, o) {
		s.Properties = append(s.Properties, property(p))
	}
	switch o := o.(type) {
	case *world.Mobile:
		s.Sort, s.Kickable, parts = "creature", mayKick(call, o), marksOf(call, o.Equipment())
		if o.Account() != nil {
			s.Sort, s.Removable = "player", false
		}
	case *world.Item:
		s.Sort = "item"
		if container := o.Place().Container(); container != nil && staff.Knows(call, container) {
			s.Holder = new(markOf(container))
		} else if container == nil && o.Carrier() != nil {
			s.Holder = new(markOf(o.Carrier()))
		}
		if o.Kind().ID == spawners.SpawnerKind {
			s.Sort, parts = "spawner", marksOf(call, slices.Values(spawners.SpawnOf(o)))
		} else if s.Removable { // in the game, too, only such staff can look into what is not theirs
			parts = marksOf(call, o.Contents())
		}
	}
	return s, parts
}

// marksOf returns the first of some objects that the caller may know of.
func marksOf[O world.Object](call *engine.Call, objects iter.Seq[O]) (marks []mark) {
	for o := range objects {
		if len(marks) == mostMarks {
			break
		}
		if staff.Knows(call, o) {
			marks = append(marks, markOf(o))
		}
	}
	return marks
}
