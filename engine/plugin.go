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
	// Dispensable lets [Plugin.Without] leave it out along with a plugin that it Needs. So
	// a bundle can gain it without stopping the programs that leave that one out.
	Dispensable bool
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

	leftOut []string // the names of the plugins that Without has taken from it
}

// Without returns the plugin without the included ones of these names, at any
// depth. Their settings may stay, and are ignored with a warning. A name that it does
// not include is an error when the shard is made. A Dispensable one that needs any of them goes too.
func (p Plugin) Without(names ...string) Plugin {
	for _, name := range names {
		var gone []string
		if p.Includes, gone = leaveOut(p.Includes, name); len(gone) == 0 && !slices.Contains(p.leftOut, name) {
			p.Configure = func(*Setup) error { return fmt.Errorf("it includes no plugin %q to leave out", name) }
		}
		p.leftOut = slices.Concat(p.leftOut, gone)
	}
	var bereft []string
	for _, included := range p.Includes {
		if included.Dispensable && slices.ContainsFunc(included.Needs, func(name string) bool { return slices.Contains(names, name) }) {
			bereft = append(bereft, included.Name)
		}
	}
	if len(bereft) > 0 {
		return p.Without(bereft...)
	}
	return p
}

// leaveOut also returns the names of the plugins that go: the one, and all that came with it.
func leaveOut(plugins []Plugin, name string) (rest []Plugin, gone []string) {
	for _, p := range plugins {
		var inside []string
		if p.Name == name {
			inside = p.names()
		} else {
			p.Includes, inside = leaveOut(p.Includes, name)
			rest = append(rest, p)
		}
		gone = append(gone, inside...)
	}
	return rest, gone
}

func (p Plugin) names() []string {
	names := append([]string{p.Name}, p.leftOut...)
	for _, included := range p.Includes {
		names = append(names, included.names()...)
	}
	return names
}

// absent returns the names of the plugins that were left out, and are not listed elsewhere.
func absent(order []Plugin) (names []string) {
	for _, p := range order {
		names = append(names, p.leftOut...)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return slices.ContainsFunc(order, func(p Plugin) bool { return p.Name == name })
	})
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
