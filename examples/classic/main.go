// Classic is the full stock shard, and one plugin of its own: a camp to start in.
package main

import (
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/standard"
)

func main() {
	cli.Main(standard.Plugin(), camp())
}
