package magic

import (
	"errors"
	"slices"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// A shape is a record of what Polymorph offers.
type shape struct {
	Name    string
	Body    uo.Body
	Graphic uo.Graphic `help:"Its picture in the gump."`
}

func (s shape) Check() error {
	if s.Name == "" || s.Body == 0 {
		return errors.New("it needs a name and a body")
	}
	return nil
}

func shapesOf(w *world.World) (all []shape) {
	for _, s := range catalog.Records[shape](w) {
		all = append(all, s)
	}
	return all
}

func guiseSpells() []Spell {
	return []Spell{
		{
			ID: "incognito", Check: undisguised,
			Effect: func(c *Casting) {
				effects.Lay(c.By, effects.Effect{Source: "magic.incognito", Duration: c.Duration(), Icon: 0x408, Title: 1075819, Guise: goods.Stranger(c.By)})
			},
		},
		{ID: "polymorph", Check: canPolymorph, Effect: polymorph, ask: askShape},
	}
}

func undisguised(c *Casting) error {
	for e := range effects.All(c.By) {
		if e.Guise.Name != "" || e.Guise.Body != 0 {
			return world.Denied("You cannot do that while you are disguised.")
		}
	}
	return nil
}

func canPolymorph(c *Casting) error {
	if c.By.Worn(uo.LayerMount) != nil || c.By.Flying() {
		return world.Denied("You must be on foot to change your shape.")
	}
	return undisguised(c)
}

func askShape(c *Casting) {
	const columns, rowsAPage = 3, 6
	choice := func(s shape) gump.Widget {
		return gump.Row(gump.Box(60, 56, gump.Item(s.Graphic, 0)), gump.Button(s.Name, func(*gump.Reply) {
			c.shape = s
			c.letGo(targetOf(c.By), nil)
		}))
	}
	g := gump.List[[]shape]{
		Title: "What will you become?", Items: slices.Collect(slices.Chunk(shapesOf(c.state.world), columns)), PerPage: rowsAPage,
		Row: func(_ int, shapes []shape) gump.Widget {
			var row []gump.Widget
			for _, s := range shapes {
				row = append(row, choice(s))
			}
			return gump.Row(row...)
		},
	}.Gump()
	g.Name = Name
	g.OnReply = func(*gump.Reply) { c.letGo(c.Target, world.ErrCancelled) } // unless a button has come first
	c.By.Client().ShowGump(g)
}

// polymorph gives a creature, which has no gump to choose from, any shape.
func polymorph(c *Casting) {
	if w := c.state.world; c.shape.Body == 0 {
		c.shape = random.One(w, shapesOf(w))
	}
	guise := world.Guise{Body: c.shape.Body, Hue: new(uo.Hue(0))}
	if guise.Body == uo.Human.Body(false) || guise.Body == uo.Human.Body(true) {
		guise.Hue = goods.Stranger(c.By).Hue
	}
	effects.Lay(c.By, effects.Effect{Source: "magic.polymorph", Duration: c.Duration(), Icon: 0x40B, Title: 1075824, Guise: guise})
}
