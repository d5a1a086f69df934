package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
	"github.com/uokit/uokit/engine/world"
)

// A Plugin is a unit of content. Only its Name is required.
//
// Plugins run in the order that they are listed, each after those that it
// includes, needs or names in After. Stop runs in the reverse order.
type Plugin struct {
	// Name is made of small letters, digits and underscores. It names the plugin
	// in logs, and its section of the settings.
	Name string
	// Needs names plugins that must be there, and run first.
	Needs []string
	// After names plugins that run first if they are there, such as one whose kinds it edits.
	After []string
	// Includes are plugins that come with this one. A plugin of the same name
	// that is listed further out replaces one.
	Includes []Plugin
	// Parts are the types of part that the plugin saves: the generated savedParts().
	Parts []*world.PartType

	// Configure registers kinds, hooks and settings. There are no entities yet,
	// and it must make none. It also runs for subcommands that start no shard.
	Configure func(*Setup) error
	// Start runs when the world has been loaded, before any player is let in. An
	// error stops the boot, and nothing that was changed is saved.
	Start func(*world.World) error
	// Stop runs when the players have gone, before the last commit.
	Stop func(*world.World) error
}

// Without returns the plugin without the included ones of these names, at any
// depth. A name that it does not include is an error when the shard is made.
func (p Plugin) Without(names ...string) Plugin {
	for _, name := range names {
		var found bool
		if p.Includes, found = leaveOut(p.Includes, name); !found {
			p.Configure = func(*Setup) error { return fmt.Errorf("it includes no plugin %q to leave out", name) }
		}
	}
	return p
}

func leaveOut(plugins []Plugin, name string) (rest []Plugin, found bool) {
	for _, p := range plugins {
		var inside bool
		if p.Includes, inside = leaveOut(p.Includes, name); p.Name != name {
			rest = append(rest, p)
		}
		found = found || inside || p.Name == name
	}
	return rest, found
}

// arrange returns the plugins with all that they include, in the order to run them.
func arrange(listed []Plugin) ([]Plugin, error) {
	byName, names := map[string]Plugin{}, []string{}
	for level, outermost := listed, true; len(level) > 0; outermost = false {
		var next []Plugin
		for _, p := range level {
			if p.Name == "" || strings.Trim(p.Name, "abcdefghijklmnopqrstuvwxyz0123456789_") != "" {
				return nil, fmt.Errorf("plugin %q: a name is made of small letters, digits and underscores", p.Name)
			}
			if _, taken := byName[p.Name]; !taken {
				byName[p.Name], names, next = p, append(names, p.Name), append(next, p.Includes...)
			} else if outermost {
				return nil, fmt.Errorf("plugin %q is listed twice", p.Name)
			}
		}
		level = next
	}

	var order []Plugin
	var visit func(name string, path []string) error
	visit = func(name string, path []string) error {
		p, known := byName[name]
		switch {
		case !known:
			return fmt.Errorf("plugin %q needs plugin %q, which is not listed%s", path[len(path)-1], name, suggest.Hint(name, names))
		case slices.Contains(path, name):
			return errors.New("plugins need each other in a circle: " + strings.Join(append(path, name), ", "))
		case slices.ContainsFunc(order, func(done Plugin) bool { return done.Name == name }):
			return nil
		}
		first := slices.Clone(p.Needs)
		for _, other := range p.After {
			if _, listed := byName[other]; listed {
				first = append(first, other)
			}
		}
		for _, included := range p.Includes {
			first = append(first, included.Name)
		}
		for _, other := range first {
			if err := visit(other, append(path, name)); err != nil {
				return err
			}
		}
		order = append(order, p)
		return nil
	}
	for _, p := range listed {
		if err := visit(p.Name, nil); err != nil {
			return nil, err
		}
	}
	return order, nil
}
