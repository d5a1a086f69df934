// Load measures a shard under a crowd of bots, so that its owner can size the hardware.
//
//	go run ./examples/load -bots 500 -pid SHARDPID
//
// Each bot makes an account and a character, runs about within 8 tiles of where it
// appears, with a step every 200 ms, and speaks every 10 s. Use it only on a shard
// of your own with a world that can be thrown away, such as examples/bench. It
// exits with 1 if a bot did not get in or was dropped. See docs/performance.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/uokit/uokit/net/uo"
)

func main() {
	var t trial
	flag.StringVar(&t.addr, "addr", "127.0.0.1:2593", "the shard's `address`")
	flag.IntVar(&t.bots, "bots", 100, "how many bots play")
	flag.DurationVar(&t.warmup, "warmup", 10*time.Second, "how long they play before the measuring")
	flag.DurationVar(&t.duration, "duration", 30*time.Second, "how long it measures")
	flag.IntVar(&t.pid, "pid", 0, "the shard's process, for its CPU time and memory; Linux only")
	flag.BoolVar(&t.dialer.Encrypted, "encrypted", false, "use the client's ciphers")
	flag.TextVar(&t.dialer.Version, "client", uo.Latest, "the client `version` to behave as")
	flag.Parse()
	if flag.NArg() > 0 || t.bots < 1 || t.bots > mostBots || t.duration <= 0 || t.warmup < 0 {
		fmt.Fprintf(os.Stderr, "load takes only flags: 1 to %d bots, and a duration above zero. See -help.\n", mostBots)
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	r, err := t.run(ctx)
	stop()
	if r != nil {
		fmt.Print(r)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
