package boards_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/boards"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func others() []engine.Plugin {
	return []engine.Plugin{effects.Plugin(), goods.Plugin(), money.Plugin(), fixtures.Plugin(), houses.Plugin()}
}

type square struct {
	*shardtest.Shard
	anna, bruno *shardtest.Player
	board       *world.Item
}

func newSquare(t *testing.T, set ...string) *square {
	s := shardtest.Options{Set: set}.New(t, append(others(), boards.Plugin())...)
	g := &square{Shard: s, anna: s.Join("Anna"), bruno: s.Join("Bruno")}
	g.board = s.NewItem(boards.Kind, 1, g.anna.Near(1, 0))
	return g
}

var hasty = []string{"boards.thread_delay=0s", "boards.reply_delay=0s"}

// post returns the serial that the client is told of, or zero.
func (g *square) post(p *shardtest.Player, parent uo.Serial, subject string, lines ...string) uo.Serial {
	shardtest.Received[*packet.ContainerItem](p)
	p.Send(&packet.BoardPost{Board: g.board.Serial(), Parent: parent, Subject: subject, Lines: lines})
	for _, added := range shardtest.Received[*packet.ContainerItem](p) {
		return added.Serial
	}
	return 0
}

// headings opens the board as a client does.
func (g *square) headings(p *shardtest.Player) (all []*packet.BoardSummary) {
	shardtest.Received[*packet.ContainerContents](p)
	p.Use(g.board)
	for _, contents := range shardtest.Received[*packet.ContainerContents](p) {
		for _, it := range contents.Items {
			p.Send(&packet.BoardSummaryRequest{Board: it.Container, Message: it.Serial})
		}
	}
	return shardtest.Received[*packet.BoardSummary](p)
}

func (g *square) subjects(p *shardtest.Player) (all []string) {
	for _, h := range g.headings(p) {
		all = append(all, h.Subject)
	}
	return all
}

func (g *square) read(p *shardtest.Player, post uo.Serial) []*packet.BoardMessage {
	p.Send(&packet.BoardMessageRequest{Board: g.board.Serial(), Message: post})
	return shardtest.Received[*packet.BoardMessage](p)
}

func (g *square) remove(p *shardtest.Player, post uo.Serial) {
	p.Send(&packet.BoardRemove{Board: g.board.Serial(), Message: post})
}

func TestAThreadIsReadAsItWasPosted(t *testing.T) {
	g := newSquare(t)
	robe := goods.Wear(g.anna.Mobile, "clothing.robe")
	robe.SetHue(33)
	effects.Lay(g.anna.Mobile, effects.Effect{Source: "test", Duration: time.Minute, Guise: world.Guise{Name: "Zoe", Body: 0x191}})
	items := g.World().Counts().Items
	first := g.post(g.anna, 0, "Rats", "In my cellar.", "", "Help!")
	reply := g.post(g.bruno, first, "RE: Rats", "How many?")
	g.post(g.anna, reply, "RE: RE: Rats", "Six.")
	require.Equal(t, items, g.World().Counts().Items, "a post is no item")
	require.GreaterOrEqual(t, first, world.FirstVirtualSerial)

	g.Advance(2 * time.Minute)
	g.Crash()
	g.Start(others()...)
	g.Stop()
	g.Start(append(others(), boards.Plugin())...)
	g.board, g.bruno = g.Item(g.board), g.Join("Bruno")
	all := g.headings(g.bruno)
	require.Equal(t, "bulletin board", shardtest.Received[*packet.BoardOpen](g.bruno)[0].Name)
	require.Equal(t, packet.BoardHeading{Poster: "Zoe", Subject: "Rats", Time: "Jan 01, 2025"}, all[0].BoardHeading)
	require.Equal(t, []uo.Serial{0, first, first}, []uo.Serial{all[0].Parent, all[1].Parent, all[2].Parent})
	message := g.read(g.bruno, first)[0]
	require.Equal(t, []string{"In my cellar.", "", "Help!"}, message.Lines)
	require.Equal(t, uo.Body(0x191), message.Body)
	require.Contains(t, message.Clothes, packet.Garment{Graphic: robe.Graphic(), Hue: 33})

	g.board = g.NewItem(boards.Kind, 1, g.bruno.Near(0, 1))
	require.Empty(t, g.read(g.bruno, first), "it is on another board")
	require.Equal(t, first+3, g.post(g.bruno, 0, "Other", "board"), "no two posts share a serial")
}

func TestAPostIsRemovedByItsPosterOrStaff(t *testing.T) {
	g := newSquare(t, hasty...)
	first, second := g.post(g.anna, 0, "One", "x"), g.post(g.anna, 0, "Two", "x")
	reply := g.post(g.bruno, first, "RE: One", "x")
	g.remove(g.bruno, first)
	require.Contains(t, g.bruno.Journal(), "only remove your own")

	shardtest.Received[*packet.Remove](g.anna)
	g.remove(g.anna, first)
	require.Equal(t, []*packet.Remove{{Serial: first}, {Serial: reply}}, shardtest.Received[*packet.Remove](g.anna))
	require.Zero(t, g.post(g.bruno, first, "RE: One", "late"))
	require.Contains(t, g.bruno.Journal(), "taken down")
	require.Equal(t, second, g.headings(g.bruno)[0].Message)
	require.Empty(t, g.bruno.Gumps())

	gwen := g.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
	gwen.Use(g.board)
	gwen.Press("Remove", "Two")
	require.Empty(t, g.subjects(g.bruno))
}

func TestAThreadExpiresAfterItsLastPost(t *testing.T) {
	g := newSquare(t)
	first := g.post(g.anna, 0, "One", "x")
	g.post(g.bruno, 0, "Two", "x")
	g.Advance(5 * time.Hour)
	g.post(g.bruno, first, "RE: One", "x")
	g.Advance(time.Hour)
	require.Equal(t, []string{"One", "RE: One"}, g.subjects(g.anna))
	g.Advance(5 * time.Hour)
	require.Empty(t, g.subjects(g.anna))
}

func TestPostsAreRationed(t *testing.T) {
	g := newSquare(t)
	require.Zero(t, g.post(g.anna, 0, "", "a refusal costs no wait"))
	first := g.post(g.anna, 0, "One", "x")
	require.NotZero(t, g.post(g.anna, first, "RE", "x"))
	g.Advance(29 * time.Second)
	require.Zero(t, g.post(g.anna, first, "RE", "x"))
	g.Advance(time.Second)
	require.NotZero(t, g.post(g.anna, first, "RE", "x"))
	g.Advance(89 * time.Second)
	require.Zero(t, g.post(g.anna, 0, "Two", "x"))
	require.Contains(t, g.anna.Journal(), "wait a while before you start")
	g.Advance(time.Second)
	require.NotZero(t, g.post(g.anna, 0, "Two", "x"))
}

func TestAFullBoardLosesItsQuietestThread(t *testing.T) {
	g := newSquare(t, append(hasty, "boards.posts=3")...)
	first := g.post(g.anna, 0, "One", "x")
	g.post(g.anna, 0, "Two", "x")
	g.post(g.anna, first, "RE", "x")
	g.post(g.anna, 0, "Three", "x")
	require.Equal(t, []string{"One", "RE", "Three"}, g.subjects(g.anna))
	g.post(g.anna, first, "RE", "x")
	require.Zero(t, g.post(g.anna, first, "RE", "x"))
	require.Contains(t, g.anna.Journal(), "That thread is full.")
	require.Equal(t, []string{"One", "RE", "RE"}, g.subjects(g.anna))
}

func TestAReplyToTheLongestSubjectIsKept(t *testing.T) {
	g, subject := newSquare(t, hasty...), strings.Repeat("é", 60)
	require.NotZero(t, g.post(g.bruno, g.post(g.anna, 0, subject, "Well?"), "RE: "+subject, "Yes."))
	require.Equal(t, "RE: "+strings.Repeat("é", 56), boards.Posts(g.board)[1].Subject)
}

func TestBadPostsAreRefused(t *testing.T) {
	g := newSquare(t, hasty...)
	for want, posts := range map[string][]packet.BoardPost{
		"A message needs a subject and some text.": {{Subject: " ", Lines: []string{"x"}}, {Subject: "x"}, {Subject: "x", Lines: []string{"", " "}}},
		"That message is too long.": {
			{Subject: strings.Repeat("x", 61), Lines: []string{"x"}},
			{Subject: "x", Lines: strings.Fields(strings.Repeat("x ", 61))},
			{Subject: "x", Lines: strings.Fields(strings.Repeat(strings.Repeat("x", 200)+" ", 10))},
		},
	} {
		for _, p := range posts {
			g.anna.Journal()
			require.Zero(t, g.post(g.anna, 0, p.Subject, p.Lines...))
			require.Equal(t, want, g.anna.Journal())
		}
	}
	g.anna.Send(&packet.BoardPost{Board: g.NewItem("food.apple", 1, g.anna.Near(0, 1)).Serial(), Subject: "x", Lines: []string{"x"}}, &packet.BoardRemove{}, &packet.BoardMessageRequest{})
	require.Equal(t, 3, strings.Count(g.anna.Journal(), "You cannot see that."))

	first := g.post(g.anna, 0, "One", "x")
	g.anna.Teleport(g.anna.Near(-2, 0))
	g.bruno.Mobile.Die(nil)
	for _, p := range []*shardtest.Player{g.anna, g.bruno} {
		require.Zero(t, g.post(p, 0, "Two", "x"))
		require.Empty(t, g.read(p, first))
		g.remove(p, first)
	}
	require.Len(t, boards.Posts(g.board), 1)
}

// ModernUO#406: a board's text was cut in the middle of a character.
func TestALongLineIsBrokenBetweenWordsOrCharacters(t *testing.T) {
	g := newSquare(t)
	for _, text := range []string{strings.Repeat("語", 300), strings.Repeat("word ", 200) + "end"} {
		post, err := boards.Pin(g.board, boards.Post{Subject: "Long", Lines: []string{text}})
		require.NoError(t, err)
		lines := g.read(g.anna, post)[0].Lines
		require.Equal(t, text, strings.Join(lines, ""))
		for _, line := range lines {
			require.True(t, utf8.ValidString(line) && !strings.HasPrefix(line, "ord"), line)
		}
	}
}

func TestAHouseBoardFollowsTheRanks(t *testing.T) {
	g := newSquare(t, append(hasty, "boards.posts=20")...)
	at := g.anna.Near(0, 30)
	house, err := houses.Build(g.anna.Mobile, "deed.small_stone_house", at)
	require.NoError(t, err)
	houses.SetPublic(house, true)
	g.anna.Teleport(at)
	g.bruno.Teleport(at)
	g.board = g.NewItem("bulletin.house_board_east", 1, g.anna.Near(1, 0))
	require.Zero(t, g.post(g.anna, 0, "Loose", "x"))
	require.Contains(t, g.anna.Journal(), "must be locked down")

	g.anna.Say("I wish to lock this down")
	g.anna.Target(g.board)
	g.anna.Use(g.board)
	corner := image.Pt(g.anna.Gump().X, g.anna.Gump().Y) // a client keeps this place
	for i := range 7 {
		require.NotZero(t, g.post(g.bruno, 0, fmt.Sprint("Spam ", i, strings.Repeat(" W", 27*(i%2))), "x"))
	}
	g.anna.Use(g.board)
	for _, e := range g.anna.Gump().Elements() {
		require.True(t, e.Bounds.Add(corner).In(image.Rect(0, 0, 640, 480)), e.Bounds)
	}
	g.anna.Press("Remove", "Spam 2")
	g.anna.Type("Title", "House rules")
	g.anna.Check("Friends may post", true)
	g.anna.Press("Okay")
	require.Equal(t, "House rules", g.board.Name())
	require.Zero(t, g.post(g.bruno, 0, "More", "x"))
	require.Contains(t, g.bruno.Journal(), "not allowed")
	require.NotZero(t, g.post(g.anna, 0, "Mine", "x"))

	g.Advance(24 * time.Hour)
	require.Len(t, g.subjects(g.bruno), 7, "a stranger still reads, and nothing expires")
}
