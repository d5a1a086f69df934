package produce

import (
	"errors"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// assembles is the trait of a part that anyone can put together with another, as an axle with gears.
type assembles []joint

type joint struct {
	With string `catalog:",key" refers:"item"`
	Into string `catalog:",bare" refers:"item"`
}

func (a assembles) Check() error {
	if slices.ContainsFunc(a, func(j joint) bool { return j.Into == "" }) {
		return errors.New("each part needs the kind that it makes")
	}
	return nil
}

func (a assembles) Hooks() []world.Hook { return []world.Hook{world.Handle(a.use)} }

func (a assembles) use(e *world.Use) {
	by, part := e.By, e.Target.(*world.Item)
	assemble := act.Action{Name: "produce.assemble", Tool: part, Packed: true, Alters: true}
	act.Aim(by, assemble, world.Aim{Prompt: "What will you put it together with?"}, func(t world.Target) error {
		other, w := t.Item(), by.World()
		i := slices.IndexFunc(a, func(j joint) bool {
			return other != nil && other != part && other.Kind() == w.ItemKind(j.With) && w.ItemKind(j.Into) != nil
		})
		if i < 0 {
			return world.Denied("Those do not fit together.")
		}
		makes := goods.Lot{Kind: a[i].Into, Amount: 1}
		if err := goods.CanCarry(by, makes); err != nil {
			return err
		}
		if err := part.SetAmount(part.Amount() - 1); err != nil {
			return err
		}
		made, err := goods.Turn(by, other, 1, makes)
		if err == nil {
			by.Tell("You make the " + made.Name() + ".")
		}
		return err
	})
}
