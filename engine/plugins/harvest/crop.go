package harvest

import (
	"errors"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// Crop is the trait of a plant that anyone picks with a double click. The plant is then
// gone, so a field is a spawner of them. The kind should be Immovable.
type Crop struct {
	Yields string `catalog:",bare" refers:"item"`
	Amount int    `min:"1" max:"100"` // default 1
}

// Check implements [world.Trait].
func (c Crop) Check() error {
	if c.Yields == "" {
		return errors.New("it needs the kind that it Yields")
	}
	return nil
}

// Hooks implements [world.HookedTrait].
func (c Crop) Hooks() []world.Hook { return []world.Hook{world.Handle(c.pick)} }

func (c Crop) pick(e *world.Use) {
	by, plant := e.By, e.Target.(*world.Item)
	act.Do(by, act.Action{Name: "harvest.pick", Target: plant}, func() error {
		produce, err := goods.Make(by, c.Yields, max(c.Amount, 1))
		if err != nil {
			return err
		}
		plant.Delete()
		by.PlaySound(0x13E)
		by.Tell("You pick the " + produce.Name() + ".")
		return nil
	})
}
