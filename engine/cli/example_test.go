package cli_test

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
)

// A real main calls the program's Main in place of Run.
func ExampleProgram() {
	dir, err := os.MkdirTemp("", "shard")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	program := cli.Program{
		Config: engine.Config{Dir: dir, Settings: engine.Settings{Shard: engine.ShardSettings{Name: "My Shard"}}},
		Stdin:  strings.NewReader("a password\n"),
	}
	program.Run(context.Background(), "account", "add", "boss", "--access", "owner")
	// Output: Made the account "boss", with the rank owner.
}

func Example_subcommand() {
	plugin := engine.Plugin{Name: "roster", Configure: func(s *engine.Setup) error {
		// docs:begin subcommand
		var prefix string
		s.Subcommand(engine.Subcommand{
			Name: "reserve", Operands: "NAME...", Summary: "keep account names from being taken", DryRun: true,
			Flags: func(f *flag.FlagSet) { f.StringVar(&prefix, "prefix", "", "put `TEXT` before each name") },
			Run: func(_ context.Context, in *engine.Invocation) error {
				for _, name := range in.Operands {
					a, err := in.World.NewAccount(prefix + name)
					if err != nil {
						return err // and nothing is committed
					}
					a.SetBanned(true)
				}
				_, err := fmt.Fprintf(in.Out, "Reserved %d names.\n", len(in.Operands))
				return err
			},
		})
		// docs:end
		return nil
	}}
	cli.Program{Plugins: []engine.Plugin{plugin}}.Run(context.Background(), "reserve", "--prefix", "gm_", "ann", "bob", "--dry-run")
	// Output: Reserved 2 names.
}
