package dungeon_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/examples/dungeon"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), dungeon.Plugin())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	entrance := s.NewItem("dungeon.entrance", 1, anna.Near(1, 0))
	anna.Use(entrance)
	bruno.Use(entrance)
	fmt.Println(anna.Mobile.Map(), bruno.Mobile.Map())

	s.Advance(31 * time.Minute)
	fmt.Println(anna.Mobile.Map(), s.World().MapCopies("dungeon"))
	// Output:
	// Felucca#1 Felucca#2
	// Felucca []
}
