package social_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/social"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func TestOnlyItsOwnerWritesAProfile(t *testing.T) {
	s := shardtest.New(t, social.Plugin())
	anna := s.Join("Anna")
	write := func(p *shardtest.Player, text string) {
		p.Send(&packet.ProfileRequest{Edit: true, Serial: anna.Mobile.Serial(), Text: text})
	}
	write(anna, "A smith.")
	write(anna, strings.Repeat("x", 513))
	write(s.Join("Bruno"), "A fool.")
	s.Restart()
	s.Join("Anna").Send(&packet.Emote{Action: "bow"})
	bruno := s.Join("Bruno")
	bruno.Send(&packet.ProfileRequest{Serial: anna.Mobile.Serial()}, &packet.Emote{Action: "salute"}, &packet.Emote{Action: "dance"})
	require.Equal(t, "A smith.", shardtest.Received[*packet.Profile](bruno)[0].Body)
	require.Len(t, shardtest.Received[*packet.Animate](bruno), 1)
}

func TestHelpPagesTheStaffOnceAMinute(t *testing.T) {
	s := shardtest.New(t, social.Plugin())
	anna, gm := s.Join("Anna"), s.JoinAs(shardtest.Login{Name: "Gail", Access: world.AccessCounselor})
	for _, trouble := range []string{"I am stuck.", "Hello?", "Still stuck."} {
		anna.Send(&packet.HelpButton{})
		anna.Type("The trouble", trouble)
		anna.Press("Page the staff")
		s.Advance(40 * time.Second)
	}
	require.Equal(t, "Anna pages from (5445, 1153, 0) on Felucca: I am stuck.\nAnna pages from (5445, 1153, 0) on Felucca: Still stuck.", gm.Journal())
}
