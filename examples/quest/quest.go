// Package quest is a quest giver: a dialogue with gumps and a target, which reads
// from top to bottom. To play it, list quest.Plugin() in a shard's main, and [add quest.hermit.
package quest

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// errand is on the characters who have taken the quest. A dialogue is not saved, so this is what a restart remembers.
//
//uokit:saved quest.errand v1
type errand struct {
	world.MobilePart
	done bool
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "quest", Needs: []string{money.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{
			ID: "quest.hermit", Name: "the hermit", Body: uo.Human.Body(false), Notoriety: uo.Invulnerable,
			Traits: []world.Trait{goods.Person{Wears: []string{"clothing.robe"}}},
			Hooks: []world.Hook{world.Handle(func(e *world.Use) {
				hermit := e.Target.(*world.Mobile)
				e.By.Client().Converse(world.Tie{To: hermit, Range: 4}, func(d *world.Dialogue) { talk(d, hermit) })
				e.Deny("") // no paperdoll
			})},
		})
		return nil
	}}
}

func talk(d *world.Dialogue, hermit *world.Mobile) {
	switch e := world.PartOf[*errand](d.Player()); {
	case e == nil:
		if d.Choose("I have not tasted an apple in years. Will you bring me one?", "I will", "Not today") == 0 && world.Attach(d.Player(), new(errand)) == nil {
			hermit.Say("Hurry back!")
		}
	case e.done:
		hermit.Say("That was a fine apple.")
	default:
		collect(d, hermit, e)
	}
}

func collect(d *world.Dialogue, hermit *world.Mobile, e *errand) {
	hermit.Say("Is it you?")
	d.Sleep(2 * time.Second)

	inBank, take := gump.Checkbox("Send it to my bank", false), gump.Button("Hand it over", nil)
	reply := d.Ask(gump.Dialog("The hermit's errand", gump.Row(gump.Item(0x09D0, 0), gump.Text("One apple, for 50 gold.")), inBank, take))
	if !reply.Pressed(take) {
		return
	}
	target, err := d.Target(world.Aim{Prompt: "Which apple?", Timeout: time.Minute})
	if err != nil {
		return // the player has been told why, or has cancelled
	}

	// From here on nothing waits, so what is checked stays true.
	apple, pay := target.Item(), money.Give
	if reply.Checked(inBank) {
		pay = money.Deposit
	}
	switch {
	case e.done: // with another hermit, meanwhile
	case apple == nil || !apple.Is("food.apple") || apple.Carrier() != d.Player():
		hermit.Say("That is no apple of yours.")
	case pay(d.Player(), 50) == nil:
		_ = apple.SetAmount(apple.Amount() - 1) // a pile can always shrink
		e.setDone(true)
		hermit.Say("Bless you!")
	}
}
