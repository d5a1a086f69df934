package console_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/console"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// BenchmarkLoopHold measures how long a request holds the loop in a world of 1,000,000 items, 50,000
// creatures, 5,000 spawners and 5,000 players, all on 4,096 by 4,096 tiles. It opens 10,000 sockets.
func BenchmarkLoopHold(b *testing.B) {
	r, random := run(b, "save.interval=1h", "backup.every=0s", "net.idle_timeout=1h"), rand.New(rand.NewPCG(1, 1))
	anywhere := func() uo.Point { return uo.Point{X: random.IntN(4096), Y: random.IntN(4096)} }
	for i := range 5000 {
		bot, err := client.Dialer{PingInterval: -1}.Login(b.Context(), r.Addrs()[0].String(), fmt.Sprint("bot", i), password)
		require.NoError(b, err)
		b.Cleanup(func() { _ = bot.Close() })
		require.NoError(b, bot.Create(b.Context(), packet.CreateCharacter{Name: "Bot"}))
		serial := bot.Self().Serial
		r.with(func(w *world.World) { require.NoError(b, w.Mobile(serial).Teleport(w.Map("Felucca"), anywhere())) })
	}
	r.play("player", "Anna")
	r.with(func(w *world.World) {
		felucca := w.Map("Felucca")
		for range 5000 {
			_, err := spawners.New(world.Ground(felucca, anywhere()), spawners.Spec{Count: 10, Range: 20, Entries: []spawners.Entry{{Kind: "animal.rabbit"}}})
			require.NoError(b, err)
		}
		for w.Counts().Items < 1_000_000 {
			_, err := w.NewItem(goods.GoldKind, 1, world.Ground(felucca, anywhere()))
			require.NoError(b, err)
		}
		b.Logf("%+v", w.Counts())
		work := console.LoopWork(&engine.Call{World: w, Caller: engine.Caller{Access: world.AccessOwner}}, "Anna")
		for _, name := range slices.Sorted(maps.Keys(work)) {
			b.Run(name, func(b *testing.B) {
				for b.Loop() {
					work[name]()
				}
			})
		}
	})
}
