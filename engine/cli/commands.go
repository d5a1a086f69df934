package cli

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/world"
)

// A command is one thing that the program can do.
type command struct {
	name     string // its words; empty for running the shard
	operands subcommand.Operands
	flags    *flag.FlagSet // beyond those that all have
	summary  string
	run      func(context.Context, *call) error
}

// ownCommands returns the commands that every program has. Their flags set the call's fields.
func (c *call) ownCommands() []command {
	var none, asking, adding, setting flag.FlagSet
	asking.BoolVar(&c.ask, "ask", false, "ask even if standard input is no terminal")
	for _, flags := range []*flag.FlagSet{&adding, &setting} {
		flags.Func("access", "the `RANK`: player, counselor, gamemaster, seer, administrator, developer or owner", func(rank string) error {
			c.access = new(world.Access)
			return c.access.UnmarshalText([]byte(rank))
		})
	}
	setting.BoolVar(&c.password, "password", false, "ask for a new password")
	return []command{
		{"", "", &none, "run the shard", runShard},
		{"init", "", &asking, "ask for the main settings, and write shard.toml", initShard},
		{"doctor", "", &none, "check the settings, addresses, limits, disk and save, changing nothing", examine},
		{"account add", "NAME", &adding, "make an account; this is how staff are made", addAccount},
		{"account set", "NAME", &setting, "change an account's rank or password", setAccount},
		{"account list", "", &none, "list the accounts", listAccounts},
		{"save verify", "", &none, "check every byte and record of the save", verifySave},
		{"save info", "", &none, "show counts and bytes by type, and check the backups", describeSave},
		{"save export", "", &none, "print the save as JSON Lines", exportSave},
		{"save check", "", &none, "load the save with this program's migrations, changing nothing", checkSave},
		{"save backup", "[FILE]", &none, "write an archive of the save", backUpSave},
		{"save restore", "BACKUP", &none, "replace the save with an archive or a restore point", restoreSave},
		{"save salvage", "", &none, "rebuild the most of a damaged save, and say what was lost", salvageSave},
		{"save new", "", &none, "start an empty world where there are backups but no save", newSave},
	}
}

const flagHelp = `
Flags for all of them:
  --dir DIR            the folder of the settings, the save and the backups (default ./shard-data)
  --listen ADDR        the address to listen on (default 127.0.0.1:2593); may be repeated
  --client-files DIR   the folder of a UO installation (default none: flat land); may be repeated
  --name NAME          the shard's name
  --expansion ERA      None, T2A, UOR, UOTD, LBR, AOS, SE, ML (the default), SA, HS, TOL or EJ
  --maps LIST          such as Felucca,Malas (default all of the expansion's)
  --set KEY=VALUE      a setting, over shard.toml and the environment; may be repeated
  --log-level LEVEL    debug, info (the default), warn or error; or set UOKIT_LOG_LEVEL
  --log-format FORMAT  text (the default) or json; or set UOKIT_LOG_FORMAT

A password is asked for at a terminal, or else read from the first line of standard
input. If that is empty, one is made up and printed.
`

func usage(commands []command) string {
	var b strings.Builder
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	row := func(form, meaning string) {
		_, _ = fmt.Fprintf(table, "  %s\t%s\n", strings.TrimRight(form, " "), meaning)
	}
	for _, c := range commands {
		row(cmp.Or(c.name, "(no subcommand)")+" "+string(c.operands), c.summary)
		c.flags.VisitAll(func(f *flag.Flag) {
			value, meaning := flag.UnquoteUsage(f)
			row("    --"+f.Name+" "+strings.ToUpper(value), "  "+meaning)
		})
	}
	_ = table.Flush() // a Builder does not fail
	return "Usage:\n" + b.String() + flagHelp
}
