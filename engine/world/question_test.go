package world_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An outcome collects what a question's callback is given.
type outcome[T any] struct {
	values []T
	errs   []error
}

func (o *outcome[T]) done(value T, err error) {
	o.values, o.errs = append(o.values, value), append(o.errs, err)
}

// is checks that there has been one call since the last check.
func (o *outcome[T]) is(t *testing.T, value T, err error) {
	t.Helper()
	require.Equal(t, outcome[T]{[]T{value}, []error{err}}, *o)
	*o = outcome[T]{}
}

func TestATargetIsCheckedWhenItsAnswerArrives(t *testing.T) {
	s, _, anna := stage(t)
	c, got, none := anna.Mobile.Client(), new(outcome[world.Target]), world.Target{}
	person, on := s.NewMobile("person", anna.Near(5, 0)), anna.Mobile.Map()

	c.Target(world.Aim{Prompt: "Whom?", Range: 5}, got.done)
	anna.Target(person)
	require.Same(t, person, got.values[0].Mobile())
	require.Nil(t, got.values[0].Item())
	got.is(t, world.Target{Object: person, Map: on, At: person.Position()}, nil)

	c.Target(world.Aim{Range: 5}, got.done)
	anna.Walk(uo.West, 1)
	anna.Target(person)
	got.is(t, none, world.ErrTooFar)
	require.Equal(t, "Whom?\nThat is too far away.", anna.Journal())

	gone := anna.Give("gold", 1)
	gone.Delete()
	person.SetHidden(true)
	for _, unseen := range []world.Object{person, gone, s.Join("Bruno").Give("gold", 1)} {
		c.Target(world.Aim{}, got.done)
		anna.Target(unseen)
		got.is(t, none, world.ErrOutOfSight)
	}

	ground := anna.Near(0, 30).Point()
	for aim, want := range map[world.Aim]error{{}: world.ErrBadAnswer, {Ground: true}: world.ErrTooFar} {
		c.Target(aim, got.done)
		anna.TargetGround(ground, 0)
		got.is(t, none, want)
	}
	c.Target(world.Aim{Ground: true, Range: world.AnyRange}, got.done)
	anna.TargetGround(ground, 0)
	got.is(t, world.Target{Map: on, At: ground}, nil)
	c.Target(world.Aim{Ground: true, Range: world.AnyRange}, got.done)
	anna.TargetGround(uo.Point{X: 9000, Y: 1}, 0)
	got.is(t, none, world.ErrBadAnswer)

	wand := anna.Give("sword", 1)
	c.Target(world.Aim{}, got.done, world.Tie{To: wand})
	wand.Delete()
	anna.Target(anna.Mobile)
	got.is(t, none, world.ErrLapsed)
}

func TestAMultiIsPlacedAtItsOffset(t *testing.T) {
	_, _, anna := stage(t)
	got := new(outcome[world.Target])
	anna.Mobile.Client().Target(world.Aim{Multi: 0x64, Offset: uo.Point{Y: -4}}, got.done)
	cursor := shardtest.Received[*packet.PlaceMulti](anna)[0]
	require.Equal(t, uo.Point{Y: 4}, cursor.Offset, "which a client subtracts")
	require.EqualValues(t, 0x64, cursor.Multi)
	anna.TargetGround(anna.Near(3, 0).Point(), 0)
	got.is(t, world.Target{Map: anna.Mobile.Map(), At: anna.Near(3, -4).Point()}, nil)
}

func TestEveryTargetEndsExactlyOnce(t *testing.T) {
	s, w, anna := stage(t)
	c, got, none := anna.Mobile.Client(), new(outcome[world.Target]), world.Target{}
	c.Target(world.Aim{}, got.done)
	anna.CancelTarget()
	got.is(t, none, world.ErrCancelled)

	c.Target(world.Aim{Timeout: time.Second}, got.done)
	stale := shardtest.Received[*packet.TargetRequest](anna)[1].Cursor
	timers := w.Counts().Timers
	c.Target(world.Aim{Timeout: time.Minute}, got.done)
	got.is(t, none, world.ErrCancelled)
	require.Equal(t, timers, w.Counts().Timers)
	anna.Send(&packet.TargetReply{Cursor: stale, Serial: anna.Mobile.Serial()})
	s.Advance(59 * time.Second)
	require.Empty(t, got.errs)
	s.Advance(time.Second + 8*time.Millisecond)
	got.is(t, none, world.ErrTimeout)
	require.False(t, anna.Targeting())

	c.Target(world.Aim{}, got.done)
	c.CancelTarget()
	got.is(t, none, world.ErrCancelled)
	require.False(t, anna.Targeting())

	c.Target(world.Aim{}, got.done)
	anna.Quit()
	got.is(t, none, world.ErrGone)
	c.Target(world.Aim{}, got.done)
	got.is(t, none, world.ErrGone)
}

func TestPromptsMenusAndHuesTakeOnlyWhatWasOffered(t *testing.T) {
	_, _, anna := stage(t)
	c := anna.Mobile.Client()

	line := new(outcome[string])
	c.Prompt("Say it.", line.done)
	asked := shardtest.Received[*packet.Prompt](anna)[0]
	reply := &packet.PromptLatin1Reply{ID: asked.ID, Answered: true, Text: "grüß"}
	anna.Send(&packet.PromptReply{ID: asked.ID + 1, Answered: true, Text: "no"}, reply, reply)
	line.is(t, "grüß", nil)
	c.Prompt("", line.done)
	anna.CancelPrompt()
	line.is(t, "", world.ErrCancelled)
	c.Prompt("", line.done)
	anna.Answer(strings.Repeat("a", 129))
	line.is(t, "", world.ErrBadAnswer)
	require.Equal(t, "Say it.\nThat is longer than 128 characters.", anna.Journal())

	index, menu := new(outcome[int]), world.Menu{Question: "Which?", Choices: []world.MenuChoice{{Text: "this"}, {Text: "that"}}}
	c.ShowMenu(menu, index.done)
	anna.Pick("that")
	index.is(t, 1, nil)
	for choice, want := range map[int]error{0: world.ErrCancelled, 3: world.ErrBadAnswer} {
		c.ShowMenu(menu, index.done)
		anna.Send(&packet.MenuReply{Serial: shardtest.Received[*packet.Menu](anna)[0].Serial, Choice: choice})
		index.is(t, 0, want)
	}
	c.ShowMenu(world.Menu{}, index.done)
	require.ErrorContains(t, index.errs[0], "1 to 255 choices")

	hue, tub := new(outcome[uo.Hue]), anna.Give("bag", 1)
	for picked, want := range map[uo.Hue]error{1: world.ErrBadAnswer, 1002: world.ErrBadAnswer, 0x8002: world.ErrBadAnswer} {
		c.PickHue(0xFAB, hue.done)
		anna.PickHue(picked)
		hue.is(t, 0, want)
	}
	c.PickHue(0xFAB, hue.done, world.Tie{To: tub})
	anna.PickHue(1001)
	hue.is(t, 1001, nil)
	c.PickHue(0xFAB, hue.done, world.Tie{To: tub})
	tub.Delete()
	anna.PickHue(2)
	hue.is(t, 0, world.ErrLapsed)
}

func TestAContextMenuIsBuiltAgainWhenAnEntryIsChosen(t *testing.T) {
	s, w, anna := stage(t)
	bruno, d := s.Join("Bruno"), new(diary)
	require.Equal(t, []uo.Cliloc{3006123, 3006145}, anna.ContextMenu(anna.Mobile))
	require.Equal(t, []uo.Cliloc{3006123}, anna.ContextMenu(bruno.Mobile))
	anna.Choose(bruno.Mobile, 6123)
	require.Equal(t, "Bruno", shardtest.Received[*packet.Paperdoll](anna)[0].Title)

	sword, first, enabled := s.NewItem("sword", 1, anna.Near(1, 0)), true, true
	world.On(w, func(e *world.ContextMenu) {
		if first {
			e.Add(world.ContextEntry{Label: 1, Choose: func(*world.Mobile) { d.note("first") }})
		}
		e.Add(world.ContextEntry{Label: 1111111, Range: 5, Disabled: !enabled, Choose: func(by *world.Mobile) { d.note("second by %s", by.Name()) }})
		e.Add(world.ContextEntry{Label: 3, Range: 5, Others: true})
	})
	choose := func(index uint16, meanwhile func()) {
		anna.ContextMenu(sword)
		meanwhile()
		reply := &packet.ContextMenuReply{Serial: sword.Serial(), Index: index}
		anna.Send(reply, reply)
	}
	choose(1, func() { first = false })
	require.Equal(t, []string{"second by Anna"}, d.take(), "once, and by its label")
	choose(0, func() { enabled = false })
	choose(0, func() { enabled = true })
	choose(9, func() {})
	choose(0, func() { sword.SetHidden(true) })
	sword.SetHidden(false)
	choose(0, func() { anna.Teleport(anna.Near(9, 0)) })
	require.Empty(t, d.take())

	anna.Teleport(bruno.Near(0, 0))
	require.NoError(t, sword.MoveTo(world.WornBy(bruno.Mobile)))
	require.Equal(t, []uo.Cliloc{3000003}, anna.ContextMenu(sword))
}

func TestABookTakesOnlyWhatFitsFromThoseWhoCanReachIt(t *testing.T) {
	s, w, anna := stage(t)
	it, book, writable := s.NewItem("sword", 1, anna.Near(1, 0)), world.Book{Title: "Diary", Pages: make([][]string, 20)}, true
	book.Pages[19] = []string{strings.Repeat("ü", 99)}
	world.On(w, func(e *world.ReadBook) { e.Book, e.Writable = book, writable })
	world.On(w, func(e *world.WroteBook) { book = e.Book })
	anna.Mobile.Client().OpenBook(it)
	require.Equal(t, &packet.BookCover{Serial: it.Serial(), Writable: true, Pages: 20, Title: "Diary"}, shardtest.Received[*packet.BookCover](anna)[0])
	require.Equal(t, packet.BookPage{Number: 20, Lines: []string{strings.Repeat("ü", 80)}}, shardtest.Received[*packet.BookPages](anna)[1].Pages[3])

	write := func(page int, lines ...string) {
		anna.Send(&packet.BookPages{Serial: it.Serial(), Pages: []packet.BookPage{{Number: 2, Lines: []string{"also"}}, {Number: page, Lines: lines}}})
	}
	write(0, "x")
	write(21, "x")
	write(1, make([]string, 9)...)
	write(1, strings.Repeat("x", 81))
	anna.Send(&packet.BookCover{Serial: it.Serial(), Title: strings.Repeat("x", 61)})
	require.Equal(t, 5, strings.Count(anna.Journal(), "That does not fit in the book."))
	require.Empty(t, book.Pages[1])

	write(1, "Dear diary")
	anna.Send(&packet.BookCover{Serial: it.Serial(), Title: "Mine", Author: "Anna"})
	writable = false
	write(1, "sealed")
	writable = true
	anna.Teleport(anna.Near(9, 0))
	write(1, "from afar")
	require.Equal(t, []string{"Mine", "Anna", "Dear diary"}, []string{book.Title, book.Author, book.Pages[0][0]})
}

func TestABuffOutlastsALogoutAndGoesByItself(t *testing.T) {
	s, _, anna := stage(t)
	m := anna.Mobile
	m.ShowBuff(world.Buff{Icon: 0x3E9, Title: 7, Args: []cliloc.Arg{cliloc.Int(10)}, Duration: time.Minute})
	m.ShowBuff(world.Buff{Icon: 0x3EA, Title: 8})
	m.RemoveBuff(0x3EA)
	require.Len(t, shardtest.Received[*packet.Buff](anna), 3)
	anna.Quit()
	s.Advance(20 * time.Second)
	anna = s.Join("Anna")
	require.Equal(t, []*packet.Buff{{Serial: m.Serial(), Icon: 0x3E9, Title: 7, Args: "10", Duration: 40 * time.Second}}, shardtest.Received[*packet.Buff](anna))
	s.Advance(41 * time.Second)
	require.Equal(t, []*packet.Buff{{Serial: m.Serial(), Icon: 0x3E9, Remove: true}}, shardtest.Received[*packet.Buff](anna))
}
