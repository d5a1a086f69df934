package produce

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Fleece is the trait of a kind of mobile that anyone can shear with a blade. Its corpse has the wool too, unless it was shorn.
type Fleece struct {
	Yields string        `refers:"item"`
	Amount int           `default:"1" min:"1" max:"100"`
	Regrow time.Duration // in world time
	Shorn  uo.Body       // that it has meanwhile, if any
}

// Check implements [world.Trait].
func (f Fleece) Check() error {
	if f.Yields == "" || f.Amount < 1 || f.Regrow <= 0 {
		return errors.New("it needs the kind that it Yields, an Amount and a time to Regrow")
	}
	return nil
}

func (f Fleece) lot() goods.Lot { return goods.Lot{Kind: f.Yields, Amount: f.Amount} }

// shorn is on an animal from its shearing until its first step with new wool, so that no timer is needed.
//
//uokit:saved produce.shorn v1
type shorn struct {
	world.MobilePart
	until world.Time
	body  uo.Body // that it had
}

func (s *shorn) grown() bool { return s.World().Now() >= s.until }

func (s *shorn) OnMoved(*world.Moved) {
	if s.grown() {
		s.Mobile().SetBody(s.body)
		world.Detach(s)
	}
}

func woolly(m *world.Mobile) bool {
	_, grows := world.TraitOf[Fleece](m)
	s := world.PartOf[*shorn](m)
	return grows && (s == nil || s.grown())
}

func (f Fleece) shear(by *world.Mobile, tool *world.Item, sheep *world.Mobile) error {
	return act.Begin(by, act.Action{Name: "produce.shear", Tool: tool, Target: sheep, Then: func() error {
		if !woolly(sheep) || sheep.Dead() {
			return world.Denied("This sheep is not yet ready to be shorn.")
		}
		if _, err := goods.Make(by, f.Yields, f.Amount); err != nil {
			return err
		}
		by.Tell("You place the gathered wool into your backpack.")
		return f.strip(sheep)
	}})
}

func (f Fleece) strip(sheep *world.Mobile) error {
	s, err := world.EnsurePart[*shorn](sheep)
	if err != nil {
		return err
	}
	s.setUntil(sheep.World().Now().Add(f.Regrow))
	if s.body == 0 {
		s.setBody(sheep.Body())
	}
	if f.Shorn != 0 {
		sheep.SetBody(f.Shorn)
	}
	return nil
}
