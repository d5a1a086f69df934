package staff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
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
	name    string
	aliases []string
}

func (k kind) category() string {
	first, _, _ := strings.Cut(strings.ToLower(k.id), ".")
	return first
}

// A kindList is kinds that staff can make.
type kindList []kind

func kindsOf(w *world.World) (all kindList) {
	for e := range catalog.Entries(w) {
		if e.Section == "item" || e.Section == "mobile" && e.ID != world.PlayerKind {
			all = append(all, kind{kindID{e.ID, e.Section == "item"}, e.Name, e.Aliases})
		}
	}
	return all
}

// those returns the kinds that match, in the order of their IDs.
func (c kindList) those(match func(kind) bool) (found kindList) {
	for _, k := range c {
		if match(k) {
			found = append(found, k)
		}
	}
	slices.SortStableFunc(found, func(a, b kind) int { return cmp.Compare(strings.ToLower(a.id), strings.ToLower(b.id)) })
	return found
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
func (c kindList) named(name string) kindList {
	wanted := key(name)
	same := func(other string) bool { return other != "" && len(other) >= len(wanted) && key(other) == wanted }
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

func (c kindList) within(category string) kindList {
	return c.those(func(k kind) bool { return k.category() == strings.ToLower(category) })
}

func (c kindList) search(text string) kindList {
	text = key(text)
	return c.those(func(k kind) bool { return strings.Contains(key(k.id), text) || strings.Contains(key(k.name), text) })
}

func (c kindList) categories() (names []string) {
	for _, k := range c {
		names = append(names, k.category())
	}
	slices.Sort(names)
	return slices.Compact(names)
}
