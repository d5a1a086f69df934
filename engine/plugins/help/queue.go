package help

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/social"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Category is what a page is about.
type Category string

// The categories of the menu. A page of Harassment has a log of speech.
const (
	Question   Category = "Question"
	Bug        Category = "Bug"
	Stuck      Category = "Stuck"
	Harassment Category = "Harassment"
	Account    Category = "Account"
	Other      Category = "Other"
)

// A Line is something that was said: by a player in a log of speech, or by staff in answer to a page.
type Line struct {
	When time.Time
	Who  string
	How  string // such as "whisper" or "guild The Rangers"; empty for plain speech
	Text string
}

// String returns the line with its time of day in UTC.
func (l Line) String() string {
	if l.How != "" {
		l.Who += " (" + l.How + ")"
	}
	return l.When.UTC().Format(time.TimeOnly) + " " + l.Who + ": " + l.Text
}

// A Page is a copy of a player's call for help.
type Page struct {
	Number   int
	Category Category
	By       *world.Mobile // nil once it has been deleted
	Name     string        // of that character
	Text     string
	Accused  string // a name, as the player typed it
	Sent     time.Time
	Map      string // and At are where it was sent from
	At       uo.Point
	Claimer  string // who of the staff is seeing to it, if anyone
	Answers  []Line
}

// page is a row of the queue, whose key is its number.
//
//uokit:saved help.page v1
type page struct {
	world.WorldPart
	number    int
	category  string
	by        world.Ref[world.Mobile]
	account   world.Ref[world.Account]
	name      string
	text      string
	accused   string
	sent      time.Time
	on        string
	at        uo.Point
	claimer   string
	claimedBy world.Ref[world.Account] // none for the terminal
	answers   []Line
	speech    []Line
}

// counter keeps a number from being used twice, so that a late click cannot reach another page.
//
//uokit:saved help.counter v1
type counter struct {
	world.WorldPart
	latest int
}

func (p *page) copy() Page {
	return Page{
		Number: p.number, Category: Category(p.category), By: p.by.Get(), Name: p.name, Text: p.text, Accused: p.accused,
		Sent: p.sent, Map: p.on, At: p.at, Claimer: p.claimer, Answers: slices.Clone(p.answers),
	}
}

func table(w *world.World) world.Table[int, *page] { return world.TableOf[int, *page](w, "help.pages") }

// queue returns the pages, oldest first.
func (st *state) queue() (all []*page) {
	for _, p := range table(st.world).All() {
		all = append(all, p)
	}
	return all
}

func (st *state) count() { st.length.Store(int64(table(st.world).Len())) }

// pageOf returns the page of a character's account, or nil, and its place in the queue from 1.
func (st *state) pageOf(m *world.Mobile) (*page, int) {
	for i, p := range st.queue() {
		if p.account.Get() == m.Account() {
			return p, i + 1
		}
	}
	return nil, 0
}

// Pages returns the queue, oldest first. Without the plugin it is empty.
func Pages(w *world.World) (all []Page) {
	if st := stateOf(w); st != nil {
		for _, p := range st.queue() {
			all = append(all, p.copy())
		}
	}
	return all
}

// Gauge returns a function that tells the length of the queue to any goroutine. Without the plugin it returns nil.
func Gauge(w *world.World) func() int64 {
	if st := stateOf(w); st != nil {
		return st.length.Load
	}
	return nil
}

// Speech returns the log of speech of a page, and logs that it was read. It returns none to a caller who may not read it.
func Speech(c *engine.Call, number int) []Line {
	st := stateOf(c.World)
	if st == nil {
		return nil
	}
	p := table(c.World).Get(number)
	if p == nil || !st.mayRead(c.Access, p) {
		return nil
	}
	c.World.Logger().Info("speech read", "by", c.Name, "page", number)
	return slices.Clone(p.speech)
}

func (st *state) mayRead(rank world.Access, p *page) bool {
	return len(p.speech) > 0 && rank >= st.SpeechAccess
}

// Send puts a page from a player's character in the queue, as the menu does. Accused is a name, and may
// be empty. It fails with a [*world.DeniedError], and panics without the plugin.
func Send(m *world.Mobile, about Category, text, accused string) error {
	st := listed.State[*state](m.World(), Name)
	if open, _ := st.pageOf(m); open != nil {
		return world.Denied("You have a page in the queue already.")
	}
	if table(st.world).Len() >= st.MostPages {
		return world.Denied("The queue of pages is full. Try again later.")
	}
	numbers, err := world.EnsurePart[*counter](st.world)
	if err != nil {
		return err
	}
	p := &page{
		number: numbers.latest + 1, category: string(about), by: world.RefTo(m), account: world.RefTo(m.Account()), name: m.Name(),
		text: strings.TrimSpace(text), accused: strings.TrimSpace(accused), sent: st.world.WallTime(), on: m.Map().String(), at: m.Position(),
	}
	if err := social.PageStaff(m, p.text); err != nil {
		return err
	}
	if about == Harassment {
		p.setSpeech(st.speech.around(m, p.accused))
	}
	numbers.setLatest(p.number)
	if err := table(st.world).Put(p.number, p); err != nil {
		return err
	}
	st.count()
	st.world.TellStaff(fmt.Sprintf("That is page %d: %s.", p.number, about))
	m.Tell(placeLine(table(st.world).Len()))
	return nil
}

func placeLine(place int) string { return fmt.Sprintf("Your page is number %d in the queue.", place) }

func (st *state) remove(p *page) {
	table(st.world).Delete(p.number)
	st.count()
}

func (st *state) withdraw(m *world.Mobile) {
	p, _ := st.pageOf(m)
	if p == nil {
		m.Tell("You have no page in the queue.")
		return
	}
	st.remove(p)
	m.Tell("You have withdrawn your page.")
	st.world.TellStaff(fmt.Sprintf("%s has withdrawn page %d.", m.Name(), p.number))
}

// greet brings one who logs in up to date.
func (st *state) greet(e *world.Connected) {
	m := e.Mobile
	if n := table(st.world).Len(); n > 0 && m.Access() > world.AccessPlayer {
		m.Tell(fmt.Sprintf("Pages in the queue: %d. The command pages lists them.", n))
	}
	if p, place := st.pageOf(m); p != nil {
		m.Tell(placeLine(place))
	}
	if in := world.PartOf[*inbox](m.Account()); in != nil && in.unread {
		in.show(m)
	}
}
