// Bot is a client script. It logs in, walks round a square, and answers whoever
// says its name. Start a shard, and then:
//
//	go run ./examples/bot -name Robin -for 1m
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"os/signal"
	"time"
)

func main() {
	b := bot{pace: 400 * time.Millisecond, out: os.Stdout}
	flag.StringVar(&b.addr, "addr", "127.0.0.1:2593", "the shard's address")
	flag.StringVar(&b.name, "name", "Robin", "the name of the account and of the character")
	flag.StringVar(&b.password, "password", "secret", "the account's password")
	stay := flag.Duration("for", time.Minute, "how long to stay")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.visit(ctx, *stay)
	if stop(); err != nil {
		log.Fatal(err)
	}
}
