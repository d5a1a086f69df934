package cli_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
)

func adding(plugin string, commands ...engine.Subcommand) engine.Plugin {
	return engine.Plugin{Name: plugin, Configure: func(s *engine.Setup) error {
		for _, c := range commands {
			if c.Run == nil {
				c.Run = func(_ context.Context, in *engine.Invocation) error {
					_, err := fmt.Fprint(in.Out, in.Operands)
					return err
				}
			}
			s.Subcommand(c)
		}
		return nil
	}}
}

// enrol makes an account for each operand, and fails at those that say so.
func enrol() engine.Plugin {
	var prefix string
	return adding("school", engine.Subcommand{
		Name: "enrol", Operands: "NAME...", Summary: "make pupils", DryRun: true,
		Flags: func(f *flag.FlagSet) { f.StringVar(&prefix, "prefix", "", "put `TEXT` before each name") },
		Run: func(_ context.Context, in *engine.Invocation) error {
			for _, name := range in.Operands {
				switch name {
				case "fail":
					return errors.New("no room")
				case "misuse":
					return fmt.Errorf("wrapped: %w", in.Usagef("%s is no name", name))
				case "panic":
					panic("oh")
				}
				if _, err := in.World.NewAccount(prefix + name); err != nil {
					return err
				}
			}
			_, err := fmt.Fprintf(in.Out, "%d accounts, dry: %v", in.World.Counts().Accounts, in.DryRun)
			return err
		},
	})
}

func TestASubcommandTakesItsFlagsAnywhere(t *testing.T) {
	h := newHome(t, enrol())
	for _, args := range []string{"--prefix init enrol a", "Enrol b --prefix=x --name Shard c", "enrol d --prefix y", "--prefix z enrol -- --e --help"} {
		h.run(0, strings.Fields(args)...)
	}
	require.Regexp(t, `(?s)inita .*xb .*xc .*yd .*z--e .*z--help `, h.run(0, "account", "list"))
	require.Equal(t, "7 accounts, dry: true", h.run(0, "--dry-run", "enrol", "f"))
	require.Contains(t, h.run(0, "account", "--password", "set", "xb"), "Its password is")
}

func TestAPluginSeesWhichFlagsWereGiven(t *testing.T) {
	var flags *flag.FlagSet
	var given []string
	h := newHome(t, adding("p", engine.Subcommand{Name: "tag", DryRun: true, Flags: func(f *flag.FlagSet) {
		flags = f
		f.Int("n", 0, "")
		f.Int("unused", 0, "")
		f.Func("with", "", func(value string) error { given = append(given, value); return nil })
	}}))
	h.run(0, "tag", "--with", "a", "-n", "0", "--with=b", "--dry-run")
	flags.Visit(func(f *flag.Flag) { given = append(given, f.Name) })
	require.Equal(t, []string{"a", "b", "dry-run", "n", "with"}, given)
}

func TestTheShellCompletesAPluginsSubcommand(t *testing.T) {
	h := newHome(t, enrol())
	require.Contains(t, h.run(0, "completion", "bash"), "__complete")
	require.Contains(t, h.run(0, "__complete", "en"), "enrol\tmake pupils\n")
	require.Contains(t, h.run(0, "__complete", "enrol", "--pre"), "--prefix\t")
	require.NoDirExists(t, h.dir)
}

func TestASubcommandThatFailsCommitsNothing(t *testing.T) {
	h := newHome(t, enrol())
	require.Equal(t, "error: no room\n", h.run(1, "enrol", "a", "fail"))
	require.Contains(t, h.run(2, "enrol", "b", "misuse"), "wrapped: misuse is no name\nRun with --help")
	require.Contains(t, h.run(1, "enrol", "c", "panic"), `plugin school: subcommand "enrol" panicked`)
	require.Equal(t, "1 accounts, dry: false", h.run(0, "enrol", "d"))
}

func TestADryRunCreatesAndChangesNothing(t *testing.T) {
	h := newHome(t, enrol())
	require.Equal(t, "2 accounts, dry: true", h.run(0, "enrol", "--dry-run", "a", "b"))
	require.NoDirExists(t, h.dir)

	h.run(0, "enrol", "a")
	running := h.start()
	require.Equal(t, "2 accounts, dry: true", h.run(0, "enrol", "b", "--dry-run"))
	require.Contains(t, h.run(1, "enrol", "b"), "in use")
	require.NoError(t, running.Stop())
	require.Equal(t, "2 accounts, dry: false", h.run(0, "enrol", "b"))
}

func TestMistakesWithASubcommand(t *testing.T) {
	h := newHome(t, enrol())
	for want, args := range map[string]string{
		`"enroll"; did you mean "enrol"`:           "enroll a b",
		"write it as: enrol NAME...":               "enrol --dry-run",
		`flag: --dryrun; did you mean "--dry-run"`: "enrol a --dryrun",
		"--prefix needs a value":                   "enrol a --prefix --dry-run",
		"unknown flag: --dry-run":                  "account add a --dry-run",
		"unknown flag: --access":                   "--access owner enrol a",
		`"perhaps" for "--dry-run"`:                "enrol a --dry-run=perhaps",
	} {
		require.Contains(t, h.run(2, strings.Fields(args)...), want)
	}
	require.Contains(t, h.run(1, "enrol", "a", "--set", "net.lisen=x"), `the nearest is "net.listen"`)
	for _, args := range []string{"--help", "help", "--help --set net.lisen=x"} {
		require.Regexp(t, `enrol +make pupils\n`, h.run(0, strings.Fields(args)...))
	}
	for _, args := range []string{"enrol -h", "help enrol", "--help enrol"} {
		require.Regexp(t, `(?s)enrol NAME\.\.\..*--dry-run +report[^\n(]*\n +--prefix TEXT +put TEXT before`, h.run(0, strings.Fields(args)...))
	}
	require.NoDirExists(t, h.dir)
}

func TestOperandsAreCounted(t *testing.T) {
	for form, statuses := range map[string][4]int{
		"": {0, 2, 2, 2}, "A B": {2, 2, 0, 2}, "A [B]": {2, 0, 0, 2}, "[A...]": {0, 0, 0, 0}, "A B...": {2, 2, 0, 0},
	} {
		h := newHome(t, adding("p", engine.Subcommand{Name: "save some more", Operands: form, DryRun: true}))
		for n, status := range statuses {
			operands := []string{"x", "y", "z"}[:n]
			if out := h.run(status, append([]string{"save", "some", "more", "--dry-run"}, operands...)...); status == 0 {
				require.Equal(t, fmt.Sprint(operands), out)
			}
		}
	}
}

func TestABadSubcommandStopsTheBoot(t *testing.T) {
	for want, c := range map[string]engine.Subcommand{
		`"enrol" clashes with "enrol" of plugin school`: {Name: "enrol"},
		`"enrol all" clashes with "enrol"`:              {Name: "enrol all"},
		`"init" clashes with the program's own "init"`:  {Name: "init"},
		`"save" clashes with the program's own`:         {Name: "save"},
		`"help" clashes`:                                {Name: "help"},
		`"completion" clashes`:                          {Name: "completion"},
		`"Shout": a name is words of small letters`:     {Name: "Shout"},
		`"x": write its operands like`:                  {Name: "x", Operands: "[A] B"},
		`"x": the flag --dir is the program's own`:      {Name: "x", Flags: func(f *flag.FlagSet) { f.String("dir", "", "") }},
	} {
		h := newHome(t, enrol(), adding("rival", c))
		require.Contains(t, h.run(1), "plugin rival: subcommand "+want)
	}
}
