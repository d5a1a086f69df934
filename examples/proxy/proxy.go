package main

import (
	"context"
	"io"
	"log/slog"
	"maps"
	"net"
	"sync"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// A proxy serves any number of clients of one shard.
type proxy struct {
	shard string // where logins go
	hex   bool
	log   *slog.Logger

	mu     sync.Mutex
	routes map[uint32]route // by the key of the relay packet
}

// A route is what a login has learned for the game connection that follows it.
type route struct {
	addr    string
	version uo.Version // zero if the client announced none
	made    time.Time
}

// serve closes the listener and every connection when the context ends.
func (p *proxy) serve(ctx context.Context, listener net.Listener) error {
	var sessions sync.WaitGroup
	defer sessions.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	closeWith(ctx, listener)
	for n := 1; ; n++ {
		client, err := listener.Accept()
		if err != nil {
			if ctx.Err() != nil {
				return nil
			}
			return err
		}
		s := &session{proxy: p, client: client.(*net.TCPConn), log: p.log.With("conn", n)}
		sessions.Go(func() { s.log.Info("closed", "err", s.run(ctx)) })
	}
}

func closeWith(ctx context.Context, c io.Closer) {
	context.AfterFunc(ctx, func() { _ = c.Close() }) // nothing is left to do about a failure
}

// remember keeps a route, and forgets those that no shard would still honour.
func (p *proxy) remember(key uint32, r route) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.routes == nil {
		p.routes = map[uint32]route{}
	}
	maps.DeleteFunc(p.routes, func(_ uint32, old route) bool { return r.made.Sub(old.made) > 10*time.Minute })
	p.routes[key] = r
}

func (p *proxy) recall(key uint32) (route, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	r, ok := p.routes[key]
	return r, ok
}
