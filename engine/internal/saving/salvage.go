package saving

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/store"
)

// Rebuild loads the remains of a save into an empty world, mends what does not fit,
// and returns the records of that world. Note is told of each thing that it does.
func Rebuild(w *world.World, remains *store.Remains, note func(line string)) (*store.Batch, error) {
	s := &Saver{world: w, schemas: newSchemas(), cfg: Config{Ticks: func() time.Duration { return 0 }}}
	loader := link.Of(w).Load(world.Time(remains.Records.Clock))
	loader.Mend(note)
	err := remains.Scan(func(key store.Key, data []byte) error {
		if key.ID != schemaID && s.schemas.stored[key.Type] == nil {
			note(fmt.Sprintf("Dropped: a record of %v, whose schema is lost.", world.ID(key.ID)))
			return nil
		}
		return s.schemas.record(key, data, loader.Record)
	})
	if err == nil {
		_, err = loader.Finish()
	}
	if err != nil {
		return nil, err
	}
	s.beginRewrite()
	s.encodeRest()
	if n := len(s.rewrite.unencoded); n > 0 {
		return nil, fmt.Errorf("%d parts panicked as they were encoded; the log has their stacks", n)
	}
	return &s.batch, nil
}
