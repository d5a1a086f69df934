package world

import "github.com/uokit/uokit/serial"

// A PartType describes one type of part to the world. The generator writes it,
// and a plugin lists it in its Parts. Every world shares it, so nothing may
// change it.
type PartType struct {
	Schema *serial.Schema
	New    func() Part
	Encode func(Part, *serial.Writer)
	Decode func(Part, *serial.Reader) error
	Clone  func(Part) Part

	// The rest may be nil.

	// Attached runs when a part joins its entity: new, cloned or loaded.
	Attached func(Part)
	// Loaded runs when a part has been loaded, and other parts may not have been.
	Loaded func(Part)
	// WorldLoaded runs for each loaded part when the whole world has been.
	WorldLoaded func(Part)
	// Properties are the fields that staff can reach, in the order of the struct.
	Properties []Property
}

// Nested is embedded in a struct that lives inside a part: in a field, a slice,
// an array or, as a pointer, a map. The generator gives that struct setters of
// its own, which record a change with the part. An object has one owner, so a
// pointer to it must not be kept in two parts.
type Nested struct{ owner Part }

// Part returns the part that holds the object. It may be nil until that part is
// attached.
func (n *Nested) Part() Part { return n.owner }

// Touch must come before a change to a saved field. Generated setters call it.
func (n *Nested) Touch() {
	if n.owner != nil {
		n.owner.Touch()
	}
}

// InvalidateTooltip has players shown the tooltip of the owner's item or mobile anew.
func (n *Nested) InvalidateTooltip() {
	if n.owner != nil {
		n.owner.base().InvalidateTooltip()
	}
}

// Adopt makes a part the owner of a nested object. Generated code calls it.
func Adopt(owner Part, object *Nested) { object.owner = owner }
