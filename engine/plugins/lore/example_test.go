package lore_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin()).Join("Anna")
	anna.Mobile.SetSkill(uo.ArmsLore, 1000)
	anna.Send(&packet.UseSkill{Skill: uo.ArmsLore})
	anna.Journal()
	anna.Target(anna.Give("weapon.katana", 1))
	fmt.Println(anna.Journal())
	// Output:
	// It is as good as new.
	// It would do a good deal of damage.
}
