package magic

import (
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

const blocked = "That place is blocked."

// A Trip is a Recall or a Gate Travel to one of several places that an item holds, as a runebook does.
type Trip struct {
	Spell string      // "recall" or "gate_travel"
	Item  *world.Item // must stay within reach
	To    travel.Spot
	// Charge, if it is set, takes the place of a scroll, and the Item must be the caster's to use up.
	// It is called if the spell does not fizzle, and can refuse. Otherwise the spell comes from the caster's book.
	Charge func() error
}

// Travel has a mobile begin the spell of a trip. It fails as [act.Begin] does.
func Travel(by *world.Mobile, t Trip) error {
	st := stateOf(by.World())
	c := &Casting{By: by, Spell: st.spell(t.Spell), Target: targetOf(t.Item), trip: t, fromBook: t.Charge == nil}
	if c.fromBook && !st.knows(by, c.Spell) {
		return world.Denied(unknown)
	}
	return st.begin(c, t.Item)
}

func travelSpells() []Spell {
	return []Spell{
		{
			ID: "teleport", Aim: Ground, Suits: whenOutpaced,
			Check: func(c *Casting) error {
				if err := c.settleTarget(); err != nil {
					return err
				}
				return travel.Can(c.By, hop(c))
			},
			Effect: func(c *Casting) { c.By.Explain(travel.Send(c.By, hop(c))) },
		},
		{
			ID: "recall", Aim: Item,
			Check: func(c *Casting) error {
				spot, err := landing(c)
				if err != nil {
					return err
				}
				return travel.Can(c.By, travel.Journey{To: spot})
			},
			Effect: func(c *Casting) {
				spot, err := landing(c)
				if err == nil {
					err = travel.Send(c.By, travel.Journey{To: spot})
					c.By.PlaySound(c.Spell.Sound)
				}
				c.By.Explain(err)
			},
		},
		{
			ID: "gate_travel", Aim: Item,
			Check: func(c *Casting) error {
				_, err := farEnd(c)
				return err
			},
			Effect: func(c *Casting) { c.By.Explain(openGate(c)) },
		},
		{
			ID: "mark", Aim: OwnItem,
			Check: func(c *Casting) error {
				if _, isRune := RuneOf(c.Target.Item()); !isRune {
					return world.Denied("You can only mark a rune.")
				}
				return travel.Check(c.By, travel.Mark, travel.Here(c.By))
			},
			Effect: func(c *Casting) { SetRune(c.Target.Item(), runeFor(c.By)) },
		},
	}
}

// settleTarget makes the Target the place where one could stand at it.
func (c *Casting) settleTarget() error {
	at, ok := c.footing(c.Target.At)
	if !ok {
		return world.Denied(blocked)
	}
	c.Target = world.Target{Map: c.Target.Map, At: at}
	return nil
}

func hop(c *Casting) travel.Journey {
	return travel.Journey{To: travel.Spot{Map: c.Target.Map, At: c.Target.At}, Hop: true}
}

// landing returns where the spell's rune leads, if there is room to stand.
func landing(c *Casting) (travel.Spot, error) {
	spot, ok := travel.DestinationOf(c.Target.Item())
	if c.trip.Item != nil {
		spot, ok = c.trip.To, c.trip.To.Map != nil
	}
	if !ok {
		return spot, world.Denied("That leads nowhere.")
	}
	at, ok := spot.Map.StandingPoint(spot.At)
	if !ok || !at.SameFloor(spot.At) || c.state.walled(spot.Map, at) {
		return spot, world.Denied(blocked)
	}
	spot.At = at
	return spot, nil
}
