package world

// A Cause says who has made a change to the world, and why. [Placed], [Resized] and [Deleted] have one.
type Cause struct {
	By  *Mobile // nil if no mobile did
	Why Reason  // empty if the code gave none
}

// A Reason is a short name for why something happened. A plugin's own begin with
// its name, such as "healing.bandage". Those of commands are "command." and the command's name.
type Reason string

// The world's own reasons.
const (
	Lifted   Reason = "lift"
	Dropped  Reason = "drop"
	Equipped Reason = "equip"
	Bounced  Reason = "bounce"
	Used     Reason = "use"
	Decayed  Reason = "decay"
	// SplitOff and Merged only divide and join piles. They make nothing and destroy nothing.
	SplitOff Reason = "split"
	Merged   Reason = "merge"
)

// Because runs fn, and gives a cause to all that it places and deletes. Calls nest, and
// the innermost counts. The cause does not pass to a timer or a question that fn starts.
func (w *World) Because(by *Mobile, why Reason, fn func()) {
	defer w.setCause(w.setCause(Cause{by, why}))
	fn()
}

// Cause returns that of the change in progress: see [World.Because].
func (w *World) Cause() Cause { return w.cause }

// setCause returns the earlier cause, which the caller must put back.
func (w *World) setCause(c Cause) (outer Cause) {
	outer, w.cause = w.cause, c
	return outer
}
