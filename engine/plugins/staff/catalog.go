package staff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A kindID names a kind. One of item and one of creature may have the same ID.
type kindID struct {
	id   string
	item bool
}

func kindOf(o world.Object) kindID {
	if m, ok := o.(*world.Mobile); ok {
		return kindID{m.Kind().ID, false}
	}
	return kindID{o.(*world.Item).Kind().ID, true}
}

type kind struct {
	kindID
	name      string
	aliases   []string
	graphic   uo.Graphic // zero if it has no picture
	hue       uo.Hue
	stackable bool
}

func (k kind) category() string {
	first, _, _ := strings.Cut(strings.ToLower(k.id), ".")
	return first
}

// A catalog is kinds that staff can make, in the order of their IDs.
type catalog []kind

func catalogOf(w *world.World) (all catalog) {
	for k := range w.ItemKinds() {
		entry := kind{kindID{k.ID, true}, k.Name, k.Aliases, k.Graphic, k.Hue, k.Stackable}
		if k.Multi {
			entry.graphic = 0
		}
		all = append(all, entry)
	}
	for k := range w.MobileKinds() {
		if k.ID != world.PlayerKind {
			all = append(all, kind{kindID: kindID{k.ID, false}, name: k.Name, aliases: k.Aliases})
		}
	}
	slices.SortStableFunc(all, func(a, b kind) int { return cmp.Compare(strings.ToLower(a.id), strings.ToLower(b.id)) })
	return all
}

func (c catalog) those(match func(kind) bool) catalog {
	return slices.DeleteFunc(slices.Clone(c), func(k kind) bool { return !match(k) })
}

// The prefixes that tell an item from a creature with the same ID.
const itemPrefix, creaturePrefix = "item:", "creature:"

// exact returns a name that stands for this kind alone.
func (k kind) exact() string {
	if k.item {
		return itemPrefix + k.id
	}
	return creaturePrefix + k.id
}

// named returns the kinds with an ID or an alias; else those whose ID ends so; else those with the name.
func (c catalog) named(name string) catalog {
	same := func(other string) bool { return other != "" && key(other) == key(name) }
	for _, match := range []func(kind) bool{
		func(k kind) bool { return strings.EqualFold(k.id, name) || strings.EqualFold(k.exact(), name) },
		func(k kind) bool { return same(k.id) || slices.ContainsFunc(k.aliases, same) },
		func(k kind) bool { return same(k.id[strings.LastIndex(k.id, ".")+1:]) },
		func(k kind) bool {
			return same(k.name) || same(strings.TrimPrefix(strings.TrimPrefix(k.name, "a "), "an "))
		},
	} {
		if found := c.those(match); len(found) > 0 {
			return found
		}
	}
	return nil
}

func (c catalog) within(category string) catalog {
	return c.those(func(k kind) bool { return k.category() == strings.ToLower(category) })
}

func (c catalog) search(text string) catalog {
	text = key(text)
	return c.those(func(k kind) bool { return strings.Contains(key(k.id), text) || strings.Contains(key(k.name), text) })
}

func (c catalog) categories() (names []string) {
	for _, k := range c {
		names = append(names, k.category())
	}
	slices.Sort(names)
	return slices.Compact(names)
}
