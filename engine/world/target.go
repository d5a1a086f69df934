package world

import (
	"cmp"
	"time"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// MultiZero stands for multi 0, the small ship, in an [Aim].
const MultiZero uo.Graphic = 0x4000

// An Aim says what a player may point at. The zero Aim takes any object in sight.
type Aim struct {
	Prompt string // is told to the player
	// Range is in tiles. The default is the view; [AnyRange] reaches any ground of the map.
	Range        int
	Ground       bool // land and statics may be picked too
	ThroughWalls bool
	Intent       packet.Intent // colours the cursor
	Timeout      time.Duration // default none

	// Multi, if it is not zero, is the number of a house or a ship that follows
	// the cursor, with its position at Offset from there. It implies Ground.
	Multi  uo.Graphic
	Offset uo.Point
}

// A Target is what a player pointed at.
type Target struct {
	Object Object     // nil for land and statics
	Static uo.Graphic // zero for land and objects
	Map    *Map
	// At is the object's position, the land's, or the top of a static that can be
	// stood on. For an [Aim] with a Multi it is where that would be.
	At uo.Point
}

// Item returns the item that was picked, or nil.
func (t Target) Item() *Item { it, _ := t.Object.(*Item); return it }

// Mobile returns the mobile that was picked, or nil.
func (t Target) Mobile() *Mobile { m, _ := t.Object.(*Mobile); return m }

// Target gives the player a cursor. If what they pick is out of range or sight
// when the answer arrives, they are told, and done gets the error. See [Client.Prompt].
func (c *Client) Target(aim Aim, done func(Target, error), ties ...Tie) {
	if unreachable(c, done) {
		return
	}
	if aim.Prompt != "" {
		c.mobile.Tell(aim.Prompt)
	}
	aim.Ground = aim.Ground || aim.Multi != 0
	poseQuestion(&c.target, c, done, ties, func(id uint32) {
		c.aim = aim
		cursor := packet.Cursor{Ground: aim.Ground, ID: id, Intent: min(aim.Intent, packet.IntentHelpful)}
		if aim.Multi != 0 {
			c.write(&packet.PlaceMulti{Cursor: cursor, Multi: uint16(aim.Multi &^ MultiZero), Offset: uo.Point{X: -aim.Offset.X, Y: -aim.Offset.Y, Z: -aim.Offset.Z}})
		} else {
			c.write(&packet.TargetRequest{Cursor: cursor})
		}
		if aim.Timeout > 0 {
			c.target.timeout = After(c, aim.Timeout, func() { c.withdrawCursor(ErrTimeout) })
		}
	})
}

// CancelTarget takes away the player's cursor, if they have one.
func (c *Client) CancelTarget() {
	if c.Connected() {
		c.withdrawCursor(ErrCancelled)
	}
}

func (c *Client) withdrawCursor(why error) {
	if c.target.done != nil {
		c.Send(&packet.TargetRequest{Cursor: packet.Cursor{Intent: packet.IntentCancel}})
		failQuestion(&c.target, c, why)
	}
}

func (c *Client) answerTarget(p *packet.TargetReply) {
	if !awaitsAnswer(&c.target, p.ID) {
		return
	}
	answerQuestion(&c.target, c, func() (Target, error) {
		t, err := c.mobile.resolveTarget(c.aim, p)
		c.mobile.Explain(err)
		return t, err
	})
}

func (m *Mobile) resolveTarget(aim Aim, p *packet.TargetReply) (t Target, err error) {
	t.Map = m.on
	switch {
	case p.Cancelled:
		return t, ErrCancelled
	case p.Serial != 0:
		// What is hidden and what does not exist get one answer.
		if t.Object = m.kind.world.Object(p.Serial); !m.CanSee(t.Object) {
			return t, ErrOutOfSight
		}
		t.At = t.Object.Position()
	case !aim.Ground:
		return t, ErrBadAnswer
	default:
		var exists bool
		if t.At, exists = m.on.tileAt(p.At, p.Graphic); !exists {
			return t, ErrBadAnswer
		}
		t.Static = p.Graphic
	}
	switch {
	case aim.Range >= 0 && m.Position().Distance(t.At) > cmp.Or(aim.Range, ViewRange):
		return t, ErrTooFar
	case aim.ThroughWalls:
	case t.Object != nil && !m.InSight(t.Object), t.Object == nil && !m.sightTo(t.At, 1):
		return t, ErrOutOfSight
	}
	if aim.Multi != 0 {
		if t.At = t.At.Add(aim.Offset); !m.on.Contains(t.At) {
			return t, ErrBadAnswer
		}
	}
	return t, nil
}

// tileAt finds the land, or the static or piece of a multi, that a client claims
// to point at. Without the client's files it has to take its word.
func (m *Map) tileAt(claimed uo.Point, static uo.Graphic) (at uo.Point, exists bool) {
	files := m.land.files
	if files == nil || !m.Contains(claimed) {
		return claimed, m.Contains(claimed)
	}
	if at = claimed; static == 0 {
		at.Z = files.Land(at.X, at.Y).Z
		return at, true
	}
	statics := files.AppendStatics(nil, at.X, at.Y)
	for _, o := range (*obstacles)(m).AppendObstacles(nil, at.X, at.Y) {
		if !o.Item {
			statics = append(statics, clientfiles.Static{Graphic: o.Graphic, Z: o.Z})
		}
	}
	rise := 0
	if tile := m.world.opts.Files.TileData().Item(static); tile.Flags.Has(clientfiles.Surface) {
		rise = tile.Height
	}
	for _, s := range statics {
		// Older clients name the foot of a surface, and newer ones its top.
		if s.Graphic == static && (s.Z == claimed.Z || s.Z+rise == claimed.Z) {
			at.Z = s.Z + rise
			return at, m.Contains(at)
		}
	}
	return at, false
}
