// Package subcommand carries the subcommands of plugins from the engine, which
// registers them, to the command line, which runs them.
package subcommand

import (
	"context"
	"flag"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// An Entry is one registered subcommand.
type Entry struct {
	Plugin, Name, Summary string
	Operands              Operands
	Flags                 *flag.FlagSet
	DryRun                *bool // as the flag has left it
	Run                   func(ctx context.Context, operands []string, out io.Writer) error
}

// A UsageError is a mistake in a program's arguments.
type UsageError struct{ error }

// Usagef makes a [UsageError].
func Usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

func (e UsageError) Unwrap() error { return e.error }

type registry []Entry

// All returns the subcommands that the world's plugins have added, in order.
func All(w *world.World) []Entry {
	entries, _ := world.Service[registry](w)
	return entries
}

var (
	nameForm    = regexp.MustCompile(`^[a-z][a-z0-9-]*( [a-z][a-z0-9-]*)*$`)
	operandForm = regexp.MustCompile(`^([\w-]+( |$))*([\w-]+\.\.\.|(\[[\w-]+\]( |$))*(\[[\w-]+\.\.\.\])?)$`)
)

// Add registers a subcommand.
func Add(w *world.World, e Entry) error {
	if !nameForm.MatchString(e.Name) {
		return fmt.Errorf("subcommand %q: a name is words of small letters, digits and dashes", e.Name)
	}
	if !operandForm.MatchString(string(e.Operands)) {
		return fmt.Errorf("subcommand %q: write its operands like FROM [TO] or PATH..., not %q", e.Name, e.Operands)
	}
	for _, other := range All(w) {
		if Clash(e.Name, other.Name) {
			return fmt.Errorf("subcommand %q clashes with %q of plugin %s", e.Name, other.Name, other.Plugin)
		}
	}
	world.Provide(w, registry(append(All(w), e)))
	return nil
}

// Clash reports whether one name is the other, or its first words.
func Clash(a, b string) bool {
	return strings.HasPrefix(a+" ", b+" ") || strings.HasPrefix(b+" ", a+" ")
}

// Operands is the form of a subcommand's operands, such as "FROM [TO...]".
type Operands string

// Allow reports whether the form takes that many operands.
func (o Operands) Allow(count int) bool {
	all := len(strings.Fields(string(o)))
	return count >= all-strings.Count(string(o), "[") && (count <= all || strings.Contains(string(o), "..."))
}
