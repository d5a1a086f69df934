package guilds_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
)

func ExampleFound() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	knights, _ := guilds.Found(anna.Mobile, "Knights of Yew", "KoY")
	orcs, _ := guilds.Found(bruno.Mobile, "The Horde", "ORC")
	anna.Journal()

	knights.SetStance(orcs, guilds.War)
	fmt.Println(anna.Journal())
	fmt.Println(law.Between(anna.Mobile, bruno.Mobile).Harm)
	// Output:
	// Your guild is now at war with The Horde [ORC].
	// lawful
}
