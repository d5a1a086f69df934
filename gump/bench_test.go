package gump_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump"
)

func rowNames() (names [16]string) {
	for i := range names {
		names[i] = fmt.Sprint("Row number ", i)
	}
	return names
}

// sixteenRows draws a page, a background and 16 rows of button, image and label.
func sixteenRows(label func(g *gump.Gump, row, x, y int)) *gump.Gump {
	g := gump.New("benchmark")
	g.Page(0)
	g.Background(0, 0, 400, 440, 5054)
	for i := range 16 {
		y := 20 + 25*i
		g.Button(20, y, 4005, 4007, nil)
		g.Image(60, y, gump.Art(2360+i%3), 0)
		label(g, i, 90, y)
	}
	return g
}

func encode(b *testing.B, build func() *gump.Gump) {
	var e gump.Encoder
	var buf []byte
	b.ReportAllocs()
	for b.Loop() {
		buf = must(e.Append(buf[:0], build(), 1, modern))
	}
	b.ReportMetric(float64(len(buf)), "bytes")
}

func TestADynamicGumpIsSmallAndEncodesWithoutAllocating(t *testing.T) {
	names := rowNames()
	g := sixteenRows(func(g *gump.Gump, row, x, y int) { g.Label(x, y, 1152, names[row]) })
	var e gump.Encoder
	var buf []byte
	require.Zero(t, testing.AllocsPerRun(100, func() { buf = must(e.Append(buf[:0], g, 1, modern)) }))
	require.LessOrEqual(t, len(buf), 460)
	require.Equal(t, sent(t, g, ancient).Layout, decode(t, buf, modern).Layout)
	require.Equal(t, names[:], decode(t, buf, modern).Texts)
}

func BenchmarkDynamic(b *testing.B) {
	names := rowNames()
	encode(b, func() *gump.Gump {
		return sixteenRows(func(g *gump.Gump, row, x, y int) { g.Label(x, y, 1152, names[row]) })
	})
}

func BenchmarkStatic(b *testing.B) {
	names := rowNames()
	s := must(sixteenRows(func(g *gump.Gump, row, x, y int) { g.Label(x, y, 1152, names[row]) }).Freeze())
	b.Run("kept", func(b *testing.B) {
		g := s.New()
		encode(b, func() *gump.Gump { return g })
	})
	b.Run("new", func(b *testing.B) { encode(b, s.New) })
}

func BenchmarkSlots(b *testing.B) {
	names := rowNames()
	var slots [16]*gump.Slot
	s := must(sixteenRows(func(g *gump.Gump, row, x, y int) { slots[row] = g.LabelSlot(x, y, 1152) }).Freeze())
	encode(b, func() *gump.Gump {
		g := s.New()
		for i, slot := range slots {
			g.Fill(slot, names[i])
		}
		return g
	})
}

func BenchmarkListPage(b *testing.B) {
	list := gump.List[int]{Title: "Accounts", Items: make([]int, 100_000), Row: func(i, _ int) gump.Widget {
		return gump.Row(gump.Label(fmt.Sprint("Account ", i)), gump.Button("Open", nil))
	}}
	encode(b, func() *gump.Gump { return list.Page(50_000, nil) })
}
