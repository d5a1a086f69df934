package engine

import (
	"context"
	"flag"
	"fmt"
	"io"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/world"
)

// A Subcommand is a plugin's addition to the command line of package cli. It works
// on the save of a shard that is not running, as [Shard.Edit] does: no plugin is
// started, and no timer runs.
type Subcommand struct {
	// Name is one or more words of small letters, digits and dashes, such as
	// "import" or "guild list". It must not be, or begin, another subcommand's.
	Name string
	// Operands names the words that follow, such as "FROM TO", "[FILE]" or
	// "PATH...". One in brackets may be left out, and a last one with dots may be
	// repeated. Run is not called with too few or too many. The default is none.
	Operands string
	// Summary is its line in --help.
	Summary string
	// Flags declares its own flags, which have their values when Run is called.
	// A word in back quotes in a flag's usage names its value in --help.
	Flags func(*flag.FlagSet)
	// DryRun gives it the flag --dry-run. With that flag Run gets a copy of the
	// saved world, or an empty one if there is no save, and may change it freely:
	// nothing is written or created, and the shard may be running.
	DryRun bool
	// Run does the work. Its changes are committed, as one, only if it returns nil.
	// The context ends at an interrupt.
	Run func(context.Context, *Invocation) error
}

// An Invocation is one run of a [Subcommand].
type Invocation struct {
	World    *world.World
	Operands []string
	Out      io.Writer // the program's standard output
	DryRun   bool      // --dry-run was given
}

// Usagef returns an error for a mistake in the arguments. If Run returns it, the
// program points to --help and exits with 2.
func (*Invocation) Usagef(format string, args ...any) error {
	return subcommand.Usagef(format, args...)
}

// Subcommand adds a subcommand to the shard's program.
func (s *Setup) Subcommand(c Subcommand) {
	s.register(func() error {
		if c.Run == nil {
			return fmt.Errorf("subcommand %q has no Run", c.Name)
		}
		flags, dryRun := flag.NewFlagSet(c.Name, flag.ContinueOnError), new(bool)
		flags.SetOutput(io.Discard)
		if c.DryRun {
			flags.BoolVar(dryRun, "dry-run", false, "report what would happen, and change nothing")
		}
		if c.Flags != nil {
			c.Flags(flags)
		}
		w := s.World()
		plugin := link.Of(w).Running()
		return subcommand.Add(w, subcommand.Entry{
			Plugin: s.plugin, Name: c.Name, Summary: c.Summary, Operands: subcommand.Operands(c.Operands), Flags: flags, DryRun: dryRun,
			Run: func(ctx context.Context, operands []string, out io.Writer) (err error) {
				call := &Invocation{World: w, Operands: operands, Out: out, DryRun: *dryRun}
				if !link.Of(w).Contain(plugin, "subcommand "+c.Name, func() { err = c.Run(ctx, call) }) {
					return fmt.Errorf("plugin %s: subcommand %q panicked; the log has the stack", s.plugin, c.Name)
				}
				return err
			},
		})
	})
}
