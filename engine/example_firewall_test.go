package engine_test

import (
	"fmt"
	"log"
	"log/slog"
	"net/netip"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

func ExampleFirewall() {
	shard, err := engine.New(engine.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		wall, _ := world.Service[*engine.Firewall](w)
		err := wall.Add(firewall.Rule{
			Range:   firewall.Subscriber(netip.MustParseAddr("2001:db8::7")), // a player's is Client.Addr().Addr()
			Expires: w.WallTime().Add(7 * 24 * time.Hour),
			Reason:  "spam",
			By:      "Greta",
		})
		for _, rule := range wall.Rules() {
			fmt.Println(rule.Range, rule.Reason, rule.By)
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 2001:db8::/64 spam Greta
}
