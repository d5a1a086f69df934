package help_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/packet"
)

func boot(tb testing.TB, settings ...string) *shardtest.Shard {
	return shardtest.Options{Set: settings}.New(tb, standard.Plugin())
}

func staff(s *shardtest.Shard, name string, rank world.Access) *shardtest.Player {
	return s.JoinAs(shardtest.Login{Name: name, Access: rank})
}

func menu(p *shardtest.Player, label string) {
	p.Send(&packet.HelpButton{})
	p.Press(label)
}

func page(p *shardtest.Player, about help.Category, text string) {
	menu(p, string(about))
	p.Type("The trouble", text)
	p.Press("Page the staff")
}

// shown returns the text of the gump on top, which must fit the smallest window.
func shown(t *testing.T, p *shardtest.Player) string {
	t.Helper()
	var texts []string
	for _, e := range p.Gump().Elements() {
		texts = append(texts, e.Text)
		require.True(t, e.Bounds.In(image.Rect(0, 0, 640, 480)), "%s takes %v", e.Command, e.Bounds)
	}
	return strings.Join(texts, "\n")
}

func TestPlayersSeeTheirPlaceAndWithdraw(t *testing.T) {
	s := boot(t, "social.help=Read the rules first.")
	anna, bruno, gail := s.Join("Anna"), s.Join("Bruno"), staff(s, "Gail", world.AccessCounselor)
	gail.Journal()
	page(anna, help.Bug, "My horse is green.")
	require.Equal(t, "Anna pages from (5445, 1153, 0) on Felucca: My horse is green.\nThat is page 1: Bug.", gail.Journal())
	combat.Kill(bruno.Mobile)
	s.Command("squelch Bruno")
	page(bruno, help.Question, "Where is a healer?")
	require.Contains(t, bruno.Journal(), "Your page is number 2 in the queue.")

	menu(anna, "Withdraw my page")
	require.Contains(t, gail.Journal(), "Anna has withdrawn page 1.")
	page(anna, help.Bug, "It is blue now.")
	require.Contains(t, anna.Journal(), "You have only just paged the staff.")
	s.Crash()
	s.Start()
	require.EqualValues(t, 1, help.Gauge(s.World())())
	require.Contains(t, s.Join("Gail").Journal(), "Pages in the queue: 1.")
	bruno = s.Join("Bruno")
	require.Contains(t, bruno.Journal(), "Your page is number 1 in the queue.")
	bruno.Send(&packet.HelpButton{})
	require.Len(t, bruno.Gumps(), 1)
	require.Regexp(t, `(?s)Read the rules first.*number 1 in the queue.*Where is a healer`, shown(t, bruno))
}

func TestTwoFormsMakeOnePage(t *testing.T) {
	s := boot(t, "social.page_delay=0s")
	anna := s.Join("Anna")
	menu(anna, "Harassment")
	shown(t, anna)
	page(anna, help.Bug, "One.")
	s.Advance(time.Second)
	anna.Type("The trouble", "Two.")
	anna.Press("Page the staff")
	require.Contains(t, anna.Journal(), "You have a page in the queue already.")
}

func TestPagesThatAreRefused(t *testing.T) {
	s := boot(t, "help.most_pages=1", "social.page_delay=0s")
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	page(anna, help.Other, "  ")
	require.Contains(t, anna.Journal(), "Say what the trouble is.")
	page(anna, help.Other, "One.")
	page(bruno, help.Other, "Two.")
	require.Contains(t, bruno.Journal(), "The queue of pages is full.")

	anna.Quit()
	s.Advance(10 * time.Minute)
	alt := s.JoinAs(shardtest.Login{Name: "Alice", Account: "Anna"})
	alt.Send(&packet.HelpButton{})
	require.NotContains(t, shown(t, alt), "Page the staff about")
	s.Command("closepage 1")
	alt.CloseGump()
	alt.Press("Withdraw my page")
	require.Contains(t, alt.Journal(), "You have no page in the queue.")
	page(bruno, help.Other, "Two.")
	require.Equal(t, 2, help.Pages(s.World())[0].Number, "a number is not used twice")
}

func TestStaffWorkTheQueueInAGump(t *testing.T) {
	s := boot(t)
	for i := range 12 {
		p := s.Join(strings.Repeat("W", 15) + string(rune('a'+i)))
		p.Teleport(p.Near(100, i))
		page(p, help.Harassment, "<a href=x>"+strings.Repeat("W ", 95))
	}
	first := help.Pages(s.World())[0].By
	gail, hugo := staff(s, "Gail", world.AccessCounselor), staff(s, "Hugo", world.AccessGameMaster)
	gail.Say("[pages")
	require.Contains(t, shown(t, gail), "Harassment")
	gail.Press("Open", "1")
	require.Contains(t, shown(t, gail), "(a href=x)")
	gail.Press("Claim")
	gail.Press("Go")
	require.Equal(t, first.Position(), gail.Mobile.Position())
	gail.Type("Answer", `Say "help" to me.`)
	gail.Press("Send")
	require.Contains(t, shown(t, gail), `Gail: Say "help" to me.`)

	for _, command := range []string{"[claimpage 1", "[answerpage 1 Mine.", "[closepage 1"} {
		hugo.Say(command)
		require.Contains(t, hugo.Journal(), "Gail has claimed page 1")
	}
	hugo.Say("[unclaimpage 1")
	hugo.Say("[closepage 1")
	gail.Press("Close page")
	require.Contains(t, gail.Journal(), "Page 1 is not in the queue.")
	gail.Press("Open", "2")
	gail.Mobile.Account().SetAccess(world.AccessPlayer)
	gail.Press("Close page")
	require.Len(t, help.Pages(s.World()), 11)
}

func TestAnAnswerWaitsUntilItIsRead(t *testing.T) {
	s := boot(t)
	anna := s.Join("Anna")
	anna.Teleport(anna.Near(50, 0))
	page(anna, help.Account, "I lost my password.")
	anna.Quit()
	s.Advance(10 * time.Minute)
	gail := staff(s, "Gail", world.AccessCounselor)
	gail.Say("[gopage 1")
	require.Equal(t, anna.Mobile.Position(), gail.Mobile.Position())
	require.Equal(t, "You have claimed page 1.", s.Command("claimpage 1"))
	require.Equal(t, "1. Account from Anna, 10 min ago, claimed by the owner: I lost my password.", s.Command("pages"))
	require.Contains(t, s.Command("answerpage 1 "+strings.Repeat("x", 501)), "at most 500 characters")
	for i := range 11 {
		s.Command(fmt.Sprintf("answerpage 1 Answer %c.", 'A'+i))
	}
	require.Regexp(t, `(?s)^From Anna \(0x\w+, offline\).*password.\nClaimed by the owner.\n\S+ the owner: Answer B`, s.Command("page 1"))
	require.Equal(t, "Page 1 is closed.", s.Command("closepage 1 <b>Done."))
	require.Equal(t, "The queue is empty.", s.Command("pages"))

	s.Crash()
	s.Start(standard.Plugin().Without(help.Name))
	s.Stop()
	s.Start(standard.Plugin())
	s.Join("Anna") // whose connection drops before she has read it
	s.Restart()
	alt := s.JoinAs(shardtest.Login{Name: "Alice", Account: "Anna"})
	require.Regexp(t, `(?s)\(b\)Done.*Your page has been closed.*Answer K.*Answer C`, shown(t, alt))
	require.NotContains(t, shown(t, alt), "Answer B")
	alt.CloseGump()
	s.Restart()
	anna = s.Join("Anna")
	require.Empty(t, anna.Gumps())
	menu(anna, "Read the staff's answers")
	require.Contains(t, shown(t, anna), "Done.")
}

func TestAPageOutlastsItsSender(t *testing.T) {
	s := boot(t)
	page(s.Join("Anna"), help.Bug, "Goodbye.")
	s.Command("deleteaccount Anna confirm")
	s.Restart()
	require.Contains(t, s.Command("page 1"), "From Anna (deleted)")
	require.Equal(t, "Page 1 is closed.", s.Command("closepage 1 Farewell."))
}

// A client puts a gump where the last of its name was.
func TestTheStaffsWindowsHaveRoomToGrow(t *testing.T) {
	s := boot(t)
	anna, hugo := s.Join("Anna"), staff(s, "Hugo", world.AccessGameMaster)
	fits := func(first *inspect.Window) {
		t.Helper()
		for _, e := range hugo.Gump().Elements() {
			require.True(t, e.Bounds.Add(image.Pt(first.X, first.Y)).In(image.Rect(0, 0, 640, 480)), "%s takes %v", e.Command, e.Bounds)
		}
	}
	for i := range 26 {
		anna.Say(fmt.Sprint("line ", i))
	}
	report(anna, "Bruno")
	hugo.Say("[page 1")
	first := hugo.Gump()
	for range 10 {
		s.Command("answerpage 1 " + strings.Repeat("Be patient. ", 15))
	}
	hugo.Press("Claim")
	fits(first)

	hugo.Press("Speech")
	first = hugo.Gump()
	hugo.Press("Previous")
	fits(first)
}
