package engine_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
)

// A shard inside a larger program, and a client that visits it.
func Example() {
	greeter := engine.Plugin{Name: "greeter", Configure: func(s *engine.Setup) error {
		set := struct{ Greeting string }{Greeting: "Hail"}
		world.On(s.World(), func(e *world.Connected) { e.Mobile.Tell(set.Greeting + ", " + e.Mobile.Name() + "!") })
		return engine.LoadSettings(s, &set)
	}}
	shard, err := engine.New(engine.Config{
		Overrides: []string{"net.listen=127.0.0.1:0", "greeter.greeting=Well met"},
		Logger:    slog.New(slog.DiscardHandler),
	}, greeter)
	if err != nil {
		log.Fatal(err)
	}

	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		<-shard.Ready()
		if err := visit(ctx, shard.Addrs()[0].String()); err != nil {
			fmt.Println(err)
		}
	}()
	fmt.Println(shard.Run(ctx))
	// Output:
	// Well met, Anna!
	// <nil>
}

func visit(ctx context.Context, addr string) error {
	c, err := client.Dialer{}.Login(ctx, addr, "anna", "secret")
	if err != nil {
		return err
	}
	if err = c.Create(ctx, packet.CreateCharacter{Name: "Anna"}); err == nil {
		err = c.Sync(ctx)
	}
	c.View(func(p *client.Picture) {
		for _, line := range p.Journal {
			fmt.Println(line.Text)
		}
	})
	if closeErr := c.Close(); err == nil {
		err = closeErr
	}
	return err
}
