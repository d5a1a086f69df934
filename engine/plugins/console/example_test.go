package console_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/console"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

func Example() {
	greeter := engine.Plugin{Name: "greeter", Needs: []string{console.Name}, Start: func(w *world.World) error {
		fmt.Println("The console is on", console.Addr(w).Addr())
		return nil
	}}
	shard, err := engine.New(engine.Config{
		Overrides: []string{"net.listen=127.0.0.1:0", "console.listen=127.0.0.1:0"}, Logger: slog.New(slog.DiscardHandler),
	}, staff.Plugin(), console.Plugin(), greeter)
	if err != nil {
		log.Fatal(err)
	}
	shard.Stop() // as soon as it has started
	if err := shard.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	// Output: The console is on 127.0.0.1
}
