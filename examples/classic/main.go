// Classic is the full stock shard, and one plugin of its own.
package main

import (
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/standard"
)

func main() {
	cli.Main(standard.Plugin(), gifts())
}
