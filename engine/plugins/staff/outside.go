package staff

import (
	"slices"
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// This file is for other tools of the staff, such as a web page. They read by the
// rules of the commands with these functions, and act through [engine.Shard.Execute].

// Knows reports whether a caller may learn of an object. Higher ranks can hide, and
// hidden items are for game masters. For what is in a container, see [MayLookInto].
func Knows(c *engine.Call, o world.Object) bool { return known(c, o) }

// Find returns what a command would for a character's name or an ID, such as 0x40000001.
func Find(c *engine.Call, nameOrID string) (world.Object, error) { return find(c, nameOrID) }

// MayChange reports whether a caller is a game master or above, and an object is no
// player's, the caller's own, or that of a lower rank.
func MayChange(c *engine.Call, o world.Object) bool {
	return rank(c) >= gameMaster && mayChange(c, o) == nil
}

// MayLookInto reports whether a caller may learn what is in a container: their own, any
// for the owner, and for a game master or above one that no equal or higher rank carries.
func MayLookInto(c *engine.Call, container *world.Item) bool { return mayLookInto(c, container) }

// AsksToRemove reports whether the command remove would ask a question about an object.
func AsksToRemove(o world.Object) bool { return removalWarning(o) != "" }

// SecretCommands returns the names and aliases after which a line has a secret, such as
// a password, that no screen should show. It is for a plugin's Start or later.
func SecretCommands(s *engine.Shard) (names []string) {
	for _, c := range s.Commands() {
		// These four are secret only in case one of the others follows them.
		if c.Secret && !slices.Contains([]string{"self", "on", "area", "global"}, c.Name) {
			names = append(append(names, c.Name), c.Aliases...)
		}
	}
	return names
}

// A Property is one line of the command props.
type Property struct {
	Name, Value string // as the command set takes them
	Writable    bool   // by the caller
}

// Properties returns those of an object that a caller may read.
func Properties(c *engine.Call, o world.Object) (all []Property) {
	editable := MayChange(c, o)
	for _, p := range propertiesOf(c, o) {
		all = append(all, Property{p.path(), p.get(), editable && p.writable(c)})
	}
	return all
}

// CommandLine returns a line in which each argument stays one, whatever spaces and quotes it has.
func CommandLine(command string, args ...string) string {
	for _, arg := range args {
		if arg == "" || strings.ContainsFunc(arg, func(r rune) bool { return r == '"' || unicode.IsSpace(r) }) {
			arg = `"` + strings.ReplaceAll(arg, `"`, `""`) + `"`
		}
		command += " " + arg
	}
	return command
}
