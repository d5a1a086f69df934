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

func remove(c *engine.Call, o world.Object) (string, error) {
	if m, ok := o.(*world.Mobile); ok && m.Account() != nil {
		return "", errors.New("a player's character goes only with its account")
	}
	done, last := "Removed "+describe(o)+".", o.Delete
	if wornByCharacter(o, uo.LayerBackpack) {
		pack := o.(*world.Item)
		if pack.Count() == 0 {
			return "", errors.New("a character keeps its backpack, and that one is empty")
		}
		done, last = "Emptied "+describe(o)+".", func() {
			for it := range pack.Contents() {
				it.Delete()
			}
		}
	}
	if it, ok := o.(*world.Item); ok && it.Count() > mostAtOnce {
		return dismantle(c, it, last, done), nil
	}
	last()
	return done, nil
}

// mostAtOnce is how many items one target may have made or deleted for it without a pause.
const mostAtOnce = 2000

// dismantle deletes what is in a container as a job, and then calls last. It returns what to tell the caller now.
func dismantle(c *engine.Call, container *world.Item, last func(), done string) string {
	t, _ := world.Service[*tools](c.World)
	text := "Removing the " + count(container.Count(), "item") + " in " + describe(container) + "."
	t.begin(c, gameMaster, func(j *job) {
		progress := func() string { return count(container.Count(), "item") + " to go." }
		for _, it := range slices.Backward(slices.Collect(container.Inventory())) { // each before its container
			if !j.step(progress) {
				c.Replyf("Stopped with %s left.", count(container.Count(), "item"))
				return
			}
			if it.Within(container) {
				it.Delete()
			}
		}
		if last(); j.waited {
			c.Reply(done)
		}
		text = done
	})
	return text
}
