package staff_test

import (
	"fmt"
	"log"
	"log/slog"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// The commands work for any caller, such as a web console.
func Example() {
	shard, err := engine.New(engine.Config{Logger: slog.New(slog.DiscardHandler)}, goods.Plugin(), staff.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	console := engine.Caller{Name: "web", Access: world.AccessAdministrator, Reply: func(line string) { fmt.Println(line) }}
	err = shard.Edit(func(w *world.World) error {
		if _, err := w.NewItem(goods.GoldKind, 250, world.Ground(w.Map("Felucca"), uo.Point{X: 100, Y: 100})); err != nil {
			return err
		}
		return shard.Execute(console, "global get amount position where gold")
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// gold (0x40000000): Amount = 250, Position = (100, 100, 0)
	// Done for 1 target.
}
