package world

import (
	"slices"

	"github.com/uokit/uokit/serial"
)

// A keptPart is a saved part that could not be loaded. Its bytes stay in memory, so
// that a save which is written anew has it too.
type keptPart struct {
	record
	name   string // by which the code knows it, or else the save
	owner  ID
	stored *serial.Schema
	data   []byte
}

func (k *keptPart) encode(w *serial.Writer) (ID, *serial.Schema) {
	for _, b := range k.data {
		w.Uint8(b)
	}
	return k.owner, k.stored
}

func (e *entity) kept() []*keptPart {
	if e.rare == nil || e.rare.extra == nil {
		return nil
	}
	return e.rare.extra.kept
}

// keeps reports whether the entity has a kept part of a type.
func (e *entity) keeps(t *PartType) bool {
	return slices.ContainsFunc(e.kept(), func(k *keptPart) bool { return k.name == t.Schema.Name })
}
