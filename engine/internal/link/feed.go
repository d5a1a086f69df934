package link

// What is a set of the ways in which an item or a mobile has changed since
// clients were last told of it.
type What uint16

// The ways to change.
const (
	Moved    What = 1 << iota // placed, teleported, created or deleted
	Stepped                   // a mobile walked or turned
	Looks                     // graphic, hue, amount, or whether it is hidden
	Flags                     // what a mobile's step packet carries beside its place
	Hair                      // only the full picture of a mobile shows it
	Name                      // as the status shows it
	Sight                     // what the mobile itself may see
	Stats                     // anything on its own status but the vitals
	Locks                     // of stats
	Hits                      // this and the next two are in the order of uo.Vital
	Mana                      //
	Stamina                   //
	WarMode                   //
	Relocate = Moved | Stepped
)

// A Change tells of one item or mobile T, and of the place P where clients last
// saw it. The view keeps no list of what each client knows: it works that out
// from Was and WasVeil, so a client's own moves must be alone in their batch.
type Change[T, P any] struct {
	Of      T
	What    What
	Was     P
	WasVeil uint8 // the access level that it took to see it
}

// A Display tells clients of changes to items I and mobiles M. The slices are
// valid during the call.
type Display[I, M, P any] interface {
	Show(mobiles []Change[M, P], items []Change[I, P])
}
