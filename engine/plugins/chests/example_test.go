package chests_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/chests"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
)

func ExampleSetShop() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	barrel := s.NewItem("chest.shop_barrel", 1, anna.Near(1, 0))
	if err := chests.SetShop(barrel, "mill"); err != nil {
		fmt.Println(err)
	}
	fmt.Println("Items before anyone looks:", barrel.Count())
	anna.Use(barrel)
	for it := range barrel.Contents() {
		fmt.Println(it.Kind().ID)
		break
	}
	// Output:
	// Items before anyone looks: 0
	// food.flour
}
