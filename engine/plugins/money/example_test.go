package money_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	shard, err := engine.New(engine.Config{}, goods.Plugin(), money.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		m, err := w.NewMobile(money.BankerKind, w.Map("Felucca"), uo.Point{X: 100, Y: 100})
		if err != nil {
			return err
		}
		fmt.Println(money.Give(m, 300), money.Deposit(m, 500))
		fmt.Println(money.Pay(m, 900))
		fmt.Println(money.Pay(m, 400), money.FundsOf(m).Total())
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// <nil> <nil>
	// you cannot afford that
	// <nil> 400
}
