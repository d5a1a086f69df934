package link

import "github.com/uokit/uokit/serial"

// A Sink takes the records of one commit. Its deletions count before its puts,
// in whatever order they come.
type Sink interface {
	// Put copies data.
	Put(id uint64, schema *serial.Schema, data []byte)
	Delete(id uint64, schema *serial.Schema)
	// DeleteAll deletes every record with the ID, of whatever schema.
	DeleteAll(id uint64)
	// Failed says that a record's encoder panicked, so that it keeps its last saved form.
	Failed(id uint64, schema *serial.Schema)
}

// A Loader builds a world from the records of a save, which may come in any order.
type Loader interface {
	// Mend has it keep what it can of records that do not fit, and tell what it does.
	Mend(note func(line string))
	// Record does not keep data.
	Record(id uint64, stored *serial.Schema, data []byte) error
	// Finish completes the world, and returns what it could not load and has kept.
	Finish() ([]Kept, error)
}

// A Drift is a record that changed without a Touch.
type Drift struct {
	ID     uint64
	Schema *serial.Schema
	Data   []byte // as it is now
}

// Kept counts saved things that were left as they are because no code could load them.
type Kept struct {
	What   string // such as `part "lantern.fuel"`
	Why    string
	Broken bool // there is code for it, which failed
	// Discarded says that they are deleted after all, as a plugin has asked.
	Discarded bool
	Count     int
	First     uint64 // the ID of one of them
}
