// Package bridge relays a chat channel to and from an HTTP endpoint. It shows work
// off the loop: the loop never waits for the network, and no other goroutine
// touches the world.
//
// It is off until the setting bridge.url is given. Players then write with
// "[chat TEXT". The shard opens no port for it, and makes two kinds of request,
// with bridge.token as a bearer token:
//
//	POST url                 {"from": "Anna", "text": "Hail!"}
//	GET  url?cursor=CURSOR   is answered with {"cursor": "…", "lines": [{"from": "bob", "text": "hi"}]}
//
// An answer holds the lines from outside that came after the cursor, at most 20
// and 64 KiB, and the cursor for the next poll. The first poll has none. A line
// that cannot be posted is dropped, as late chat is worse than none.
package bridge

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// mostWaiting lines are kept for an endpoint that is slow.
const mostWaiting = 64

type settings struct {
	URL     string        `help:"The endpoint that chat is posted to and polled from. Empty means no bridge."`
	Token   string        `help:"The bearer token for it. UOKIT_BRIDGE_TOKEN keeps it out of this file."`
	Poll    time.Duration `help:"The rest between polls." min:"10ms"`
	Timeout time.Duration `help:"How long one request may take." min:"10ms"`
}

type bridge struct {
	shard    *engine.Shard
	log      *slog.Logger
	endpoint *endpoint // nil while the bridge is off
	rest     time.Duration
	outgoing chan line

	cancel  context.CancelFunc
	workers sync.WaitGroup
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	b := new(bridge)
	return engine.Plugin{Name: "bridge", Configure: b.configure, Start: b.start, Stop: b.stop}
}

// configure starts nothing, since it runs for subcommands too.
func (b *bridge) configure(s *engine.Setup) (err error) {
	*b = bridge{shard: s.Shard(), log: s.World().Logger(), outgoing: make(chan line, mostWaiting)}
	set := settings{Poll: 2 * time.Second, Timeout: 10 * time.Second}
	if err := engine.LoadSettings(s, &set); err != nil || set.URL == "" {
		return err
	}
	b.rest = set.Poll
	b.endpoint, err = newEndpoint(set)
	engine.HandleCommand(s, engine.Command{Name: "chat", Help: "Writes to everyone, in the game and outside it.", InGame: true}, b.chat)
	return s.BadSetting("url", err)
}

// docs:begin bridge-life
func (b *bridge) start(*world.World) error {
	ctx, cancel := context.WithCancel(context.Background())
	if b.cancel = cancel; b.endpoint != nil {
		b.workers.Go(func() { b.post(ctx) })
		b.workers.Go(func() { b.poll(ctx) })
	}
	return nil
}

// stop may wait, since all that the workers wait for ends with the context.
func (b *bridge) stop(*world.World) error {
	b.cancel()
	b.workers.Wait()
	if b.endpoint != nil {
		b.endpoint.client.CloseIdleConnections()
	}
	return nil
}

// docs:end

type chatArgs struct {
	Text string `arg:"rest"`
}

// docs:begin bridge-out
// chat runs on the loop. It hands over a copy of the text, and never waits.
func (b *bridge) chat(c *engine.Call, args *chatArgs) error {
	said := line{From: c.By.Name(), Text: args.Text}.plain()
	select {
	case b.outgoing <- said:
		show(c.World, "[chat] ", said)
		return nil
	default:
		return errors.New("the chat is busy: try again later")
	}
}

func (b *bridge) post(ctx context.Context) {
	for health := b.watch("post"); ctx.Err() == nil; {
		select {
		case said := <-b.outgoing:
			health(ctx, b.endpoint.post(ctx, said))
		case <-ctx.Done():
		}
	}
}

// docs:end

// docs:begin bridge-in
func (b *bridge) poll(ctx context.Context) {
	for health, cursor := b.watch("poll"), ""; ctx.Err() == nil; {
		news, err := b.endpoint.fetch(ctx, cursor)
		if health(ctx, err); err == nil {
			cursor = news.Cursor
		}
		if len(news.Lines) > 0 {
			// Unlike Post, Do waits for the loop, so a flood cannot pile up before it.
			_ = b.shard.Do(ctx, func(w *world.World) error {
				for _, said := range news.Lines {
					show(w, "[outside] ", said.plain())
				}
				return nil
			}) // it fails only when the shard stops
		}
		select {
		case <-time.After(b.rest):
		case <-ctx.Done():
		}
	}
}

// docs:end

// show uses TellAll, whose text is neither markup nor a command.
func show(w *world.World, source string, said line) {
	w.TellAll(source + said.From + ": " + said.Text)
}

// watch returns a function that logs when requests begin and cease to fail, and not each one.
func (b *bridge) watch(request string) func(context.Context, error) {
	failing := false
	return func(ctx context.Context, err error) {
		switch {
		case ctx.Err() != nil:
		case err != nil && !failing:
			b.log.Warn("the chat's endpoint fails", "request", request, "error", err)
		case err == nil && failing:
			b.log.Info("the chat's endpoint works again", "request", request)
		}
		failing = err != nil
	}
}
