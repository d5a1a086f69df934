package world

import (
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// lostAndFound is the kind of the chests that hold what a salvaged save has no place for.
const lostAndFound = "lost_and_found"

var lostAndFoundKind = ItemKind{
	ID: lostAndFound, Name: "lost and found", Graphic: 0x0E43, Immovable: true,
	Container: &Container{MaxItems: mostItems, MaxWeight: -1},
}

// A mender makes a world of records that do not all fit together, as those of a
// salvaged save may not. Without one, each such record fails the load.
type mender struct {
	note    func(line string)
	orphans []child
}

// Mend has the loader keep what it can of records that do not fit, and tell what it does.
func (l *loader) Mend(note func(line string)) { l.mender = &mender{note: note} }

func (l *loader) notef(format string, args ...any) { l.mender.note(fmt.Sprintf(format, args...)) }

// drop passes over a record, if the loader mends.
func (l *loader) drop(fault error) error {
	if l.mender == nil {
		return fault
	}
	l.notef("Dropped: %v.", fault)
	return nil
}

// standInName is that of an account which has lost its own.
func standInName(id ID) string { return "lost-" + strings.ToLower(id.String()) }

// rehome finds a slot for a character whose account is missing, or whose slot is taken.
func (l *loader) rehome(c character) (*Account, int, error) {
	w := l.world
	a := findByID(&w.accounts, c.account)
	if a == nil || !slices.Contains(a.characters[:], nil) {
		found := a != nil
		a = &Account{world: w, created: w.wall.UTC()}
		if a.id = c.account; found {
			register(&w.accounts, a)
		} else if err := reregister(&w.accounts, a); err != nil {
			return nil, 0, err
		}
		a.name = standInName(a.id)
		w.byName[a.name] = a
	}
	l.notef("The character %s (%v) is in the account %q.", c.mobile.Name(), c.mobile.id, a.name)
	return a, a.slotOf(nil), nil
}

// shelter puts the items that have lost their place in their owner's backpack, or else in a chest for each such place.
func (l *loader) shelter() error {
	w, chests := l.world, map[ID]*Item{}
	for _, c := range l.mender.orphans {
		in := chests[c.parent]
		if m := findByID(&w.mobiles, c.parent); m != nil && m.Backpack() != nil {
			in = m.Backpack()
		} else if in == nil {
			on := slices.IndexFunc(w.maps, func(m *Map) bool { return !m.unknown })
			if on < 0 {
				return fmt.Errorf("%v has no place, and the world has no map", c.item)
			}
			in = &Item{kind: w.catalog.items.byName[lostAndFound].current, amount: 1, look: look{flags: itemHidden}}
			in.grow().name = fmt.Sprintf("what was in %v", c.parent)
			in.enter(Ground(w.maps[on], uo.Point{}), nil)
			chests[c.parent] = in
		}
		c.item.layer = 0
		c.item.relocate(Place{parent: in, at: c.item.at})
		l.notef("The %s (%v) was in or on %v, and is now in the %s (%v).", c.item.Name(), c.item.id, c.parent, in.kind.Name, in.id)
	}
	return nil
}
