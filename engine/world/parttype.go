package world

import "github.com/uokit/uokit/serial"

// A PartType describes one type of part to the world. The generator writes it,
// and a plugin lists it in its Parts.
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
	Properties  []Property
}
