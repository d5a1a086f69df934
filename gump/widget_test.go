package gump_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/cliloc"
)

func drawWidget(t *rapid.T, depth int) gump.Widget {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "n") }
	words := func() string {
		return strings.Repeat(rapid.StringOfN(rapid.RuneFrom([]rune("ilmW世 \n")), 0, 12, -1).Draw(t, "s"), number(20))
	}
	several := func() []gump.Widget {
		list := make([]gump.Widget, number(4))
		for i := range list {
			list[i] = drawWidget(t, depth-1)
		}
		return list
	}
	makers := []func() gump.Widget{
		func() gump.Widget { return gump.Row(several()...) },
		func() gump.Widget { return gump.Column(several()...) },
		func() gump.Widget {
			return gump.Table(drawWidget(t, depth-1), gump.Row(several()...), drawWidget(t, 0), gump.Row(several()...))
		},
		func() gump.Widget { return gump.Box(number(300), number(90), drawWidget(t, depth-1)) },
		func() gump.Widget { return gump.Label(words()) },
		func() gump.Widget { return gump.Text(words()) },
		func() gump.Widget { return gump.Button(words(), nil) },
		func() gump.Widget { return gump.Entry(words(), number(300)) },
		func() gump.Widget { return gump.Checkbox(words(), true) },
		func() gump.Widget { return gump.Radios(number(2), words(), words()) },
		func() gump.Widget { return gump.Item(1, 0) },
		func() gump.Widget { return gump.Bar(number(9), number(9)) },
		func() gump.Widget { return gump.Localized(1) },
		func() gump.Widget { return gump.LocalizedButton(1, nil) },
		func() gump.Widget { return gump.LabelSlot(number(200)) },
		func() gump.Widget { return gump.TextSlot(number(200), number(4)) },
		func() gump.Widget { return nil },
		func() gump.Widget { return (*gump.Action)(nil) },
	}
	if depth <= 0 {
		makers = makers[4:]
	}
	return makers[number(len(makers)-1)]()
}

// liesOn reports whether an element is meant to cover the one drawn just before
// it: an entry its paper, and a bar its track.
func liesOn(top, below inspect.Element) bool {
	return top.Bounds.In(below.Bounds) && (strings.HasPrefix(top.Command, "textentry") && below.Command == "resizepic" ||
		top.Command == "gumppictiled" && below.Command == top.Command && top.Bounds.Min == below.Bounds.Min)
}

func TestWidgetsNeverOverlapOrLeaveTheFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := gump.Dialog("Title", drawWidget(t, 3), drawWidget(t, 2))
		if rapid.Bool().Draw(t, "list") {
			g = gump.List[int]{
				Title: "Title", Items: make([]int, 5), PerPage: 2, Header: drawWidget(t, 1), Below: drawWidget(t, 1),
				Row: func(int, int) gump.Widget { return drawWidget(t, 1) },
			}.Gump()
		}
		w := open(t, g)
		all := w.Elements()
		frame, content := all[1].Bounds, all[2:]
		for i, e := range content {
			require.True(t, e.Bounds.In(frame), "%v leaves %v", e, frame)
			for j, below := range content[:i] {
				together := e.Page == below.Page || e.Page == 0 || below.Page == 0
				if together && e.Bounds.Overlaps(below.Bounds) && (j != i-1 || !liesOn(e, below)) {
					t.Fatalf("%v overlaps %v", e, below)
				}
			}
		}
		_, err := g.Read(w.Close())
		require.NoError(t, err)
	})
}

// everywhere puts a string in each place that takes one.
func everywhere(s string) *gump.Gump {
	slot, arg := gump.TextSlot(50, 1), cliloc.Text(s)
	g := gump.New(s)
	g.Label(0, 0, 0, s)
	g.HTML(0, 0, 9, 9, 0, gump.Style{Bold: true, Color: 5}.Text(s))
	g.Entry(0, 0, 9, 9, 0, s, 0)
	g.ClassImage(0, 0, 1, 0, s)
	g.Localized(0, 0, 9, 9, 0, 0, 1, arg, cliloc.Markup(s))
	g.Tooltip(1, arg)
	g.Place(0, 0, 0, gump.Label(s), gump.Text("x"+s), gump.Button(s, nil), gump.Radios(0, s), gump.LocalizedButton(1, nil, arg), slot)
	g.Fill(slot, s)
	return g
}

func TestNoStringChangesTheLayout(t *testing.T) {
	commands := func(w *inspect.Window) (list []string) {
		for _, e := range w.Elements() {
			list = append(list, e.Command)
		}
		return list
	}
	plain := everywhere("a")
	want, wantLayout := commands(open(t, plain)), sent(t, plain, modern).Layout
	pieces := rapid.OneOf(rapid.StringN(0, 4, -1), rapid.SampledFrom([]string{
		"{", "}", "@", "\t", "\x00", "\n", "\r", "#", " ", "<", ">", "&lt;", "</b>", "\xff", "@ }{ button 0 0 1 1 1 0 9 }",
	}))
	rapid.Check(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOfN(pieces, 0, 8).Draw(t, "s"), "")
		g := everywhere(s)
		for _, p := range []struct{ got, what string }{{sent(t, g, modern).Layout, "0xDD"}, {sent(t, g, ancient).Layout, "0xB0"}} {
			for _, mark := range []string{"{", "}", "@", "\t", "\n"} {
				require.Equal(t, strings.Count(wantLayout, mark), strings.Count(p.got, mark), "%q in %s", mark, p.what)
			}
		}
		require.Equal(t, want, commands(open(t, g)))
		require.Equal(t, 4, strings.Count(strings.ReplaceAll(sent(t, g, modern).Texts[1], "<br>", ""), "<"))
	})
}

func TestPrintableTextReadsBackAsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringMatching(`[ -~é世🙂]{1,60}`).Draw(t, "s")
		g := gump.New("")
		g.Place(0, 0, 0, gump.Label(s), gump.Text(s), gump.RichText(gump.Style{Align: gump.Center}.Text(s)))
		g.Entry(0, 0, 9, 9, 0, s, 0)
		elements := open(t, g).Elements()
		require.Len(t, elements, 4)
		html := strings.NewReplacer("<", "(", ">", ")").Replace(s) // in ASCII, which every font has
		for i, want := range []string{s, html, html, s} {
			require.Equal(t, want, elements[i].Text)
		}
	})
}

func boundsOf(w *inspect.Window, text string) image.Rectangle {
	all := w.Elements()
	return all[slices.IndexFunc(all, func(e inspect.Element) bool { return e.Text == text })].Bounds
}

func TestTableAlignsItsColumns(t *testing.T) {
	w := open(t, gump.Dialog("", gump.Table(
		gump.Row(gump.Label("Name"), gump.Label("Rank")),
		gump.Row(gump.Label("A much longer name"), gump.Label("first")),
		gump.Row(nil, gump.Label("second")),
		gump.Row(gump.Item(1, 0), gump.Label("third")),
	)))
	for _, text := range []string{"first", "second", "third"} {
		assert.Equal(t, boundsOf(w, "Rank").Min.X, boundsOf(w, text).Min.X, text)
	}
}

func TestTextWrapsAndThenScrolls(t *testing.T) {
	place := func(words int) (height int, layout string) {
		g := gump.New("")
		width, height := g.Place(0, 0, 200, gump.Text(strings.Repeat("word ", words)))
		assert.Equal(t, 200, width)
		return height, sent(t, g, modern).Layout
	}
	one, _ := place(1)
	three, layout := place(12)
	assert.Equal(t, 2*18, three-one)
	assert.True(t, strings.HasSuffix(layout, " 0 0 }"), layout)
	many, layout := place(1000)
	assert.Equal(t, 15*18, many-one)
	assert.True(t, strings.HasSuffix(layout, " 0 1 }"), layout)
}

func TestBar(t *testing.T) {
	for _, c := range [][3]int{{1, 4, 50}, {9, 4, 200}, {1, 1e9, 1}, {0, 4, 0}, {-1, 4, 0}, {1, 0, 0}} {
		g := gump.New("")
		g.Place(0, 0, 0, gump.Box(200, 0, gump.Bar(c[0], c[1])))
		filled := 0
		for _, e := range open(t, g).Elements()[1:] {
			filled += e.Bounds.Dx()
		}
		assert.Equal(t, c[2], filled, "%d of %d", c[0], c[1])
	}
}
