package auction_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/auction"
	"github.com/uokit/uokit/examples/demo"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), auction.Plugin())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	sword := anna.Give("weapon.katana", 1)
	anna.Say("[offer 100")
	anna.Target(sword)
	fmt.Println(sword.Place())

	bruno.Say("[auction")
	bruno.Press("Bid 100")
	s.Advance(24 * time.Hour)
	fmt.Println(sword.Within(bruno.Mobile.Bank()))
	// Output:
	// in the vault
	// true
}
