package main

import (
	"context"
	"io"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
)

// serve runs a shard on loopback until stop is called.
func serve(t *testing.T) (addr string, stop func()) {
	shard, err := engine.New(engine.Config{
		Logger: slog.New(slog.DiscardHandler), Strict: true,
		Overrides: []string{"net.listen=127.0.0.1:0", "login.hash_memory_kib=8"},
	})
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- shard.Run(ctx) }()
	select {
	case <-shard.Ready():
	case err := <-done:
		t.Fatal(err)
	}
	t.Cleanup(func() { require.NoError(t, <-done) })
	return shard.Addrs()[0].String(), stop
}

func TestTheBotWalksTalksAndAnswers(t *testing.T) {
	addr, stopShard := serve(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	anna, err := client.Dialer{}.Login(ctx, addr, "anna", "secret")
	require.NoError(t, err)
	require.NoError(t, anna.Create(ctx, packet.CreateCharacter{Name: "Anna"}))
	start := anna.Self().At

	robin := bot{addr: addr, name: "Robin", password: "pw", pace: 100 * time.Millisecond, out: io.Discard}
	left := make(chan error, 1)
	visiting, leave := context.WithCancel(ctx)
	go func() { left <- robin.visit(visiting, time.Hour) }()
	require.NoError(t, anna.Wait(ctx, func(p *client.Picture) bool {
		return p.Heard("Hail!") && len(p.Mobiles()) == 1 && p.Mobiles()[0].At != start
	}))
	require.NoError(t, anna.Say("robin, is that you?"))
	require.NoError(t, anna.Wait(ctx, func(p *client.Picture) bool { return p.Heard("Well met, Anna.") }))
	leave()
	require.NoError(t, <-left)
	require.NoError(t, anna.Wait(ctx, func(p *client.Picture) bool { return len(p.Mobiles()) == 0 }))

	wrong := robin
	wrong.password = "another"
	require.ErrorAs(t, wrong.visit(ctx, 0), new(*client.LoginError))

	// It comes back as the character that it made, and notices when the shard goes.
	go func() { left <- robin.visit(ctx, time.Hour) }()
	require.NoError(t, anna.Wait(ctx, func(p *client.Picture) bool { return len(p.Mobiles()) == 1 }))
	require.NoError(t, anna.Close())
	stopShard()
	require.ErrorIs(t, <-left, client.ErrDisconnected)
}
