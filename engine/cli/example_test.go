package cli_test

import (
	"context"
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
