package monitor_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"net/netip"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/monitor"
	"github.com/uokit/uokit/engine/world"
)

func Example() {
	shard, err := engine.New(engine.Config{
		Overrides: []string{"net.listen=127.0.0.1:0", "monitor.listen=127.0.0.1:0"}, Logger: slog.New(slog.DiscardHandler),
	}, monitor.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	go func() {
		defer shard.Stop()
		var addr netip.AddrPort
		_ = shard.Do(context.Background(), func(w *world.World) error { addr = monitor.Addr(w); return nil })
		if answer, err := http.Head("http://" + addr.String() + "/readyz"); err == nil {
			fmt.Println(answer.Status)
		}
	}()
	if err := shard.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	// Output: 200 OK
}
