package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
	"github.com/uokit/uokit/engine/world"
)

// A command is one thing that the program can do.
type command struct {
	name    string   // its words; empty for running the shard
	operand string   // such as NAME, or [FILE] if it may be left out
	flags   []string // beyond those that all have
	summary string
	run     func(context.Context, *call) error
}

func commands() []command {
	return []command{
		{"", "", nil, "run the shard", runShard},
		{"init", "", []string{"ask"}, "ask for the main settings, and write shard.toml", initShard},
		{"account add", "NAME", []string{"access"}, "make an account; this is how staff are made", addAccount},
		{"account set", "NAME", []string{"access", "password"}, "change an account's rank or password", setAccount},
		{"account list", "", nil, "list the accounts", listAccounts},
		{"save verify", "", nil, "check every byte and record of the save", verifySave},
		{"save info", "", nil, "show counts and bytes by type, and the backups", describeSave},
		{"save export", "", nil, "print the save as JSON Lines", exportSave},
		{"save check", "", nil, "load the save with this program's migrations, changing nothing", checkSave},
		{"save backup", "[FILE]", nil, "write an archive of the save", backUpSave},
		{"save restore", "BACKUP", nil, "replace the save with an archive or a restore point", restoreSave},
	}
}

// A call is a program with its parsed arguments.
type call struct {
	Program
	command       command
	operand       string
	logLevel      slog.Level
	access        *world.Access // nil unless it is given
	password, ask bool
}

// A usageError is a mistake in the arguments.
type usageError struct{ error }

const flagHelp = `
Flags:
  --dir DIR          the folder of the settings, the save and the backups (default ./shard-data)
  --listen ADDR      the address to listen on (default 127.0.0.1:2593); may be repeated
  --client-files DIR the folder of a UO installation (default none: flat land); may be repeated
  --name NAME        the shard's name
  --expansion ERA    None, T2A, UOR, UOTD, LBR, AOS, SE, ML (the default), SA, HS, TOL or EJ
  --maps LIST        such as Felucca,Malas (default all of the expansion's)
  --set KEY=VALUE    a setting, over shard.toml and the environment; may be repeated
  --log-level LEVEL  debug, info (the default), warn or error
  --access RANK      player (the default), counselor, gamemaster, seer, administrator, developer or owner
  --password         ask for a new password
  --ask              ask the questions even if standard input is no terminal

A password is asked for at a terminal, or else read from the first line of standard
input. If that is empty, one is made up and printed.
`

func usage() string {
	var b strings.Builder
	b.WriteString("Usage:\n")
	for _, c := range commands() {
		line := strings.TrimSpace(cmp.Or(c.name, "(no subcommand)") + " " + c.operand)
		for _, name := range c.flags {
			line += " [--" + name + "]"
		}
		fmt.Fprintf(&b, "  %-43s %s\n", line, c.summary)
	}
	return b.String() + flagHelp
}

func parse(p Program, args []string) (*call, error) {
	c := &call{Program: p}
	var listen, folders, overrides []string
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&c.Config.Dir, "dir", cmp.Or(p.Config.Dir, "./shard-data"), "")
	flags.Func("listen", "", func(addr string) error { listen = append(listen, addr); return nil })
	flags.Func("client-files", "", func(dir string) error { folders = append(folders, dir); return nil })
	for _, key := range []string{"name", "expansion", "maps"} {
		flags.Func(key, "", func(value string) error { overrides = append(overrides, "shard."+key+"="+value); return nil })
	}
	flags.BoolVar(&c.ask, "ask", false, "")
	flags.Func("set", "", func(pair string) error { overrides = append(overrides, pair); return nil })
	flags.TextVar(&c.logLevel, "log-level", slog.LevelInfo, "")
	flags.Func("access", "", func(rank string) error { c.access = new(world.Access); return c.access.UnmarshalText([]byte(rank)) })
	flags.BoolVar(&c.password, "password", false, "")

	// Flags may come before, between and after the words.
	var words []string
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if args = flags.Args(); len(args) > 0 {
			words, args = append(words, args[0]), args[1:]
		}
	}
	if len(listen) > 0 {
		overrides = append(overrides, "net.listen="+strings.Join(listen, ","))
	}
	if len(folders) > 0 {
		overrides = append(overrides, clientFilesKey+"="+folderList(folders...))
	}
	c.Config.Overrides = slices.Concat(c.Config.Overrides, overrides)

	err := c.choose(words)
	if err == nil && c.Config.Dir == "" {
		err = errors.New("--dir needs a folder")
	}
	flags.Visit(func(f *flag.Flag) {
		if own := slices.Contains([]string{"access", "password", "ask"}, f.Name); err == nil && own && !slices.Contains(c.command.flags, f.Name) {
			err = fmt.Errorf("--%s does not go with %s", f.Name, cmp.Or(c.command.name, "running the shard"))
		}
	})
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		err = usageError{err}
	}
	return c, err
}

// choose finds the command and its operand among the words.
func (c *call) choose(words []string) error {
	name, operands := strings.Join(words[:min(len(words), 2)], " "), words[min(len(words), 2):]
	if name == "help" {
		return flag.ErrHelp
	}
	var names []string
	for _, c.command = range commands() {
		if names = append(names, c.command.name); !strings.EqualFold(c.command.name, name) {
			continue
		}
		switch want := c.command.operand; {
		case len(operands) == 1 && want != "":
			c.operand = operands[0]
		case len(operands) > 0 || want != "" && want[0] != '[':
			return fmt.Errorf("write it as: %s %s", c.command.name, want)
		}
		return nil
	}
	if group := slices.DeleteFunc(slices.Clone(names), func(n string) bool { return !strings.HasPrefix(n, name+" ") }); len(group) > 0 {
		return fmt.Errorf("%q is the start of: %s", name, strings.Join(group, ", "))
	}
	return fmt.Errorf("there is no subcommand %q%s", name, suggest.Hint(name, names[1:]))
}
