// Classic is the full stock shard, and one plugin of its own: a camp to start in.
// The web console and the monitor are off until their settings give them addresses.
package main

import (
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/console"
	"github.com/uokit/uokit/engine/plugins/monitor"
	"github.com/uokit/uokit/engine/plugins/standard"
)

func main() {
	cli.Main(standard.Plugin(), console.Plugin(), monitor.Plugin(), camp())
}
