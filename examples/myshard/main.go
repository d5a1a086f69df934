// This is an Ultima Online shard: the stock game, and the plugins listed here.
package main

import (
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/examples/myshard/keepsake"
)

func main() {
	cli.Main(
		standard.Plugin(),
		keepsake.Plugin(),
	)
}
