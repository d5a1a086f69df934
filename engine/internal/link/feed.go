package link

import "time"

// What is a set of the ways in which a mobile has changed since
// clients were last told of it.
type What uint16

// The ways to change.
const (
	Moved   What = 1 << iota // it was teleported, or came into the world or left it
	Stepped                  // it walked or turned
	Looks                    // its body, hue or facing, which its own client takes only with a reset of its steps
	Flags                    // what else its step packet carries
	Hair                     // which only its full picture shows
	Name                     // which its status shows
	Sight                    // what it may see
	Stats                    // anything on its own status but the vitals
	Locks                    // of its stats
	Poison                   // which has a packet of its own, like the next
	WarMode
	Regard // how it stands to those in view, and they to it
	Hits   // this and the next two are in the order of uo.Vital
	Mana
	Stamina

	Relocate = Moved | Stepped
)

// A Change tells of one item or mobile T, and of the place P where clients last
// saw it. The view keeps no list of what each client knows: it works that out
// from Was and WasVeil, so a client's own moves must be alone in their batch.
type Change[T, P any] struct {
	Of        T
	What      What // zero for an item, which is always shown whole
	Was       P
	WasVeil   uint8 // the access level that it took to see it
	WasRadius int   // of a multi, which is seen from that much further
}

// A Display tells clients of changes to items I and mobiles M, and to the
// tooltips of objects O. The slices are valid during the call.
type Display[I, M, O, P any] interface {
	Show(mobiles []Change[M, P], items []Change[I, P], revised []O)
	Carry(Carriage[I, M, P])
}

// A Carriage tells of a multi that has moved with all that is on it. It is the first of Items.
type Carriage[I, M, P any] struct {
	Items   []Change[I, P]
	Mobiles []Change[M, P] // some may be out of the world
	Pace    time.Duration  // of a step of one tile; zero for a jump or a turn
}
