package designer

import (
	"image"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

var (
	errPiece = world.Denied("That piece cannot be built with.")
	errPlace = world.Denied("That piece cannot go there.")
)

func handlePackets(s *engine.Setup) {
	handle(s, 0x02, func(s *session, _ *packet.DesignBackup) error { return s.backUp() })
	handle(s, 0x03, func(s *session, _ *packet.DesignRestore) error { return s.restore() })
	handle(s, 0x04, func(s *session, _ *packet.DesignCommit) error { return s.askToCommit() })
	handle(s, 0x05, func(s *session, p *packet.DesignErase) error { return s.erase(p.DesignTile) })
	handle(s, 0x06, (*session).addPiece)
	handle(s, 0x0C, func(s *session, _ *packet.DesignLeave) error { s.leave(); return nil })
	handle(s, 0x0D, (*session).addFlight)
	handle(s, 0x0E, func(s *session, _ *packet.DesignResync) error { return s.show(s.plot().drafted()) })
	handle(s, 0x10, func(s *session, _ *packet.DesignClear) error { return s.show(s.plot().bare()) })
	handle(s, 0x12, func(s *session, p *packet.DesignFloor) error { return s.changeFloor(p.Floor) })
	handle(s, 0x13, (*session).addRoof)
	handle(s, 0x14, func(s *session, p *packet.DesignEraseRoof) error { return s.erase(p.DesignTile) })
	handle(s, 0x1A, func(s *session, _ *packet.DesignRevert) error { return s.show(s.plot().built()) })
}

// handle answers one of the designer's packets. A client makes each change before it is answered, so a refusal sends it the draft again.
func handle[P any, PP interface {
	*P
	packet.Decoder
}](s *engine.Setup, command uint16, fn func(*session, PP) error) {
	const encoded = 0xD7
	engine.HandlePacket(s, packet.ID{Code: encoded, Sub: command}, func(c *world.Client, p PP) {
		if s := world.PartOf[*session](c.Mobile()); s != nil && s.goesOn() {
			if err := fn(s, p); err != nil {
				c.Mobile().Explain(err)
				c.ShowDesign(s.house.Get())
			}
		}
	})
}

// keep makes some pieces the draft.
func (s *session) keep(pieces []tile) error {
	p := s.plot()
	d, err := p.design(pieces)
	if err == nil {
		p.setDraft(d)
		s.Mobile().Client().SetDraft(p.Item(), d)
	}
	return err
}

// show is keep for a change that the client cannot foresee.
func (s *session) show(pieces []tile) error {
	err := s.keep(pieces)
	s.Mobile().Client().ShowDesign(s.house.Get())
	return err
}

func (s *session) backUp() error {
	s.plot().setBackup(s.plot().draft)
	s.Mobile().Tell("The design is backed up.")
	return nil
}

func (s *session) restore() error {
	p := s.plot()
	if p.backup.Len() == 0 {
		return world.Denied("There is no backup of the design.")
	}
	return s.show(p.piecesOf(p.backup))
}

func (s *session) changeFloor(number int) error {
	s.Mobile().Client().ShowDesign(s.house.Get()) // for which the client draws the floor's grid
	return s.goTo(number)
}

// erase takes out one piece. Clients differ in how much of a staircase they take with it, so they are sent what is left.
func (s *session) erase(at packet.DesignTile) error {
	return s.show(slices.DeleteFunc(s.plot().drafted(), func(t tile) bool {
		return at == packet.DesignTile{Graphic: int(t.Graphic), X: int(t.X), Y: int(t.Y), Z: int(t.Z)}
	}))
}

func (s *session) classOf(graphic int) class {
	if graphic != int(uo.Graphic(graphic)) {
		return unlisted
	}
	return stateOf(s.World()).classes[uo.Graphic(graphic)]
}

func (s *session) addPiece(a *packet.DesignAdd) error {
	p, at, z := s.plot(), image.Pt(a.X, a.Y), s.floor
	switch class := s.classOf(a.Graphic); {
	case class == unlisted:
		return errPiece
	case class == stair && at.In(stepsOf(p.area)):
		z = 0
	case !at.In(p.area), !at.In(p.inner()) && (class == stair || class == teleporter || class == floor):
		return errPlace
	}
	return s.add(s.keep, tileAt(uo.Graphic(a.Graphic), a.X, a.Y, z))
}

const lowestRoof, highestRoof, roofStep = -3, 12, 3 // above the floor

func (s *session) addRoof(a *packet.DesignAddRoof) error {
	switch {
	case s.classOf(a.Graphic) != roof:
		return errPiece
	case !image.Pt(a.X, a.Y).In(s.plot().area) || a.Z < lowestRoof || a.Z > highestRoof || a.Z%roofStep != 0:
		return errPlace
	}
	return s.add(s.keep, tileAt(uo.Graphic(a.Graphic), a.X, a.Y, s.floor+a.Z))
}

// addFlight adds four steps, each on the blocks that bear it.
func (s *session) addFlight(a *packet.DesignAddStairs) error {
	const riser = 5
	p := s.plot()
	f, ok := stateOf(s.World()).flights[a.Multi]
	if !ok {
		return errPiece
	}
	var pieces []tile
	for at := (uo.Point{X: a.X, Y: a.Y, Z: s.floor}); at.Z < s.floor+storey; at.Z += riser {
		if !image.Pt(at.X, at.Y).In(p.inner()) || s.floor/storey == p.storeys()-1 {
			return errPlace
		}
		pieces = append(pieces, tileAt(f.Step, at.X, at.Y, at.Z))
		for z := s.floor; z < at.Z; z += riser {
			pieces = append(pieces, tileAt(f.Block, at.X, at.Y, z))
		}
		at = at.Step(f.Rises)
	}
	return s.add(s.show, pieces...)
}

// add puts pieces in the draft, in place of those whose room they take, and passes that on unless it has grown beyond a limit.
func (s *session) add(then func([]tile) error, added ...tile) error {
	st, p := stateOf(s.World()), s.plot()
	pieces := p.drafted()
	had, hadFixtures := len(pieces), st.countFixtures(pieces)
	for _, t := range added {
		pieces = append(slices.DeleteFunc(pieces, func(old tile) bool { return st.replaces(t, old) }), t)
	}
	switch most, mostFixtures := p.limits(); {
	case len(pieces) > max(most, had):
		return world.Denied("The house cannot have more pieces.")
	case st.countFixtures(pieces) > max(mostFixtures, hadFixtures):
		return world.Denied("The house cannot have more doors and teleporters.")
	}
	return then(pieces)
}

// replaces says that a tile of a storey has room for one floor, one roof, and one other piece at each height.
func (s stock) replaces(t, old tile) bool {
	if columnOf(t) != columnOf(old) {
		return false
	}
	if a, b := s.classes[t.Graphic] == roof, s.classes[old.Graphic] == roof; a || b {
		const lowest = groundFloor + lowestRoof
		return a && b && (t.Z-lowest)/storey == (old.Z-lowest)/storey
	}
	return t.Z == old.Z && s.isFloor(t) == s.isFloor(old)
}

func (s stock) countFixtures(pieces []tile) (n int) {
	for _, t := range pieces {
		if s.isFixture(t) {
			n++
		}
	}
	return n
}
