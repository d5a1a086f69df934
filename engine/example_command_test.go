package engine_test

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

func ExampleHandleCommand() {
	type giveArgs struct {
		To     *world.Mobile
		Amount int64 `default:"100" min:"1"`
	}
	alms := engine.Plugin{Name: "alms", Needs: []string{money.Name}, Configure: func(s *engine.Setup) error {
		give := engine.Command{Name: "give", Access: world.AccessGameMaster, Help: "Gives gold."}
		engine.HandleCommand(s, give, func(c *engine.Call, a *giveArgs) error {
			if err := money.Give(a.To, a.Amount); err != nil {
				return err
			}
			c.Replyf("%s has %d gold.", a.To.Name(), money.FundsOf(a.To).Total())
			return nil
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, goods.Plugin(), money.Plugin(), alms)
	gail := s.JoinAs(shardtest.Login{Name: "Gail", Access: world.AccessGameMaster})
	goods.Wear(s.Join("Anna").Mobile, goods.BackpackKind)
	gail.Say("[give anna")
	gail.Say("[give anna 0")
	fmt.Println(gail.Journal())
	fmt.Println(s.Command("give anna 5")) // at the terminal
	// Output:
	// Anna has 100 gold.
	// The amount cannot be "0": the least is 1.
	// Usage: [give <to> [amount]
	// Anna has 105 gold.
}

func ExampleCall_Target() {
	alms := engine.Plugin{Name: "alms", Needs: []string{money.Name}, Configure: func(s *engine.Setup) error {
		tip := engine.Command{Name: "tip", Access: world.AccessGameMaster, Help: "Gives 10 gold to the one you point at."}
		engine.HandleCommand(s, tip, func(c *engine.Call, _ *engine.NoArgs) error {
			return c.Target(world.Aim{Prompt: "Tip whom?"}, func(t world.Target) error {
				if t.Mobile() == nil {
					return errors.New("that has no purse")
				}
				return money.Give(t.Mobile(), 10)
			})
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, goods.Plugin(), money.Plugin(), alms)
	gail, anna := s.JoinAs(shardtest.Login{Name: "Gail", Access: world.AccessGameMaster}), s.Join("Anna")
	gail.Say("[tip")
	gail.Target(gail.Give("food.apple", 1))
	gail.Say("[tip")
	gail.Target(anna.Mobile)
	fmt.Println(gail.Journal())
	fmt.Println("Anna has", money.FundsOf(anna.Mobile).Total())
	fmt.Println(s.Command("tip")) // at the terminal
	// Output:
	// Tip whom?
	// That has no purse.
	// Tip whom?
	// Anna has 10
	// That command needs a character in the game.
}
