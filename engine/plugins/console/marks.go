package console

import (
	"fmt"
	"image"
	"net/http"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	// mostMarks is how many players, creatures or spawners one answer has.
	mostMarks = 2500
	// widestSearch is the longest side of a view in which creatures are looked for.
	widestSearch = 1024
)

// A mark is an object on the map or in a list.
type mark struct {
	ID   serial `json:"id"`
	Name string `json:"name"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
}

// A serial is written as commands take it.
type serial uo.Serial

func (s serial) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "0x%X", uint32(s)), nil }

func markOf(o world.Object) mark {
	at := o.Position()
	return mark{serial(o.Serial()), o.Name(), at.X, at.Y}
}

type layer struct {
	Marks []mark `json:"marks"`
	More  bool   `json:"more"` // some are left out
}

type scene struct {
	Players   layer `json:"players"`
	Creatures layer `json:"creatures"`
	Spawners  layer `json:"spawners"`
}

var errNoMap = failure{http.StatusNotFound, "There is no such map."}

// marks returns what is in a box of a map.
func (c *console) marks(q *request) (scene, error) {
	var box image.Rectangle
	if err := q.numbers(map[string]*int{"left": &box.Min.X, "top": &box.Min.Y, "right": &box.Max.X, "bottom": &box.Max.Y}); err != nil {
		return scene{}, err
	}
	name := q.FormValue("map")
	return onLoop(q, func(call *engine.Call) (scene, error) {
		on := call.World.Map(name)
		if on == nil {
			return scene{}, errNoMap
		}
		return c.index.survey(call, on, box), nil
	})
}

func (x *index) survey(call *engine.Call, on *world.Map, box image.Rectangle) scene {
	s := scene{layer{Marks: []mark{}}, layer{Marks: []mark{}}, layer{Marks: []mark{}}}
	// offer reports whether the layer has room for more.
	offer := func(l *layer, o world.Object) bool {
		if at := o.Position(); o.Map() == on && image.Pt(at.X, at.Y).In(box) && staff.Knows(call, o) {
			if l.More = len(l.Marks) == mostMarks; !l.More {
				l.Marks = append(l.Marks, markOf(o))
			}
		}
		return !l.More
	}
	for client := range call.World.Clients() {
		if !offer(&s.Players, client.Mobile()) {
			break
		}
	}
	for it := range x.spawners {
		if !offer(&s.Spawners, it) {
			break
		}
	}
	side, middle := max(box.Dx(), box.Dy()), box.Min.Add(box.Max).Div(2)
	if s.Creatures.More = side > widestSearch; !s.Creatures.More {
		for m := range on.Mobiles(uo.Point{X: middle.X, Y: middle.Y}, side/2+1) {
			if m.Account() == nil && !offer(&s.Creatures, m) {
				break
			}
		}
	}
	return s
}
