package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// behindADoor returns a shard with terrain, in which a shut door is on the tile south of Anna.
func behindADoor(t *testing.T, plugins ...engine.Plugin) (*shardtest.Shard, *shardtest.Player) {
	const door = 0x0675
	files := shardtest.ClientFiles{ItemTiles: map[uo.Graphic]clientfiles.ItemTile{door: {Flags: clientfiles.Door | clientfiles.NoShoot | clientfiles.Impassable, Height: 20}}}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, append(plugins, engine.Plugin{Name: "props", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "door", Graphic: door, Immovable: true})
		s.Mobile(world.MobileKind{ID: "person", Body: 0x190})
		return nil
	}})...)
	anna := s.Join("Anna")
	s.NewItem("door", 1, anna.Near(0, 1))
	return s, anna
}

func TestNearTakesRangeSightAndFloor(t *testing.T) {
	s, anna := behindADoor(t)
	person := func(dx, dy, dz int) *world.Mobile {
		at := anna.Near(dx, dy).Point()
		at.Z += dz
		m := s.NewMobile("person", anna.Near(0, 0))
		require.NoError(t, m.Teleport(m.Map(), at))
		return m
	}
	hidden, deleted := person(5, 0, 0), person(1, 0, 0)
	hidden.SetHidden(true)
	deleted.Delete()
	for name, c := range map[string]struct {
		o     world.Object
		tiles int
		want  error
	}{
		"itself":              {anna.Mobile, 0, nil},
		"an item":             {s.NewItem("door", 1, anna.Near(-2, 0)), 2, nil},
		"at the limit":        {person(5, 0, 0), 5, nil},
		"beyond it":           {person(6, 0, 0), 5, world.ErrTooFar},
		"at any range":        {person(18, 0, 20), world.AnyRange, nil},
		"up some steps":       {person(1, 0, 15), 2, nil},
		"upstairs":            {person(1, 0, 16), 2, world.ErrTooFar},
		"upstairs, for a bow": {person(1, 0, 16), 10, nil},
		"behind the door":     {person(0, 2, 0), 2, world.ErrOutOfSight},
		"hidden and far":      {hidden, 2, world.ErrOutOfSight},
		"out of view":         {person(19, 0, 0), 2, world.ErrOutOfSight},
		"deleted":             {deleted, 2, world.ErrGone},
	} {
		require.Equal(t, c.want, anna.Mobile.Near(c.o, c.tiles), name)
	}
}
