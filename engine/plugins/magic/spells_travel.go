package magic

import (
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

const blocked = "That place is blocked."

func travelSpells() []Spell {
	return []Spell{
		{
			ID: "teleport", Circle: 3, Mantra: "Rel Por", Reagents: []string{moss, mandrake}, Aim: Ground, Sound: 0x1FE, Graphic: 0x3728,
			Check: func(c *Casting) error {
				at, ok := c.footing(c.Target.At)
				if !ok {
					return world.Denied(blocked)
				}
				c.Target = world.Target{Map: c.Target.Map, At: at}
				return travel.Can(c.By, hop(c))
			},
			Effect: func(c *Casting) { c.By.Explain(travel.Send(c.By, hop(c))) },
		},
		{
			ID: "recall", Circle: 4, Mantra: "Kal Ort Por", Reagents: []string{pearl, moss, mandrake}, Aim: Item, Sound: 0x1FC,
			Check: func(c *Casting) error {
				_, err := landing(c)
				return err
			},
			Effect: func(c *Casting) {
				spot, err := landing(c)
				if err == nil {
					err = travel.Send(c.By, travel.Journey{To: spot})
					c.By.PlaySound(0x1FC)
				}
				c.By.Explain(err)
			},
		},
		{
			ID: "mark", Circle: 6, Mantra: "Kal Por Ylem", Reagents: []string{pearl, moss, mandrake}, Aim: OwnItem, Sound: 0x1FA,
			Check: func(c *Casting) error {
				if world.PartOf[*marking](c.Target.Item()) == nil {
					return world.Denied("You can only mark a rune.")
				}
				return travel.Check(c.By, travel.Mark, travel.Here(c.By))
			},
			Effect: func(c *Casting) { world.PartOf[*marking](c.Target.Item()).mark(c.By) },
		},
	}
}

func hop(c *Casting) travel.Journey {
	return travel.Journey{To: travel.Spot{Map: c.Target.Map, At: c.Target.At}, Hop: true}
}

// landing returns where a recall would lead, if the caster may go there.
func landing(c *Casting) (travel.Spot, error) {
	spot, ok := travel.DestinationOf(c.Target.Item())
	if !ok {
		return spot, world.Denied("That leads nowhere.")
	}
	at, ok := spot.Map.StandingPoint(spot.At)
	if !ok || !at.SameFloor(spot.At) || c.state.walled(spot.Map, at) {
		return spot, world.Denied(blocked)
	}
	spot.At = at
	return spot, travel.Can(c.By, travel.Journey{To: spot})
}
