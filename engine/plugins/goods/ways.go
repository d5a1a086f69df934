package goods

// Ways asks how items can be made from others, so that "content check" can find a ware that is made for
// less than it sells for. It goes to the world. A hook appends to All.
type Ways struct{ All []Way }

// A Way is one recipe, or the like, at its best.
type Way struct {
	Makes Lot
	Takes []Lot
}

// Add lists one more way.
func (e *Ways) Add(makes Lot, takes ...Lot) { e.All = append(e.All, Way{Makes: makes, Takes: takes}) }
