package fishing

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// magicFish is the trait of a fish that is swallowed for its powers.
type magicFish struct {
	Str, Dex, Int int `min:"0" max:"1000"`
	Lasts         time.Duration
	Stamina       int `min:"0" max:"1000"`
}

func (f magicFish) Check() error {
	if f.Lasts <= 0 && f.Str+f.Dex+f.Int > 0 {
		return errors.New("a bonus needs the time that it lasts")
	}
	return nil
}

func (f magicFish) Hooks() []world.Hook { return []world.Hook{world.Handle(f.swallow)} }

func (f magicFish) swallow(e *world.Use) {
	by, fish := e.By, e.Target.(*world.Item)
	effect := effects.Effect{Source: fish.Kind().ID, Duration: f.Lasts, Bonus: effects.Bonus{Str: f.Str, Dex: f.Dex, Int: f.Int}}
	a := act.Action{Name: "fishing.swallow", Spends: fish, Check: func() error {
		if effects.Has(by, effect.Source) {
			return world.Denied("You are still under the effect of such a fish.")
		}
		return nil
	}}
	act.Do(by, a, func() error {
		if f.Lasts > 0 {
			effects.Lay(by, effect)
		}
		by.SetVital(uo.Stamina, by.Vital(uo.Stamina)+f.Stamina)
		by.ShowEffect(world.Effect{Graphic: 0x375A})
		by.PlaySound(0x1E7)
		by.Tell("You swallow the fish whole!")
		return nil
	})
}
