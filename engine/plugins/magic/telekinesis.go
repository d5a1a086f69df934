package magic

import "github.com/uokit/uokit/engine/world"

func telekinesis() Spell {
	return Spell{
		ID: "telekinesis", Aim: Item,
		Check: func(c *Casting) error {
			it := c.Target.Item()
			if it.Kind().Container == nil && !it.Kind().HasTag("door") || it.Place().Map() == nil && c.By.CanReach(it) != nil {
				return world.Denied(unfit)
			}
			return nil
		},
		Effect: func(c *Casting) { c.By.Explain(useFromAfar(c.By, c.Target.Item())) },
	}
}

// useFromAfar works a door or the lid of a container. That springs a trap, but one must be near to see what is inside.
func useFromAfar(by *world.Mobile, it *world.Item) error {
	switch {
	case by.CanReach(it) == nil:
		return by.Use(it)
	case it.Kind().Container == nil:
		return world.EmitTo(it, world.Use{By: by, Target: it}, world.UseHook.OnUse).Err()
	case it.Sealed():
		return world.Denied("That is locked.")
	case !world.EmitTo(it, world.Rummage{By: by, Container: it, Allowed: true}, world.RummageHook.OnRummage).Allowed:
		return world.ErrNotYours
	}
	if err := world.EmitTo(it, world.Open{By: by, Container: it}, world.OpenHook.OnOpen).Err(); err != nil {
		return err
	}
	by.Tell("The lid rises, and falls shut again.")
	return nil
}
