package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// An alias is one of the owner's settings.
type alias struct{ class, kind string }

func (a alias) MarshalText() ([]byte, error) { return []byte(a.class + "=" + a.kind), nil }

func (a *alias) UnmarshalText(text []byte) error {
	class, kind, _ := strings.Cut(string(text), "=")
	if *a = (alias{strings.TrimSpace(class), strings.TrimSpace(kind)}); fold(a.class) == "" || a.kind == "" {
		return fmt.Errorf("%.40q is not a type and a kind, such as Weaponsmith=townsfolk.blacksmith", text)
	}
	return nil
}

// fold leaves the letters and digits of a name, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// An index gives the IDs of the kinds that a folded name may stand for.
type index map[string][]string

func (x index) add(name, id string) {
	if name = fold(name); !slices.Contains(x[name], id) {
		x[name] = append(x[name], id)
	}
}

// A shelf holds the kinds of items, or those of creatures.
type shelf struct{ whole, short index }

// add lets monster.orcish_lord go by OrcishLord, and potion.heal by HealPotion.
func (s shelf) add(id string, aliases []string) {
	for _, name := range append([]string{id}, aliases...) {
		s.whole.add(name, id)
	}
	words := strings.Split(id, ".")
	if len(words) < 2 {
		return
	}
	family, name := words[len(words)-2], words[len(words)-1]
	s.short.add(name+family, id)
	if !needsFamily(family) {
		s.short.add(name, id)
	}
}

// needsFamily reports whether the end of an ID says too little by itself, as in scroll.curse and trade.box.
func needsFamily(family string) bool {
	return slices.Contains(strings.Fields(
		"altar ballot book combat deed door house key magic money moongate mounts potion raffle scroll sign spawners summon teleporter trade trap wand"), family)
}

// names match the old server's types to a world's kinds.
type names struct {
	w      *world.World
	owners map[string]string
	addons map[string]*addon
	lights map[uo.Graphic]string // the kinds, by their graphics when lit and not
	// The shard's own kinds go first, so that a new stock kind takes no type from one of them.
	own, stock shelves
}

type shelves struct{ creatures, items shelf }

func newShelves() shelves { return shelves{shelf{index{}, index{}}, shelf{index{}, index{}}} }

func newNames(w *world.World, aliases []alias) *names {
	n := &names{w, map[string]string{}, map[string]*addon{}, map[uo.Graphic]string{}, newShelves(), newShelves()}
	for _, a := range aliases {
		n.owners[fold(a.class)] = a.kind
	}
	for e := range catalog.Entries(w) {
		on := n.own
		if e.Default {
			on = n.stock
		}
		switch e.Section {
		case "mobile":
			on.creatures.add(e.ID, e.Aliases)
		case "item":
			on.items.add(e.ID, e.Aliases)
		}
	}
	for deed, a := range catalog.ItemsWith[decorations.Addon](w) {
		for _, form := range a.Forms {
			for _, class := range form.Aliases {
				n.addons[fold(class)] = &addon{deed, a.Name, form.Pieces}
			}
		}
	}
	for id, light := range catalog.ItemsWith[decorations.Light](w) {
		n.lights[light.Lit], n.lights[w.ItemKind(id).Graphic] = id, id
	}
	return n
}

// spawn returns the ID of a type's kind of creature or else of item. If there is none, it says why.
func (n *names) spawn(class string) (id, why string) {
	return n.match(class, []shelf{n.own.creatures, n.own.items}, []shelf{n.stock.creatures, n.stock.items})
}

// item is as spawn. The old servers have one type for a light on either wall, so there the graphic decides.
func (n *names) item(class string, g uo.Graphic) (id, why string) {
	id, why = n.match(class, []shelf{n.own.items}, []shelf{n.stock.items})
	if k := n.w.ItemKind(id); k != nil && n.lights[g] != "" && n.owners[fold(class)] == "" {
		if light, is := world.TraitIn[decorations.Light](k.Traits); is && g != k.Graphic && g != light.Lit {
			return n.lights[g], ""
		}
	}
	return id, why
}

// addon returns the add-on of a type, or nil. The owner's alias may name one too.
func (n *names) addon(class string) *addon {
	alias := n.owners[fold(class)]
	if alias == "" && find(class, []shelf{n.own.items}) != nil {
		return nil
	}
	return n.addons[fold(cmp.Or(alias, class))]
}

// named returns the kinds that have an ID or an alias.
func named(id string, among []shelf) []string {
	for _, s := range among {
		if ids := s.whole[fold(id)]; ids != nil {
			if i := slices.IndexFunc(ids, func(other string) bool { return strings.EqualFold(id, other) }); i >= 0 {
				return ids[i : i+1]
			}
			return ids
		}
	}
	return nil
}

// find is as named, but also goes by the ends of IDs.
func find(class string, among []shelf) []string {
	found := named(class, among)
	for _, s := range among {
		if found == nil {
			found = s.short[fold(class)]
		}
	}
	return found
}

func (n *names) match(class string, own, stock []shelf) (id, why string) {
	name, found := fold(class), find(class, own)
	if kind, given := n.owners[name]; given {
		if found = named(kind, slices.Concat(own, stock)); found == nil {
			return "", fmt.Sprintf("%.40q, whose alias %.40q is no such kind", name, kind)
		}
	} else if found == nil {
		found = find(class, stock)
	}
	switch len(found) {
	case 0:
		return "", fmt.Sprintf("%.40q", name)
	case 1:
		return found[0], ""
	}
	return "", fmt.Sprintf("%.40q, which needs an alias to choose from %s", name, strings.Join(found, ", "))
}
