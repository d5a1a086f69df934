package staff

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const (
	mostCopies  = 100 // of what does not stack, at one go
	leastSearch = 3   // characters
)

func (t *tools) addAction() *action {
	return &action{
		Command: engine.Command{Name: "add", Access: gameMaster, Help: "Makes an item or a creature: add <name> [amount] [set <property> <value> ...]. Part of a name searches, and none opens a menu."},
		ground:  true, destructive: true, prepare: t.prepareAdd,
	}
}

func (t *tools) prepareAdd(c *engine.Call, args []string) (deed, error) {
	var pairs []string
	if i := slices.IndexFunc(args, func(word string) bool { return strings.EqualFold(word, "set") }); i > 0 {
		if args, pairs = args[:i], args[i+1:]; !paired(pairs) {
			return nil, errPairs
		}
	}
	amount := 1
	if last := len(args) - 1; last > 0 {
		if n, err := strconv.Atoi(args[last]); err == nil {
			amount, args = n, args[:last]
		}
	}
	all, name := kindsOf(c.World), strings.Join(args, " ")
	found := all.named(name)
	if len(found) != 1 {
		menu := addMenu{t.screen(c, "add", gameMaster), all, []string{strconv.Itoa(amount)}}
		if pairs != nil {
			menu.rest = slices.Concat(menu.rest, []string{"set"}, pairs)
		}
		return nil, menu.open(name, found)
	}
	k, copies, most := found[0], amount, mostCopies
	if k.item && c.World.ItemKind(k.id).Stackable {
		copies, most = 1, world.MaxAmount
	}
	if amount < 1 || amount > most {
		return nil, fmt.Errorf("the amount of %s is from 1 to %d", k.id, most)
	}
	return func(at world.Target) (string, error) {
		if m := at.Mobile(); m != nil && k.item {
			if err := goods.CanGive(m, goods.Lot{Kind: k.id, Amount: amount}); err != nil {
				return "", err
			}
		}
		var places []string
		last, err := makeAll(copies, func() (world.Object, error) {
			o, err := k.create(c.World, amount/copies, at)
			if err == nil {
				if place := whose(o); place != "" && !slices.Contains(places, place) {
					places = append(places, place)
				}
				err = setAll(c, o, pairs)
			}
			return o, err
		})
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("Added %d of %s (%s)%s.", amount, k.id, id(last), strings.Join(places, " and")), nil
	}, nil
}

// whose tells where an item is that a character has been given, and is empty for any other object.
func whose(o world.Object) string {
	it, _ := o.(*world.Item)
	if it == nil || it.Carrier() == nil || it.Carrier().Account() == nil {
		return ""
	}
	return " to " + it.Carrier().Name() + "'s " + it.Place().Container().Name()
}

// makeAll makes some objects and returns the last, or else leaves none. Create may return one with its error.
func makeAll(n int, create func() (world.Object, error)) (world.Object, error) {
	var made []world.Object
	for range n {
		o, err := create()
		if o != nil {
			made = append(made, o)
		}
		if err == nil && o.Deleted() {
			err = errors.New("that does not last there")
		}
		if err != nil {
			for _, o := range made {
				o.Delete()
			}
			return nil, err
		}
	}
	return made[n-1], nil
}

// create puts an item in a container or a backpack that is pointed at, and anything else on the ground there.
func (k kind) create(w *world.World, amount int, at world.Target) (world.Object, error) {
	if !k.item {
		m, err := w.NewMobile(k.id, at.Map, at.At)
		if err != nil {
			return nil, err
		}
		return m, nil
	}
	place := world.Ground(at.Map, at.At)
	if it := at.Item(); it != nil && it.Kind().Container != nil {
		place = world.Inside(it)
	} else if it != nil {
		place = beside(it)
	} else if m := at.Mobile(); m != nil {
		place = world.CarriedBy(m)
	}
	it, err := w.NewItem(k.id, amount, place)
	if err != nil {
		return nil, err
	}
	return it, nil
}

// beside returns a place for another item next to one.
func beside(it *world.Item) world.Place {
	switch at := it.Place(); {
	case at.Container() != nil:
		return world.Inside(at.Container())
	case at.Map() == nil:
		return world.CarriedBy(it.Carrier())
	default:
		return at
	}
}

// An addMenu lists kinds by category or by a search.
type addMenu struct {
	screen
	all  kindList
	rest []string // of the command, after the name
}

// open shows the kinds that have a name, or else searches for it, or with no name shows the categories.
func (m addMenu) open(name string, found kindList) error {
	if name == "" {
		m.showCategories()
		return nil
	}
	if len(found) == 0 {
		if utf8.RuneCountInString(key(name)) < leastSearch {
			return fmt.Errorf("a search needs %d characters or more", leastSearch)
		}
		if found = m.all.search(name); len(found) == 0 {
			return fmt.Errorf("no kind matches %.40q", name)
		}
	}
	m.showKinds("Add: "+name, found)
	return nil
}

func (m addMenu) searchBar() gump.Widget {
	text := gump.Entry("", 20)
	return gump.Row(gump.Label("Name"), text, gump.Button("Search", func(r *gump.Reply) {
		if err := m.open(r.Text(text), nil); err != nil {
			report(m.Call, err)
			m.showCategories()
		}
	}))
}

func (m addMenu) showCategories() {
	const columns = 3
	if m.By == nil {
		m.Reply("Categories: " + strings.Join(m.all.categories(), ", "))
		return
	}
	m.show(gump.List[[]string]{
		Title: "Add", Items: slices.Collect(slices.Chunk(m.all.categories(), columns)), Above: m.searchBar(),
		Row: func(_ int, names []string) gump.Widget {
			var cells []gump.Widget
			for _, name := range names {
				cells = append(cells, ui.Link(name, func() { m.showKinds("Add: "+name, m.all.within(name)) }))
			}
			return gump.Row(cells...)
		},
	}.Page(0, m.show))
}

func (m addMenu) showKinds(title string, kinds kindList) {
	if m.By == nil {
		for _, k := range kinds {
			m.Replyf("%s: %s", k.id, k.name)
		}
		return
	}
	list := gump.List[kind]{Title: title, Items: kinds, PerPage: 7, Above: gump.Row(ui.Link("Categories", m.showCategories), m.searchBar())}
	list.Row = func(i int, k kind) gump.Widget {
		var picture gump.Widget
		if it := m.World.ItemKind(k.id); k.item && it != nil && !it.Multi {
			picture = gump.Item(it.Graphic, it.Hue)
		}
		again := func() { m.show(list.Page(i, m.show)) }
		return gump.Row(m.button(cmp.Or(k.name, k.id), again, "add", append([]string{k.exact()}, m.rest...)...), gump.Label(k.id), picture)
	}
	m.show(list.Page(0, m.show))
}
