package terrain

import "github.com/uokit/uokit/engine/clientfiles"

// A role is what land or a thing means to one walker.
type role uint8

const (
	solid   role = 1 << iota // takes up its space
	surface                  // can be stepped on if its top is in reach
	ramp                     // can be stepped on if its bottom is in reach
	hover                    // carries the walker from far above or below
	wall                     // stops even a walker that hovers
	isLand
)

// A span is the heights that land or a thing occupies, and its role.
type span struct {
	bottom, stand, top int
	order              int // in which the client draws it
	role               role
}

func (s *span) is(r role) bool { return s.role&r != 0 }

// appendSpans appends all that matters to a walker on a tile.
func appendSpans(dst []span, g *ground, things []thing, w Walker) []span {
	if !g.void() {
		z := g.middle()
		dst = append(dst, span{bottom: g.lowest(), stand: z, top: z, order: z - 2, role: landRole(g.flags, w)})
	}
	for i := range things {
		th := &things[i]
		r := thingRole(th, w)
		if r == 0 {
			continue
		}
		order := th.Z + min(th.height, 1)
		if th.flags.Has(clientfiles.Background) {
			order--
		}
		dst = append(dst, span{bottom: th.Z, stand: th.stand(), top: th.Z + th.height, order: order, role: r})
	}
	return dst
}

func landRole(flags clientfiles.Flags, w Walker) role {
	r := isLand | solid
	swims := flags.Has(clientfiles.Wet) && (w.Swims || w.SwimsOnly)
	if swims || !w.SwimsOnly && !flags.Has(clientfiles.Impassable) {
		r |= surface | ramp
	}
	if w.Flies && flags.Has(clientfiles.HoverOver) {
		r |= hover
	}
	return r
}

func thingRole(th *thing, w Walker) role {
	var r role
	wet := th.flags.Has(clientfiles.Wet)
	switch {
	case wet && w.SwimsOnly:
		r = surface | ramp
	case wet && w.Swims && th.flags.Has(clientfiles.Impassable):
		r = solid | surface
	case th.flags.Has(clientfiles.Impassable):
		// On a sea horse the client ignores these too, and so rides through walls.
		r = solid
		if th.flags.Has(clientfiles.Wall | clientfiles.Door) {
			r |= wall
		}
	case !w.SwimsOnly:
		if th.flags.Has(clientfiles.Surface) {
			r = solid | surface
		}
		if th.flags.Has(clientfiles.Bridge) {
			r |= ramp
		}
	}
	if r&solid != 0 && th.yields(w) {
		r &^= solid | wall
	}
	if w.Flies && th.flags.Has(clientfiles.HoverOver) {
		r |= hover
	}
	return r
}
