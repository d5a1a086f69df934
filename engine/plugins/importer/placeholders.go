package importer

import (
	"errors"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
)

// waiting is on a spawner with entries that still have the old server's names.
//
//uokit:saved importer.waiting v1
type waiting struct{ world.ItemPart }

// A standIn is on the scenery that shows a decoration whose type matches no kind.
//
//uokit:saved importer.stand_in v1
type standIn struct {
	world.ItemPart
	look format.Look
}

func newStandIn(look format.Look, at world.Place) (*world.Item, error) {
	it, err := at.Map().World().NewItem(decorations.StaticKind, 1, at)
	if err != nil {
		return nil, err
	}
	it.SetGraphic(look.Graphic)
	const teleporter, spawner = 0x1BC3, 0x1F13 // which only staff are meant to see
	it.SetHidden(look.Graphic == 0 || look.Graphic == teleporter || look.Graphic == spawner)
	return it, world.Attach(it, (&standIn{look: look}).Clone())
}

// revive brings to life the placeholders whose types now match a kind.
func revive(w *world.World) error {
	if pagesOf(w).Len() == 0 {
		return nil
	}
	st, _ := world.Service[*state](w)
	n, revived := newNames(w, st.Aliases), 0
	for it := range w.Items() {
		var (
			alive bool
			err   error
		)
		if s := world.PartOf[*standIn](it); s != nil {
			alive, err = s.revive(n)
		} else if s := world.PartOf[*waiting](it); s != nil {
			alive, err = s.revive(n)
		}
		if err != nil {
			w.Logger().Warn("a placeholder has its kind, but stays as it is", "item", it, "error", err)
		} else if alive {
			revived++
		}
	}
	if revived > 0 {
		w.Logger().Info("imported placeholders have come alive", "items", revived)
	}
	return nil
}

// revive replaces the item where it is now, with the looks that it has now.
func (s *standIn) revive(n *names) (bool, error) {
	old, look := s.Item(), s.look
	look.Hue, look.Name = old.Hue(), old.Name()
	if look.Graphic != 0 {
		look.Graphic = old.Graphic()
	}
	d := designOf(n, look)
	if d.placeholder() || old.Place().Map() == nil {
		return false, nil
	}
	if d.unfit != "" {
		return false, errors.New(d.unfit)
	}
	made := new(batch)
	if err := d.build(old.Place(), made); err != nil {
		made.delete()
		return false, err
	}
	old.Delete()
	return true, nil
}

func (s *waiting) revive(n *names) (changed bool, err error) {
	it := s.Item()
	spec, ok := spawners.SpecOf(it)
	if !ok { // its plugin is absent
		return false, nil
	}
	left := false
	for i, e := range spec.Entries {
		if n.w.MobileKind(e.Kind) != nil || n.w.ItemKind(e.Kind) != nil {
			continue
		}
		if id, _ := n.spawn(e.Kind); id != "" && spawnable(id) {
			spec.Entries[i].Kind, changed = id, true
		} else {
			left = true
		}
	}
	if changed {
		err = spawners.Edit(it, spec)
	}
	if !left && err == nil {
		world.Detach(s)
	}
	return changed, err
}
