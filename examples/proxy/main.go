// Proxy sits between clients and a shard, and logs each packet in both
// directions. Start it, and point a client at 127.0.0.1:2594:
//
//	go run ./examples/proxy -shard 127.0.0.1:2593 -hex
//
// It changes only the relay packet, so that the client comes back to it for the game.
package main

import (
	"context"
	"flag"
	"log"
	"log/slog"
	"net"
	"os"
	"os/signal"
)

func main() {
	p := &proxy{log: slog.New(slog.NewTextHandler(os.Stdout, nil))}
	listen := flag.String("listen", "127.0.0.1:2594", "the address for clients")
	flag.StringVar(&p.shard, "shard", "", "the shard's host and port (required)")
	flag.BoolVar(&p.hex, "hex", false, "also log the bytes of each packet, but for those that may hold a password")
	flag.Parse()
	if _, _, err := net.SplitHostPort(p.shard); err != nil {
		log.Fatal("give the shard's host and port, as in -shard 127.0.0.1:2593")
	}
	listener, err := net.Listen("tcp", *listen)
	if err != nil {
		log.Fatal(err)
	}
	p.log.Info("listening", "addr", listener.Addr(), "shard", p.shard)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err = p.serve(ctx, listener)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}
