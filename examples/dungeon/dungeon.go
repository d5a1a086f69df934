// Package dungeon gives each party its own copy of a dungeon for half an hour. To play it,
// list dungeon.Plugin() in a shard's main, and [add dungeon.entrance.
package dungeon

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/party"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// hall is where a party arrives. With the client's files, that is in Deceit.
var hall = uo.Point{X: 5187, Y: 635}

// A pass is on a character, and names the copy that it was last let into.
//
//uokit:saved dungeon.pass v1
type pass struct {
	world.MobilePart
	mapName string
}

// A wayOut stands in each copy, and ends it. Both are saved, so a crash ends no one's run.
//
//uokit:saved dungeon.way_out v1
type wayOut struct {
	world.ItemPart
	entrance world.Ref[world.Item]
	collapse world.Timer `save:"fire=end"`
}

// end puts the players, their pets, their corpses and all that is loose back at the entrance.
func (o *wayOut) end() { _ = o.Item().Map().Delete() } // which fails only if staff have moved it out

func (o *wayOut) OnUse(e *world.Use) {
	if entrance := o.entrance.Get(); entrance != nil {
		e.By.Explain(travel.Send(e.By, travel.Journey{To: travel.Here(entrance), Through: o.Item()}))
	}
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "dungeon", Needs: []string{party.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "dungeon.entrance", Name: "a dark portal", Graphic: 0x1FD4, Immovable: true, Hooks: []world.Hook{
				world.Handle(func(e *world.Use) { e.By.Explain(enter(e.By, e.Target.(*world.Item))) }),
			}},
			world.ItemKind{ID: "dungeon.way_out", Name: "the way out", Graphic: 0x0F6C, Immovable: true},
		)
		world.On(s.World(), func(e *act.Haunt) { e.Allowed = e.Allowed || e.Item.Is("dungeon.way_out") })
		return nil
	}}
}

func enter(m *world.Mobile, entrance *world.Item) error {
	own, err := world.EnsurePart[*pass](m)
	if err != nil {
		return err
	}
	var on *world.Map
	for _, member := range append(party.Members(m), m) {
		if p := world.PartOf[*pass](member); p != nil && on == nil {
			on = m.World().Map(p.mapName) // nil once it is deleted
		}
	}
	if on == nil {
		if on, err = dig(entrance); err != nil {
			return err
		}
	}
	own.setMapName(on.String())
	return travel.Send(m, travel.Journey{To: travel.Spot{Map: on, At: hall}, Through: entrance})
}

func dig(entrance *world.Item) (*world.Map, error) {
	w := entrance.World()
	on, err := entrance.Map().Copy(world.CopySpec{Purpose: "dungeon", Exit: entrance.Place()})
	if err != nil {
		return nil, err
	}
	out := &wayOut{entrance: world.RefTo(entrance)}
	out.startCollapse(30 * time.Minute)
	it, err := w.NewItem("dungeon.way_out", 1, world.Ground(on, hall))
	if err == nil {
		err = world.Attach(it, out)
	}
	for i := 0; i < 5 && err == nil; i++ {
		_, err = w.NewMobile("monster.skeleton", on, hall.Add(uo.Point{X: i - 2, Y: -12}))
	}
	if err != nil {
		return nil, errors.Join(err, on.Delete())
	}
	return on, nil
}
