package fishing

import (
	"errors"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A catch is a record of what may be on the hook in place of a fish.
type catch struct {
	Kinds  []string         `refers:"item" help:"It is one of these."`
	Ambush creatures.Ambush `help:"What comes up in place of an item."`
	Trophy bool             `help:"It bears the fisher's name."`

	Deep     bool    `help:"It is only in deep water."`
	MinSkill float64 `min:"0" max:"1000" help:"The points of Fishing that it takes."`
	Novice   float64 `min:"0" max:"1" help:"Its chance at the least skill."`
	Master   float64 `min:"0" max:"1" help:"Its chance from 100 points on."`
}

func (c catch) Check() error {
	if (len(c.Kinds) == 0) == (c.Ambush.MaxCount == 0) {
		return errors.New("it needs kinds or an ambush, and not both")
	}
	return c.Ambush.Check()
}

func (c catch) chance(skill float64) float64 {
	switch {
	case skill < c.MinSkill:
		return 0
	case skill >= 100:
		return c.Master
	}
	return c.Novice + (c.Master-c.Novice)*(skill-c.MinSkill)/(100-c.MinSkill)
}

// bite decides what a successful cast brings up.
func bite(e *harvest.Gather) {
	if e.Resource != resource || e.Instead != nil {
		return
	}
	by, at, fish := e.By, e.Target, goods.Lot{Kind: e.Kind, Amount: e.Amount}
	e.Instead = func() error {
		if message := wreckNear(by); message != nil {
			return salvage(by, message)
		}
		if c, ok := rollCatch(by, isDeep(at)); ok {
			return c.land(by, world.Ground(at.Map, at.At))
		}
		_, err := pullOut(by, fish)
		return err
	}
}

// rollCatch tries the catches in the order of their records.
func rollCatch(by *world.Mobile, deep bool) (catch, bool) {
	w, skill := by.World(), skills.Value(by, uo.Fishing)
	for _, c := range catalog.Records[catch](w) {
		if (deep || !c.Deep) && w.Rand().Float64() < c.chance(skill) {
			return c, true
		}
	}
	return catch{}, false
}

func (c catch) land(by *world.Mobile, from world.Place) error {
	if len(c.Kinds) == 0 {
		by.Tell("Uh oh! That doesn't look like a fish!")
		c.Ambush.Spring(from, by)
		return nil
	}
	it, err := pullOut(by, oneOf(by.World(), c.Kinds))
	if err != nil || !c.Trophy || it.Kind().Stackable {
		return err
	}
	return world.Attach(it, &trophy{fisher: by.Name()})
}

func oneOf(w *world.World, kinds []string) goods.Lot {
	return goods.Lot{Kind: random.One(w, kinds), Amount: 1}
}

func pullOut(by *world.Mobile, lot goods.Lot) (*world.Item, error) {
	it, err := goods.Make(by, lot.Kind, lot.Amount)
	if err == nil {
		by.Tell("You pull out an item: " + it.Name() + ".")
	}
	return it, err
}

// A trophy says who caught a fish.
//
//uokit:saved fishing.trophy v1
type trophy struct {
	world.ItemPart
	fisher string `save:"intern,tooltip,access=gm"`
}

func (t *trophy) OnTooltip(to *world.Tooltip) { to.Text("Caught by " + t.fisher) }
