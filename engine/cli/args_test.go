package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/subcommand"
)

// FuzzArguments chooses a command, and runs none.
func FuzzArguments(f *testing.F) {
	for _, seed := range []string{"", "--access gm account add x", "save backup -- --x", "--dir= -h", "- -- ---", "save --set", "completion bash"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		c, args := new(call), strings.Split(line, " ")
		c.commands = c.ownCommands()
		require.NoError(t, c.parseCommon(args))
		if cmd, err := c.choose(args, io.Discard); err != nil {
			require.ErrorAs(t, err, new(subcommand.UsageError))
		} else if cmd != nil {
			require.True(t, cmd.operands.Allow(len(c.operands)))
			require.Subset(t, args, c.operands)
		}
	})
}

// With any text there, cobra shows it and exits when Windows Explorer has started the program.
func TestADoubleClickIsNotTrapped(t *testing.T) {
	require.Zero(t, Program{Stdout: io.Discard}.Run(t.Context(), "--dir", t.TempDir(), "--help"))
	require.Empty(t, cobra.MousetrapHelpText)
}
