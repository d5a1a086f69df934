package cli

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/world"
)

// A command is one thing that the program can do.
type command struct {
	name     string // its words; empty for running the shard
	operands subcommand.Operands
	flags    *pflag.FlagSet // beyond those that all have
	summary  string
	run      func(context.Context, *call) error
}

// ownCommands returns the commands that every program has. Their flags set the call's fields.
func (c *call) ownCommands() []command {
	var none, asking, adding, setting pflag.FlagSet
	asking.BoolVar(&c.ask, "ask", false, "ask even if standard input is no terminal")
	for _, flags := range []*pflag.FlagSet{&adding, &setting} {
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
		{"content check", "", &none, "find every mistake in the content, and wares that give gold for nothing", withContent(checkContent)},
		{"content show", "ID", &none, "print a merged record, and where each key came from", withContent(showContent)},
		{"content list", "[TAG]", &none, "list the IDs and names of all kinds, or of a tag or a section", withContent(listContent)},
		{"content lines", "", &none, "print the game's fixed lines, as a file to translate", withContent(listLines)},
		{"content schema", "", &none, "print a JSON Schema of the files, for editors", withContent(printSchema)},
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
