package catalog

import (
	"iter"

	"github.com/uokit/uokit/engine/internal/content"
	"github.com/uokit/uokit/engine/world"
)

// An Entry is one record in a list: its Section and its ID, a kind's Name, Tags and Aliases, whether it
// is [Owned], and whether it is a Default: see [ShipDefaults].
type Entry = content.Entry

// A Record is an [Entry] with what it Extends and its merged Keys. Each key has a Name, a Value as TOML,
// and where it came From. Its String is the record as a file would have it.
type Record = content.Record

// Entries yields every record but the templates, section by section. Once the shard runs, the sequence
// is of the catalogue as it was at the call, and any goroutine may go through it.
func Entries(w *world.World) iter.Seq[Entry] { return edition(w).Entries }

// Show returns the records that have an ID or an alias. Its error suggests another.
func Show(w *world.World, id string) ([]Record, error) { return edition(w).Show(id) }
