// Bench is the stock shard, set up for measuring. Passwords are hashed at the
// least cost, so it is not for real players.
//
//	go run ./examples/bench --set bench.spread=1000 --set bench.items=1000000 --set bench.mobiles=50000
//
// When it stops, it logs how saving and the loop fared. See docs/performance.md.
package main

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/standard"
)

func main() {
	cli.Program{
		Plugins: []engine.Plugin{standard.Plugin(), bench()},
		Config:  engine.Config{Settings: engine.Settings{Login: engine.LoginSettings{HashMemoryKiB: 8, HashPasses: 1}}},
	}.Main()
}
