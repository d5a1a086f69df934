package main

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestTwoPlayersMeetAndHandGoldOver(t *testing.T) {
	shard, err := engine.New(engine.Config{
		Dir: t.TempDir(), Strict: true, Logger: slog.New(slog.DiscardHandler),
		Overrides: []string{"net.listen=127.0.0.1:0", "login.hash_memory_kib=8", "shard.expansion=sa"},
	}, standard.Plugin(), camp())
	require.NoError(t, err)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	result := make(chan error, 1)
	go func() { result <- shard.Run(ctx); stop() }()
	t.Cleanup(func() { stop(); require.NoError(t, <-result) })
	select {
	case <-shard.Ready():
	case <-ctx.Done():
		t.FailNow()
	}

	join := func(character packet.CreateCharacter, wears ...uo.Layer) *client.Client {
		c, err := client.Dialer{}.Login(ctx, shard.Addrs()[0].String(), character.Name, "secret")
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, c.Close()) })
		require.NoError(t, errors.Join(c.Create(ctx, character), c.Sync(ctx)))
		c.View(func(p *client.Picture) {
			require.Equal(t, uo.Point{X: 5445, Y: 1153}, p.Self().At)
			require.Equal(t, 1000, p.Status.Gold)
			var layers []uo.Layer
			for _, it := range p.Contents(p.Self().Serial) {
				layers = append(layers, it.Layer)
			}
			require.ElementsMatch(t, append(wears, uo.LayerBackpack, uo.LayerOneHand), layers)
			top, _ := p.Worn(p.Self().Serial, wears[0])
			require.Equal(t, character.ShirtHue, top.Hue)
		})
		return c
	}
	anna := join(packet.CreateCharacter{Name: "Anna", Female: true, ShirtHue: 33}, uo.LayerShirt, uo.LayerSkirt, uo.LayerShoes)
	bruno := join(packet.CreateCharacter{Name: "Bruno", ShirtHue: 88}, uo.LayerShirt, uo.LayerPants, uo.LayerShoes)
	join(packet.CreateCharacter{Name: "Zhah", Race: uo.Gargoyle, ShirtHue: 2}, uo.LayerInnerTorso, uo.LayerPants)

	var pack, gold client.Item
	anna.View(func(p *client.Picture) { pack, _ = p.Worn(p.Self().Serial, uo.LayerBackpack) })
	require.NoError(t, errors.Join(anna.Walk(ctx, uo.South), anna.Say("For you."), anna.Use(pack.Serial), anna.Sync(ctx)))
	anna.View(func(p *client.Picture) { gold = p.Contents(pack.Serial)[0] })
	require.NoError(t, errors.Join(anna.Lift(gold.Serial, 250), anna.Drop(gold.Serial, anna.Self().At)))

	require.NoError(t, bruno.Wait(ctx, func(p *client.Picture) bool { _, lies := p.Item(gold.Serial); return lies && p.Heard("For you.") }))
	require.NoError(t, errors.Join(bruno.Lift(gold.Serial, 250), bruno.DropOn(gold.Serial, bruno.Self().Serial)))
	require.NoError(t, bruno.Wait(ctx, func(p *client.Picture) bool { return p.Status.Gold == 1250 }))
	require.NoError(t, anna.Wait(ctx, func(p *client.Picture) bool { return p.Status.Gold == 750 }))
}
