package chat_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/chat"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

type player = *shardtest.Player

func start(t *testing.T, settings ...string) (s *shardtest.Shard, anna, bruno player) {
	t.Parallel()
	s = shardtest.Options{Set: append([]string{"chat.pause=0s"}, settings...)}.New(t, chat.Plugin())
	anna, bruno = s.Join("Anna"), s.Join("Bruno")
	for _, p := range []player{anna, bruno} {
		p.Send(&packet.OpenChat{})
		news(p)
	}
	return s, anna, bruno
}

func do(p player, verb packet.ChatVerb, text string) {
	p.Send(&packet.ChatAction{Verb: verb, Text: text})
}

// news returns what the player's window has been told since the last call.
func news(p player) string {
	topics := map[packet.ChatTopic]string{
		packet.ChatLine: "line", packet.ChatAdded: "added", packet.ChatRemoved: "removed",
		packet.ChatOpened: "opened", packet.ChatJoined: "joined", packet.ChatLeft: "left",
	}
	var all []string
	for _, n := range shardtest.Received[*packet.ChatNews](p) {
		all = append(all, strings.TrimSpace(fmt.Sprintf("%s %s %s", topics[n.Topic], n.Name, n.Text)))
	}
	return strings.Join(all, "; ")
}

// logInAsClassicUO sends what that client does by itself.
func logInAsClassicUO(s *shardtest.Shard, name string) player {
	p := s.Join(name)
	p.Journal()
	p.Send(&packet.OpenChat{})
	do(p, packet.ChatJoin, `"General`)
	return p
}

func TestALoginTellsNoOneAnythingAndJoinsNothing(t *testing.T) {
	s, anna, _ := start(t)
	do(anna, packet.ChatJoin, `"General" `)
	require.Equal(t, "joined General", news(anna))
	cleo := logInAsClassicUO(s, "Cleo")
	require.Equal(t, "opened Cleo; added General 0; added Help 0; added Trade 0; added  0; removed", news(cleo))
	require.Empty(t, cleo.Journal()+news(anna))

	do(cleo, packet.ChatJoin, `"General`)
	do(anna, packet.ChatCreate, "Smiths")
	require.Equal(t, "joined General; added Smiths 0; added General 0", news(cleo), "her own channel is the last added")
}

func TestALoginJoinsGeneralIfTheShardWantsThat(t *testing.T) {
	s, _, _ := start(t, "chat.auto_join=true")
	require.Contains(t, news(logInAsClassicUO(s, "Cleo")), "joined General")
}

func TestAChannelIsJoinedAgainAtALoginUntilItIsLeft(t *testing.T) {
	s, anna, _ := start(t, "chat.auto_join=true")
	do(anna, packet.ChatJoin, `"trade"`)
	s.Crash()
	s.Start()
	anna = logInAsClassicUO(s, "Anna")
	require.True(t, strings.HasSuffix(news(anna), "joined Trade; added Trade 0"))
	do(anna, packet.ChatLeave, "")
	require.Contains(t, news(anna), "left Trade")
	anna.Quit()
	require.NotContains(t, news(logInAsClassicUO(s, "Anna")), "joined Trade")
}

// Source-X#1140: no line of the client's chat could be seen.
func TestALineReachesItsChannelAlone(t *testing.T) {
	s, anna, bruno := start(t)
	cleo := s.Join("Cleo")
	do(anna, packet.ChatJoin, `"Help"`)
	do(bruno, packet.ChatJoin, `"Help"`)
	do(cleo, packet.ChatJoin, `"Trade"`)
	anna.Mobile.Die(nil)
	do(anna, packet.ChatSay, "A healer {please}")
	require.Equal(t, "joined Help; line 0Anna A healer (please)", news(bruno))
	require.Equal(t, "joined Trade", news(cleo))
}

func TestAPlayersChannelHasAPasswordAndEndsWithItsLastMember(t *testing.T) {
	s, anna, bruno := start(t)
	do(anna, packet.ChatCreate, "Smiths{iron}")
	require.Equal(t, "added Smiths 1; joined Smiths", news(anna))
	do(bruno, packet.ChatJoin, `"Smiths" gold`)
	do(bruno, packet.ChatJoin, `"Smiths`)
	bruno.Answer("tin")
	require.Equal(t, "added Smiths 1", news(bruno))
	do(bruno, packet.ChatJoin, `"Smiths`)
	bruno.Answer("iron")
	require.Equal(t, "joined Smiths", news(bruno))

	bruno.Quit()
	bruno = s.Join("Bruno")
	bruno.Send(&packet.OpenChat{})
	require.NotContains(t, news(bruno), "joined")
	anna.Quit()
	require.Equal(t, "removed Smiths", news(bruno))
}

func TestEachRefusalSaysWhy(t *testing.T) {
	s, anna, bruno := start(t, "chat.player_channels=1")
	world.On(s.World(), func(e *world.Chat) {
		if strings.Contains(e.Text, "rude") {
			e.Deny("Mind your tongue.")
		}
	})
	anna.Journal()
	for _, c := range []struct {
		verb       packet.ChatVerb
		text, want string
	}{
		{packet.ChatSay, "hello", "in no channel"},
		{packet.ChatLeave, "", "in no channel"},
		{packet.ChatJoin, `"Smiths"`, "no channel of that name"},
		{packet.ChatCreate, " ", "at most 30"},
		{packet.ChatCreate, strings.Repeat("a", 31), "at most 30"},
		{packet.ChatCreate, "a{" + strings.Repeat("a", 31), "at most 30"},
		{packet.ChatCreate, "<b>", "at most 30"},
		{packet.ChatCreate, "general", "already"},
		{packet.ChatCreate, "rude", "Mind your tongue"},
		{0x65, "Bruno hello", "no such command"},
		{packet.ChatCreate, "Smiths", ""},
		{packet.ChatCreate, "Tailors", "no more channels"},
		{packet.ChatJoin, `"Smiths"`, "already"},
		{packet.ChatSay, "rude", "Mind your tongue"},
		{packet.ChatSay, strings.Repeat("a", 129), "longer than 128"},
	} {
		do(anna, c.verb, c.text)
		require.Contains(t, anna.Journal(), c.want)
	}
	require.Equal(t, "added Smiths 0", news(bruno))
}

func TestFiveLinesComeAtOnceAndThenOneEachPause(t *testing.T) {
	s, anna, _ := start(t, "chat.pause=2s")
	do(anna, packet.ChatJoin, `"Help"`)
	flood := func() int {
		for range 10 {
			do(anna, packet.ChatSay, "a")
		}
		return strings.Count(news(anna), "line")
	}
	require.Equal(t, 4, flood())
	require.Contains(t, anna.Journal(), "too fast")
	anna.Send(&packet.ChatAction{Verb: packet.ChatClose}, &packet.OpenChat{})
	s.Advance(2 * time.Second)
	require.Equal(t, 1, flood())
}
