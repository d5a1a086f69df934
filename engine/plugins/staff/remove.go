package staff

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// wornByCharacter reports whether an object is on a layer of a player's character.
func wornByCharacter(o world.Object, layer uo.Layer) bool {
	m := holder(o)
	return m != nil && m.Account() != nil && world.Object(m.Worn(layer)) == o
}

// belongings counts all that a mobile has on it, with its bank box.
func belongings(m *world.Mobile) (items int) {
	for it := range m.Equipment() {
		items += 1 + it.Count()
	}
	return items
}

// removalWarning says what would be lost with an object. It is empty if that needs no question.
func removalWarning(o world.Object) string {
	switch o := o.(type) {
	case *world.Mobile:
		if pack := o.Backpack(); o.Account() == nil && pack != nil && pack.Count() > 0 {
			return fmt.Sprintf("This will delete %s and the %s in its backpack for good.", describe(o), count(pack.Count(), "item"))
		}
	case *world.Item:
		name, contents := describe(o), count(o.Count(), "item")
		if m := o.Carrier(); m != nil {
			name = m.Name() + "'s " + name
		}
		switch {
		case o.Count() > 0 && wornByCharacter(o, uo.LayerBackpack):
			return fmt.Sprintf("This will delete the %s in %s for good. The character keeps the empty pack.", contents, name)
		case o.Count() > 0, wornByCharacter(o, uo.LayerBank):
			return fmt.Sprintf("This will delete %s and the %s in it for good.", name, contents)
		}
	}
	return ""
}

func remove(_ *engine.Call, o world.Object) (string, error) {
	if m, ok := o.(*world.Mobile); ok && m.Account() != nil {
		return "", errors.New("a player's character goes only with its account")
	}
	if wornByCharacter(o, uo.LayerBackpack) {
		return empty(o.(*world.Item))
	}
	o.Delete()
	return "Removed " + describe(o) + ".", nil
}

func empty(pack *world.Item) (string, error) {
	if pack.Count() == 0 {
		return "", errors.New("a character keeps its backpack, and that one is empty")
	}
	for _, it := range slices.Backward(slices.Collect(pack.Contents())) { // from the end, where a container loses them fastest
		it.Delete()
	}
	return "Emptied " + describe(pack) + ".", nil
}
