package chat_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/chat"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
)

// A hook hears each line.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, chat.Plugin())
	world.On(s.World(), func(e *world.Chat) { fmt.Printf("[%s] %s: %s\n", e.Name, e.By.Name(), e.Text) })
	s.Join("Anna").Send(&packet.ChatAction{Verb: packet.ChatJoin, Text: `"Trade"`}, &packet.ChatAction{Verb: packet.ChatSay, Text: "Ingots for sale"})
	// Output: [Trade] Anna: Ingots for sale
}
