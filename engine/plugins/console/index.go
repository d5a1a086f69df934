package console

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
)

// An index holds what a request could otherwise find only by going through the whole world.
type index struct {
	spawners   map[*world.Item]struct{}
	accounts   directory[*world.Account, accountRow]  // by name, in lower case
	characters directory[*world.Mobile, characterRow] // by characterKey
}

// characterKey is sent to counselors as the start of a page, so it must tell nothing of the account.
func characterKey(m *world.Mobile) string { return fmt.Sprintf("%08X", uint32(m.Serial())) }

func newIndex(w *world.World) *index {
	x := &index{spawners: map[*world.Item]struct{}{}}
	x.accounts.rowOf, x.characters.rowOf = accountRowOf, characterRowOf
	world.On(w, func(e *world.Created) { x.add(e.Entity) })
	world.On(w, func(e *world.Deleted) {
		switch e := e.Entity.(type) {
		case *world.Item:
			delete(x.spawners, e)
		case *world.Account:
			x.accounts.entries.Delete(strings.ToLower(e.Name()))
		case *world.Mobile:
			if e.Account() != nil {
				x.characters.entries.Delete(characterKey(e))
			}
		}
	})
	return x
}

func (x *index) add(e world.Entity) {
	switch e := e.(type) {
	case *world.Item:
		if e.Kind().ID == spawners.SpawnerKind && !e.Deleted() { // an earlier listener may have deleted it
			x.spawners[e] = struct{}{}
		}
	case *world.Account:
		if !e.Deleted() {
			x.accounts.entries.Set(strings.ToLower(e.Name()), e)
		}
	case *world.Mobile:
		if e.Account() != nil && !e.Deleted() {
			x.characters.entries.Set(characterKey(e), e)
		}
	}
}

// fill adds what was loaded.
func (x *index) fill(w *world.World) {
	for it := range w.Items() {
		x.add(it)
	}
	for a := range w.Accounts() {
		x.add(a)
		for m := range a.Characters() {
			x.add(m)
		}
	}
}
