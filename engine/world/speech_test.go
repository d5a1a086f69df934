package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func TestALineFromASpeakerIsToldToOnePlayer(t *testing.T) {
	s, _, anna := stage(t)
	bruno, banker := s.Join("Bruno"), s.NewMobile("person", anna.Near(1, 0))
	anna.Mobile.TellFrom(banker, "You have no gold.")
	banker.TellFrom(anna.Mobile, "No one plays the banker.")
	lines := shardtest.Received[*packet.Message](anna)
	require.Len(t, lines, 1)
	require.Equal(t, []any{banker.Serial(), "a person", "You have no gold."}, []any{lines[0].Serial, lines[0].Name, lines[0].Text})
	require.Empty(t, bruno.Journal())
}

func TestOnlyTheNearestListenerAnswers(t *testing.T) {
	s, w, anna := stage(t)
	for i, dx := range []int{3, -2, 2} {
		s.NewMobile("person", anna.Near(dx, 0)).SetName(string(rune('A' + i)))
	}
	world.On(w, func(e *world.Heard) {
		if e.Means(2, "my bank") && e.Nearest(5, func(m *world.Mobile) bool { return m.Is("person") }) {
			e.By.Tell(e.Listener.Name())
		}
	})
	anna.Say("My  BANK, please")
	anna.Say("my banker")
	anna.Say("banque", 2)
	require.Equal(t, "My  BANK, please\nB\nmy banker\nbanque\nB", anna.Journal())
}
