package starter_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Everyone who starts with some Mining gets two shovels, and a setting changes the gold.
func Example() {
	miners := engine.Plugin{Name: "miners", Needs: []string{starter.Name}, Configure: func(s *engine.Setup) error {
		starter.EditKits(s, func(kits []starter.Kit) []starter.Kit {
			return append(kits, starter.Kit{Skills: []uo.Skill{uo.Mining}, Gear: []starter.Gear{{Kind: "tool.shovel", Amount: 2}}})
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.Options{Set: []string{"starter.gold=50"}}.New(t, standard.Plugin(), miners)
	const blacksmith = 3
	pack := s.JoinAs(shardtest.Login{Name: "Anna", Character: packet.CreateCharacter{Profession: blacksmith}}).Mobile.Backpack()
	fmt.Println(goods.Count(pack, "tool.shovel"), "shovels,", goods.Count(pack, goods.GoldKind), "gold")
	// Output: 2 shovels, 50 gold
}
