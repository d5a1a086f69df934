package console

import (
	"strings"

	"github.com/tidwall/btree"

	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
)

// An index holds what a request could otherwise find only by going through the whole world.
type index struct {
	spawners map[*world.Item]struct{}
	accounts btree.Map[string, *world.Account] // by name, in lower case
}

func newIndex(w *world.World) *index {
	x := &index{spawners: map[*world.Item]struct{}{}}
	world.On(w, func(e *world.Created) { x.add(e.Entity) })
	world.On(w, func(e *world.Deleted) {
		switch e := e.Entity.(type) {
		case *world.Item:
			delete(x.spawners, e)
		case *world.Account:
			x.accounts.Delete(strings.ToLower(e.Name()))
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
			x.accounts.Set(strings.ToLower(e.Name()), e)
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
	}
}
