package goods

import (
	"errors"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
)

// Uses is the trait of a kind of tool that wears out: how often a new one can be used.
type Uses int

// Check implements [world.Trait].
func (u Uses) Check() error {
	if u < 1 {
		return errors.New("it must be at least 1")
	}
	return nil
}

// usage is there once a tool has been used, or has been given more uses.
//
//uokit:saved goods.usage v1
type usage struct {
	world.ItemPart
	spent int `save:"tooltip,access=gm"`
}

func (u *usage) left() int {
	most, _ := world.TraitOf[Uses](u.Item())
	return int(most) - u.spent
}

func (u *usage) OnTooltip(t *world.Tooltip) { t.Add(1060584, cliloc.Int(max(u.left(), 1))) }

// UseUp takes one of a tool's [Uses]. With the last the tool is destroyed, and whoever
// carried it is told. A tool without the trait lasts for ever.
func UseUp(tool *world.Item) {
	if _, wears := world.TraitOf[Uses](tool); !wears {
		return
	}
	u, err := world.EnsurePart[*usage](tool)
	if err != nil {
		return
	}
	if u.setSpent(u.spent + 1); u.left() > 0 {
		return
	}
	if m := tool.Carrier(); m != nil {
		m.Tell("You have worn out your " + tool.Name() + ".")
	}
	tool.Delete()
}

// AddUses has one tool last longer than its kind's [Uses]. It fails as [world.Attach] does.
func AddUses(tool *world.Item, more int) error {
	u, err := world.EnsurePart[*usage](tool)
	if err == nil {
		u.setSpent(u.spent - more)
	}
	return err
}
