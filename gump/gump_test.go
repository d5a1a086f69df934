package gump_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestEveryCommand(t *testing.T) {
	g := gump.New("all")
	g.X, g.Y = 30, -40
	var want strings.Builder
	for _, c := range []struct {
		layout string
		draw   func()
	}{
		{"nomove", g.NoMove},
		{"noclose", g.NoClose},
		{"nodispose", g.NoDispose},
		{"noresize", g.NoResize},
		{"mastergump 9", func() { g.Master(9) }},
		{"page 2", func() { g.Page(2) }},
		{"resizepic 1 2 5 3 4", func() { g.Background(1, 2, 3, 4, 5) }},
		{"gumppic -1 2147483647 10000", func() { g.Image(-1, math.MaxInt, 10000, 0) }},
		{"gumppic 10 100 1000 hue=4", func() { g.Image(10, 100, 1000, 4) }},
		{"gumppic 99 999 9999 hue=0 class=VirtueGumpItem", func() { g.ClassImage(99, 999, 9999, 0, "Virtue }{GumpItem") }},
		{"gumppictiled 1 2 3 4 5", func() { g.TiledImage(1, 2, 3, 4, 5) }},
		{"picinpic 1 2 5 6 7 3 4", func() { g.CroppedImage(1, 2, 3, 4, 5, 6, 7) }},
		{"tilepic 1 2 3", func() { g.Item(1, 2, 3, 0) }},
		{"tilepichue 1 2 3 4", func() { g.Item(1, 2, 3, 4) }},
		{"itemproperty 1073741825", func() { g.ItemTooltip(0x40000001) }},
		{"checkertrans 1 2 3 4", func() { g.Translucent(1, 2, 3, 4) }},
		{"text 1 2 3 0", func() { g.Label(1, 2, 3, "a\nb") }},
		{"croppedtext 1 2 3 4 5 1", func() { g.CroppedLabel(1, 2, 3, 4, 5, "世界 🙂") }},
		{"htmlgump 1 2 3 4 2 1 0", func() { g.HTML(1, 2, 3, 4, gump.Paper, "<b>c</b>") }},
		{"xmfhtmlgump 1 2 3 4 500000 0 1", func() { g.Localized(1, 2, 3, 4, gump.Scrollbar, 0, 500000) }},
		{"xmfhtmlgumpcolor 1 2 3 4 500000 0 0 31744", func() { g.Localized(1, 2, 3, 4, 0, 0xFF0000, 500000) }},
		{"xmfhtmltok 1 2 3 4 1 0 1 500000 @5\t(a©b)\t#6@", func() {
			g.Localized(1, 2, 3, 4, gump.Paper, 1, 500000, cliloc.Int(5), cliloc.Text("{a@b}"), cliloc.Nested(6))
		}},
		{"button 1 2 3 4 1 0 1", func() { g.Button(1, 2, 3, 4, nil) }},
		{"tooltip 500000", func() { g.Tooltip(500000) }},
		{"button 1 2 3 4 0 5 0", func() { g.PageButton(1, 2, 3, 4, 5) }},
		{"tooltip 500000 @x@", func() { g.Tooltip(500000, cliloc.Text("x")) }},
		{"buttontileart 1 2 3 4 1 0 2 5 6 7 8", func() { g.ItemButton(1, 2, 3, 4, 5, 6, 7, 8, nil) }},
		{"checkbox 1 2 3 4 1 1", func() { g.Checkbox(1, 2, 3, 4, true) }},
		{"group 1 }{ radio 1 2 3 4 1 2", func() { g.Radio(1, 2, 3, 4, true) }},
		{"radio 1 2 3 4 0 3", func() { g.Radio(1, 2, 3, 4, true) }},
		{"endgroup }{ group 2", g.Group},
		{"radio 1 2 3 4 1 4", func() { g.Radio(1, 2, 3, 4, true) }},
		{"endgroup", g.EndGroup},
		{"textentry 1 2 3 4 5 1 3", func() { g.Entry(1, 2, 3, 4, 5, "d", 0) }},
		{"textentrylimited 1 2 3 4 5 2 4 2", func() { g.Entry(1, 2, 3, 4, 5, "efg", 2) }},
	} {
		c.draw()
		fmt.Fprintf(&want, "{ %s }", c.layout)
	}
	for _, v := range []uo.Version{ancient, modern} {
		assert.Equal(t, packet.Gump{
			GumpHeader: packet.GumpHeader{Serial: 7, Type: gump.TypeOf("all"), X: 30, Y: -40},
			Layout:     want.String(),
			Texts:      []string{"a b", "世界 🙂", "<b>c</b>", "d", "ef"},
		}, sent(t, g, v))
	}
	assert.Len(t, open(t, g).Elements(), 24)
}

func TestTypeOf(t *testing.T) {
	assert.Equal(t, uint32(0xE40C292C&math.MaxInt32), gump.TypeOf("a"), "FNV-1a's published value")
	assert.Equal(t, uint32(1), gump.TypeOf("akguxgwa"), "hashes to 0")
	assert.Equal(t, packet.VirtueGump+1, gump.TypeOf("dymzohda"), "hashes to 461")
}

func TestGumpsThatCannotBeSent(t *testing.T) {
	drawn := func(times int, draw func(g *gump.Gump, i int)) *gump.Gump {
		g := gump.New("bad")
		for i := range times {
			draw(g, i)
		}
		return g
	}
	random := rand.New(rand.NewPCG(1, 2))
	entry, box, radios := gump.Entry("", 0), gump.Checkbox("", false), gump.Radios(0, "a")
	for name, c := range map[string]struct {
		gump *gump.Gump
		want error
	}{
		"zero":         {&gump.Gump{}, gump.ErrEmpty},
		"only flags":   {drawn(1, func(g *gump.Gump, _ int) { g.NoMove(); g.Page(1) }), gump.ErrEmpty},
		"empty dialog": {gump.Dialog("", nil, gump.Row(), gump.Text("")), gump.ErrEmpty},
		"entry twice":  {gump.Dialog("", entry, entry), gump.ErrHandle},
		"box twice":    {gump.Dialog("", box, box), gump.ErrHandle},
		"radios twice": {gump.Dialog("", radios, radios), gump.ErrHandle},
		"stray slot":   {drawn(1, func(g *gump.Gump, _ int) { g.Fill(gump.LabelSlot(9), "") }), gump.ErrHandle},
		"stray entry":  {drawn(1, func(g *gump.Gump, _ int) { g.Label(0, 0, 0, ""); g.Prefill(entry, "") }), gump.ErrHandle},
		"noise":        {drawn(9000, func(g *gump.Gump, _ int) { g.Image(int(random.Int32()), int(random.Int32()), 1, 0) }), gump.ErrTooLarge},
		"long layout":  {drawn(70000, func(g *gump.Gump, _ int) { g.Image(1, 1, 1, 0) }), gump.ErrTooLarge},
		"long text":    {drawn(1, func(g *gump.Gump, _ int) { g.Label(0, 0, 0, strings.Repeat("a", 70000)) }), gump.ErrTooLarge},
		"long texts":   {drawn(9, func(g *gump.Gump, _ int) { g.Label(0, 0, 0, strings.Repeat("a", 60000)) }), gump.ErrTooLarge},
	} {
		for _, v := range []uo.Version{ancient, modern} {
			buf, err := new(gump.Encoder).Append([]byte("kept"), c.gump, 1, v)
			require.ErrorIs(t, err, c.want, name)
			assert.Equal(t, "kept", string(buf), name)
		}
		_, err := c.gump.Freeze()
		require.ErrorIs(t, err, c.want, name)
	}
}

func TestAnEncoderKeepsNothingOfTheGumpBefore(t *testing.T) {
	bare := gump.New("no texts")
	bare.Image(0, 0, 1, 0)
	long := gump.Notice("Long", strings.Repeat("many words ", 200))
	var e gump.Encoder
	for _, g := range []*gump.Gump{long, bare, gump.Notice("Short", "x"), must(long.Freeze()).New(), bare, long} {
		frame := must(e.Append([]byte{0xFF}, g, 7, modern))
		assert.Equal(t, sent(t, g, ancient), decode(t, frame[1:], modern))
	}
}

func TestStyle(t *testing.T) {
	assert.Equal(t, gump.HTML("a & (b)<br>c d"), gump.Escape("a & <b>\r\nc\td\x00"))
	assert.Equal(t, gump.HTML("<basefont color=#000001><big><u><i><b><center>x</center></b></i></u></big></basefont>"),
		gump.Style{Color: 1, Size: gump.Big, Align: gump.Center, Bold: true, Italic: true, Underline: true}.Text("x"))
	assert.Equal(t, gump.HTML("<small><div align=right>x</div></small>"), gump.Style{Size: gump.Small, Align: gump.Right}.Text("x"))
}
