package standard_test

import (
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/plugins/runebooks"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func spellWays() []way {
	return append(runebookWays(),
		way{action: "magic.cast", by: "the gump of Polymorph", set: func(g *stage) scene {
			scroll := g.anna.Give("scroll.polymorph", 1)
			return scene{
				steps: steps{g.use(scroll), func() { g.Advance(3 * time.Second) }, g.press("Orc")}, goods: items{scroll},
				done: func() bool { return g.me.Looks().Body == 0x11 },
			}
		}},
		way{action: "magic.enter", by: "a click", unseen: true, set: func(g *stage) scene {
			stone, far := g.anna.Give("magic.rune", 1), g.anna.Near(40, 0).Point()
			magic.SetRune(stone, magic.Rune{Map: g.me.Map().String(), At: far})
			require.NoError(g.t, magic.Cast(g.me, "gate_travel", stone))
			g.Advance(3 * time.Second)
			var gate *world.Item
			for gate = range g.me.Map().Items(g.me.Position(), 0) {
				break
			}
			return scene{steps: steps{g.use(gate)}, needs: things{gate}, done: func() bool { return g.me.Position() == far }}
		}},
		way{action: "magic.copy", by: "the skill", unseen: true, set: func(g *stage) scene {
			original, blank := g.put("book.blank"), g.anna.Give("book.blank", 1)
			world.EmitTo(original, world.WroteBook{By: g.me, Item: original, Book: world.Book{Pages: [][]string{{"Once"}}}}, world.WroteBookHook.OnWroteBook)
			return scene{
				steps: steps{g.send(&packet.UseSkill{Skill: uo.Inscription}), g.target(original), g.target(blank)},
				needs: things{original}, goods: items{blank}, done: g.told("You make a copy"),
			}
		}},
		way{action: "potions.pour", by: "a click", set: func(g *stage) scene {
			keg := g.anna.Give("container.potion_keg", 1)
			g.anna.Give("supply.bottle", 1)
			require.NoError(g.t, potions.FillKeg(keg, goods.Lot{Kind: "potion.heal", Amount: 5}))
			return scene{steps: steps{g.use(keg)}, goods: items{keg}, done: g.told("You pour")}
		}},
		way{action: "potions.pour", by: "a drop", set: func(g *stage) scene {
			keg, potion := g.anna.Give("container.potion_keg", 1), g.anna.Give("potion.heal", 1)
			return scene{steps: steps{func() { g.anna.Drop(potion, keg) }}, goods: items{keg}, done: potion.Deleted}
		}},
	)
}

func runebookWays() []way {
	give := func(g *stage) (*world.Item, uo.Point) {
		book, far := g.anna.Give("book.runebook", 1), g.anna.Near(40, 0).Point()
		require.NoError(g.t, runebooks.Set(book, runebooks.Contents{Runes: []magic.Rune{{Map: g.me.Map().String(), At: far, Label: "Home"}}, Charges: 1}))
		return book, far
	}
	// A reader who may not change the book is shown fewer buttons.
	press := func(g *stage, label string) func() {
		return func() {
			for _, w := range g.anna.Gumps() {
				for _, e := range w.Elements() {
					if e.Text == label {
						g.anna.Press(label)
						return
					}
				}
			}
		}
	}
	return []way{
		{action: "runebooks.edit", by: "a drop", unseen: true, set: func(g *stage) scene {
			book, _ := give(g)
			scroll := g.anna.Give("scroll.recall", 1)
			return scene{steps: steps{func() { g.anna.Drop(scroll, book) }}, goods: items{book}, done: scroll.Deleted}
		}},
		{action: "runebooks.edit", by: "the gump", unseen: true, set: func(g *stage) scene {
			book, _ := give(g)
			return scene{steps: steps{g.use(book), press(g, "Home"), press(g, "Drop rune")}, goods: items{book}, done: g.told("You have removed")}
		}},
		{action: "magic.cast", by: "a runebook's charge", set: func(g *stage) scene {
			book, far := give(g)
			return scene{
				steps: steps{g.use(book), press(g, "Charge"), g.andWait(func() {})}, goods: items{book},
				done: func() bool { return g.me.Position() == far },
			}
		}},
	}
}
