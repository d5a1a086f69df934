package cli

import (
	"errors"
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/subcommand"
)

// FuzzArguments chooses a command, and runs none.
func FuzzArguments(f *testing.F) {
	for _, seed := range []string{"", "--access gm account add x", "save backup -- --x", "--dir= -h", "- -- ---", "save --set"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		c, args := new(call), strings.Split(line, " ")
		c.commands = c.ownCommands()
		var cmd command
		err := c.parseCommon(args)
		if err == nil {
			cmd, _, err = c.choose(args)
		}
		if err == nil {
			require.NotNil(t, cmd.run)
			require.Subset(t, args, c.operands)
		} else if !errors.Is(err, flag.ErrHelp) {
			require.ErrorAs(t, err, new(subcommand.UsageError))
		}
	})
}
