package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/uokit/uokit/engine/internal/suggest"
)

const about = `With no subcommand, this runs the shard.

A password is asked for at a terminal, or else read from the first line of standard
input. If that is empty, one is made up and printed.`

// setUpCobra sets what cobra has only as globals.
var setUpCobra = sync.OnceFunc(func() {
	cobra.MousetrapHelpText = "" // on Windows, a double click starts the shard
	cobra.EnableCaseInsensitive = true
})

// tree returns the commands known so far, for cobra. Executing it runs none
// of them, but calls pick, so each of its errors is a mistake in the arguments.
func (c *call) tree(pick func(cmd *command, operands []string)) *cobra.Command {
	setUpCobra()
	root := &cobra.Command{Use: strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"), SilenceErrors: true, SilenceUsage: true}
	root.Long = about
	root.PersistentFlags().AddFlagSet(&c.common)
	root.SetFlagErrorFunc(hintAtFlag)
	for _, cmd := range c.commands {
		node := root
		for word := range strings.FieldsSeq(cmd.name) {
			node = branch(node, word)
		}
		node.Use = strings.TrimSpace(node.Use + " " + string(cmd.operands))
		node.Short = cmd.summary
		node.Flags().AddFlagSet(cmd.flags)
		node.Args = func(_ *cobra.Command, operands []string) error {
			switch {
			case cmd.operands.Allow(len(operands)):
				return nil
			case node == root:
				return needSubcommand(root, operands)
			}
			return fmt.Errorf("write it as: %s %s", cmd.name, cmd.operands)
		}
		node.RunE = func(_ *cobra.Command, operands []string) error { pick(&cmd, operands); return nil }
	}
	return root
}

// branch returns the node for a word under a parent. A new one is a group, until it is given a command.
func branch(parent *cobra.Command, word string) *cobra.Command {
	if i := slices.Index(wordsUnder(parent), word); i >= 0 {
		return parent.Commands()[i]
	}
	node := &cobra.Command{Use: word, RunE: needSubcommand}
	parent.AddCommand(node)
	if parent.HasParent() {
		parent.Short = strings.Join(wordsUnder(parent), ", ")
	}
	return node
}

func wordsUnder(group *cobra.Command) (words []string) {
	for _, node := range group.Commands() {
		words = append(words, node.Name())
	}
	return words
}

// needSubcommand is the error for a group that is followed by none of its words.
func needSubcommand(group *cobra.Command, rest []string) error {
	if len(rest) == 0 {
		return fmt.Errorf("%q needs one of: %s", group.Name(), group.Short)
	}
	return fmt.Errorf("there is no subcommand %q%s", rest[0], suggest.Hint(rest[0], wordsUnder(group)))
}

func hintAtFlag(node *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	node.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	typed := cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()) // the first is for -dir
	return fmt.Errorf("%w%s", err, suggest.Hint("--"+typed, names))
}
