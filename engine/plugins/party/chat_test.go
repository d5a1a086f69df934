package party_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/party"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func TestAHookCanChangeOrDenyChat(t *testing.T) {
	s := shardtest.New(t, party.Plugin())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	enlist(anna, bruno)
	world.On(s.World(), func(e *world.Chat) {
		if e.Text += "!"; e.To != nil {
			e.Deny("No whispering.")
		}
	})
	anna.Send(&packet.PartySay{Text: "to all"}, &packet.PartySay{Private: true, To: bruno.Mobile.Serial(), Text: "to you"})
	heard := shardtest.Received[*packet.PartyMessage](bruno)
	require.Len(t, heard, 1)
	require.Equal(t, "to all!", heard[0].Text)
}
