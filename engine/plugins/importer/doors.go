package importer

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// doorways hold the doors that the files of this import have, whether or not they are new.
type doorways map[tile][]claim

type claim struct {
	at uo.Point
	by mark
}

// claimant returns the record whose door is in a doorway.
func (d doorways) claimant(on *world.Map, at uo.Point) (mark, bool) {
	for _, c := range d[tileOf(on, at)] {
		if c.at.SameFloor(at) {
			return c.by, true
		}
	}
	return 0, false
}

func (d doorways) claim(on *world.Map, at uo.Point, by mark) {
	d[tileOf(on, at)] = append(d[tileOf(on, at)], claim{at, by})
}

// claimDoorways lets the last of the doors in one doorway count, as the old servers do, unless the world has one there.
func (p *plan) claimDoorways(all []*placing) {
	p.doorways = doorways{}
	for _, d := range slices.Backward(all) {
		if d.design.facing == nil || d.why != "" {
			continue
		}
		later, taken := p.doorways.claimant(d.on, d.At)
		if !taken {
			p.doorways.claim(d.on, d.At, d.mark())
		}
		if taken && later != d.mark() {
			d.why = "a door that a later one in its doorway replaces"
		} else if fixtures.DoorIn(d.on, d.At) != nil {
			d.why = "a door whose doorway has one already"
		}
	}
}

// facingOf goes by the name or, if that is none of the eight, by the graphic.
func facingOf(look format.Look, door *world.ItemKind) (f fixtures.Facing, named bool) {
	for f = range fixtures.NorthCW + 1 {
		if strings.EqualFold(f.String(), look.Facing) {
			return f, true
		}
	}
	if n := int(look.Graphic) - int(door.Graphic); n >= 0 && n/2 <= int(fixtures.NorthCW) {
		return fixtures.Facing(n / 2), false
	}
	return fixtures.WestCW, false
}

// hangDoor makes a door, and a double one with a door of its kind that hangs next to it.
func hangDoor(kind *world.ItemKind, facing fixtures.Facing, at world.Place) (*world.Item, error) {
	it, err := fixtures.NewDoor(at.Map().World(), kind.ID, facing, at)
	if err != nil {
		return nil, err
	}
	for _, d := range []uo.Direction{uo.North, uo.East, uo.South, uo.West} {
		if twin := fixtures.DoorIn(at.Map(), at.Point().Step(d)); twin != nil && twin.Is(kind.ID) && twin.Position().Z == at.Point().Z {
			return it, fixtures.Pair(it, twin)
		}
	}
	return it, nil
}

// addFrameDoors hangs doors in the frames of the client's maps, but for those that have a door.
func (p *plan) addFrameDoors() {
	for _, frames := range catalog.Records[fixtures.Frames](p.w) {
		for _, name := range frames.Maps {
			on := p.w.Map(name)
			if on == nil {
				continue
			}
			if _, known := on.Land(0, 0); !known {
				p.tally.note(Skipped, "the doors in the frames of "+on.String()+": give the shard the client's files, and import again", p.whole)
				continue
			}
			for leaves := range frames.Doorways(on) {
				p.addFrameDoor(p.w.ItemKind(frames.Door), on, leaves)
			}
		}
	}
}

func (p *plan) addFrameDoor(kind *world.ItemKind, on *world.Map, leaves []fixtures.Leaf) {
	why := ""
	if kind == nil {
		why = "a door in a frame whose kind the shard lacks"
	}
	filled := slices.ContainsFunc(leaves, func(l fixtures.Leaf) bool {
		_, claimed := p.doorways.claimant(on, l.At)
		return claimed || fixtures.DoorIn(on, l.At) != nil
	})
	for _, l := range leaves {
		if m := markOf("frame", on, l.At, ""); p.generate("doors in frames", m, filled, why) {
			p.doorways.claim(on, l.At, m)
			p.addItem(p.whole, func() (*world.Item, error) { return hangDoor(kind, l.Facing, world.Ground(on, l.At)) })
		}
	}
}
