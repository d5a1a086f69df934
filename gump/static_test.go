package gump_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump"
)

func TestAStaticGumpIsSentAsItsSourceWas(t *testing.T) {
	g := survey()
	s := must(g.Freeze())
	for _, change := range []func(*gump.Gump){
		func(*gump.Gump) {},
		func(g *gump.Gump) { g.X++ },
		func(g *gump.Gump) { g.Y++ },
		func(g *gump.Gump) { g.Name = "other" },
		func(g *gump.Gump) { g.Label(1, 2, 3, "more"); g.Button(1, 2, 3, 4, nil) },
		func(*gump.Gump) {},
	} {
		want, got := survey(), s.New()
		change(want)
		change(got)
		g.Label(0, 0, 0, "drawn on the source later")
		assert.Equal(t, sent(t, want, modern), sent(t, got, modern))
		assert.Equal(t, sent(t, want, ancient), sent(t, got, ancient))
	}
}

func TestSlots(t *testing.T) {
	g, line, words := gump.New(""), gump.LabelSlot(50), gump.TextSlot(100, 2)
	label, html := g.LabelSlot(0, 0, 0), g.HTMLSlot(0, 20, 90, 20, 0, gump.Style{Bold: true})
	entry := g.Entry(0, 40, 90, 20, 0, "", 3)
	g.Place(0, 60, 0, line, words, line)
	g.Fill(label, "default")
	s := must(g.Freeze())

	g = s.New()
	g.Fill(html, "<i>")
	g.Fill(line, "a\nb")
	g.Fill(words, "c")
	g.Prefill(entry, "long")
	want := []string{"default", "<b>(i)</b>", "lon", "a b", "<basefont color=#FFFFFF>c</basefont>", "a b"}
	assert.Equal(t, want, sent(t, g, modern).Texts)
	assert.Equal(t, want, sent(t, g, ancient).Texts)
	assert.Equal(t, want, sent(t, must(g.Freeze()).New(), modern).Texts)
	g.Label(0, 0, 0, "more")
	assert.Equal(t, append(want, "more"), sent(t, g, modern).Texts)
	assert.Equal(t, []string{"default", "", "", "", "", ""}, sent(t, s.New(), modern).Texts)
}

func TestGoroutinesShareAStaticGump(t *testing.T) {
	slot, okay := gump.LabelSlot(50), gump.Button("Okay", nil)
	s := must(gump.Dialog("", slot, okay).Freeze())
	var wg sync.WaitGroup
	for i := range 4 {
		wg.Go(func() {
			g, pressed := s.New(), false
			g.Fill(slot, fmt.Sprint(i))
			g.OnReply = func(r *gump.Reply) { pressed = r.Pressed(okay) }
			if i%2 == 0 {
				g.Button(0, 500, 1, 2, nil)
			}
			w := open(t, g)
			assert.Equal(t, fmt.Sprint(i, "\nOkay"), w.Text())
			press(t, g, w, "Okay")
			assert.True(t, pressed)
		})
	}
	wg.Wait()
}

func TestAllocationsOfAStaticGump(t *testing.T) {
	slot := gump.LabelSlot(50)
	s := must(gump.Dialog("Title", slot).Freeze())
	var e gump.Encoder
	buf := make([]byte, 0, 1000)
	require.Zero(t, testing.AllocsPerRun(100, func() { buf, _ = e.Append(buf[:0], s.New(), 1, modern) }))
	require.NotEmpty(t, buf)

	g := s.New()
	require.Zero(t, testing.AllocsPerRun(100, func() {
		g.Fill(slot, "text")
		buf, _ = e.Append(buf[:0], g, 1, modern)
	}))
	require.Contains(t, decode(t, buf, modern).Texts, "text")
}
