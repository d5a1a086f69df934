package importer_test

import (
	"context"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
)

// A plugin can import at each Start, from files that it embeds: only what is new is added.
func Example() {
	files := fstest.MapFS{"data/Britannia/gate.cfg": {Data: []byte("IronGate 0x0824 (Facing=WestCW)\n1500 1600 0\n\nGibbet 0x1A01\n1502 1600 0\n")}}
	start := func(w *world.World) error {
		report, err := importer.Import(context.Background(), w, importer.Options{FS: files, Paths: []string{"data"}})
		if err == nil {
			fmt.Print(report)
		}
		return err
	}
	shard, err := engine.New(engine.Config{}, standard.Plugin())
	if err == nil {
		err = shard.Edit(start)
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// Files: 1 read, 0 skipped.
	//
	//   read  new  repeated  skipped  placeholders
	//      4    4         0        0             2  decorations
	//
	// Kept as placeholders, 2 of 4 decorations (50.0%):
	//       2  the decoration "gibbet" (data/Britannia/gate.cfg:5)
}
