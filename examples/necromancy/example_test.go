package necromancy_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/examples/necromancy"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), necromancy.Plugin())
	anna := s.Join("Anna")
	anna.Mobile.SetSkill(uo.Necromancy, 1000)
	anna.Mobile.SetStat(uo.Int, 50)
	anna.Mobile.SetVital(uo.Mana, 50)
	for _, kind := range []string{"necromancy.tome", "reagent.bat_wing", "reagent.grave_dust"} {
		anna.Give(kind, 1)
	}
	cow := s.NewMobile("animal.cow", anna.Near(2, 0))

	anna.Send(&packet.CastSpell{Spell: 103})
	s.Advance(2 * time.Second)
	anna.Target(cow)
	fmt.Println(effects.Total(cow).Resist.Fire, anna.Mobile.Vital(uo.Mana))
	// Output: -15 39
}
