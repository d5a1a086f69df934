package moves_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
)

// A move needs no code: a player readies it with the client's macro.
func Example() {
	t := new(demo.T)
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin()).Join("Anna")
	anna.Journal()
	anna.Send(&packet.SetWeaponAbility{Ability: 1})
	fmt.Println(anna.Journal())
	// Output: This shard lacks that special move.
}
