package thievery

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// disguising is the name of the action, and the source of its effect.
const disguising = "thievery.disguise"

// A disguiseKit is the trait of what gives a member of the guild another name and other hair.
type disguiseKit struct {
	Lasts        time.Duration
	Hair, Beards []style // for humans
}

type style struct {
	Name    string     `catalog:",key"`
	Graphic uo.Graphic `catalog:",bare"`
}

func (k disguiseKit) Check() error {
	if k.Lasts <= 0 {
		return errors.New("it must last for some time")
	}
	return nil
}

func (k disguiseKit) Hooks() []world.Hook { return []world.Hook{world.Handle(k.use)} }

func (k disguiseKit) use(e *world.Use) {
	by := e.By
	dressing := act.Action{Name: disguising, Tool: e.Target.(*world.Item), Check: func() error { return mayDisguise(by) }}
	if !act.Allow(by, dressing) {
		return
	}
	if by.Race() != uo.Human {
		k.Hair = nil
	}
	if by.Race() != uo.Human || by.Female() {
		k.Beards = nil
	}
	hair, beards := offerStyles("Your own hair", k.Hair), offerStyles("Your own chin", k.Beards)
	putOn := gump.Button("Put on the disguise", func(r *gump.Reply) {
		hue := by.Hair().Hue
		guise := world.Guise{Name: goods.Stranger(by).Name, Hair: chosen(k.Hair, r.Chosen(hair), hue), Beard: chosen(k.Beards, r.Chosen(beards), hue)}
		act.Do(by, dressing, func() error {
			effects.Lay(by, effects.Effect{Source: disguising, Duration: k.Lasts, Guise: guise})
			by.Tell("You now pass for " + by.ShownName() + ".")
			return nil
		})
	})
	takeOff := gump.Button("Be yourself", func(*gump.Reply) { effects.Lift(by, disguising) })
	by.Client().ShowGump(gump.Dialog("Disguise kit", gump.Row(hair, beards), gump.Row(putOn, takeOff)))
}

func mayDisguise(m *world.Mobile) error {
	if !m.Humanoid() || m.ShownName() != m.Name() && !effects.Has(m, disguising) {
		return world.Denied("You cannot disguise yourself while your looks are changed.")
	}
	return inGoodStanding(m)
}

func offerStyles(own string, styles []style) *gump.Choice {
	labels := []string{own}
	for _, s := range styles {
		labels = append(labels, s.Name)
	}
	return gump.Radios(0, labels...)
}

// chosen returns the hair of a choice of [offerStyles], or nil for the thief's own.
func chosen(styles []style, choice int, hue uo.Hue) *world.Hair {
	if choice < 1 {
		return nil
	}
	return &world.Hair{Graphic: styles[choice-1].Graphic, Hue: hue}
}

func unmask(e *effects.Ended) {
	if e.Source == disguising {
		e.Mobile.Tell("Your disguise is gone.")
	}
}
