package client_test

import (
	"context"
	"fmt"
	"log"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	ctx := context.Background()
	dialer := client.Dialer{Dial: new(server).dial} // a stand-in shard; without Dial, it uses TCP

	c, err := dialer.Login(ctx, "127.0.0.1:2593", "ann", "secret")
	if err != nil {
		log.Fatal(err)
	}
	if err := c.Create(ctx, packet.CreateCharacter{Name: "Ann"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Walk(ctx, uo.North), c.Self().At)

	if err := c.Say("Hail!"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Wait(ctx, func(p *client.Picture) bool { return p.Heard("Hail!") }))
	fmt.Println(c.Logout(ctx))
	// Output:
	// <nil> (100, 99, 0)
	// <nil>
	// <nil>
}

func ExamplePicture() {
	picture := client.NewPicture(uo.Latest)
	for _, p := range []packet.Packet{
		&packet.EnterWorld{Serial: 1, At: uo.Point{X: 100, Y: 100}},
		&packet.GroundItem{Serial: uo.FirstItemSerial, At: uo.Point{X: 110, Y: 100}},
		&packet.PlacePlayer{Serial: 1, At: uo.Point{X: 50, Y: 100}},
	} {
		if _, err := picture.Receive(p.Append(nil, uo.Latest)); err != nil {
			log.Fatal(err)
		}
		fmt.Println("items in view:", len(picture.Ground()))
	}
	// Output:
	// items in view: 0
	// items in view: 1
	// items in view: 0
}
