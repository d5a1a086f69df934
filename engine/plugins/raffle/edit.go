package raffle

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// The client's texts for the entries of the context menu.
const (
	labelEdit     = 5101
	labelActivate = 5113
	labelManage   = 5032
)

func (s *stone) seer() world.Tie {
	return world.Tie{To: s.Item(), Range: world.AnyRange, Access: world.AccessSeer}
}

func (s *stone) OnContextMenu(e *world.ContextMenu) {
	if e.By.Access() < world.AccessSeer {
		return
	}
	e.Add(world.ContextEntry{Label: labelEdit, Choose: s.edit})
	e.Add(world.ContextEntry{Label: labelActivate, Disabled: s.committed() || s.terms().check() != nil, Choose: func(m *world.Mobile) {
		if Open(s.Item(), s.terms()) == nil {
			m.Tell("The raffle is open until " + date(s.end()) + ".")
		}
	}})
	e.Add(world.ContextEntry{Label: labelManage, Choose: func(m *world.Mobile) { s.manage(m, byName, 0) }})
}

func (s *stone) edit(m *world.Mobile) {
	t, mapName := s.terms(), s.plotMap
	if t.Map != nil {
		mapName = t.Map.String()
	}
	var rows []gump.Widget
	field := func(label, text string) *gump.Field {
		entry := gump.Entry(text, 24)
		rows = append(rows, gump.Row(gump.Label(label), entry))
		return entry
	}
	number := func(label string, n int) *gump.Field { return field(label, strconv.Itoa(n)) }
	on, x, y := field("Map", mapName), number("West edge", t.Plot.Min.X), number("North edge", t.Plot.Min.Y)
	width, height := number("Width", t.Plot.Dx()), number("Height", t.Plot.Dy())
	price, length := field("Ticket price", fmt.Sprint(t.Price)), field("Length of the sale", t.Length.String())
	onExpiry := gump.Radios(int(s.onExpiry), "Stays", "Is hidden", "Is deleted")

	save := gump.Button("Save", func(r *gump.Reply) {
		text := func(f *gump.Field) string { return strings.TrimSpace(r.Text(f)) }
		read := func(f *gump.Field) int { // what is no number becomes one that Terms.check refuses
			if n, err := strconv.ParseInt(text(f), 10, 32); err == nil {
				return int(n)
			}
			return -1
		}
		corner := image.Pt(read(x), read(y))
		t := Terms{Map: s.World().Map(text(on)), Plot: image.Rectangle{Min: corner, Max: corner.Add(image.Pt(read(width), read(height)))}, Price: int64(read(price))}
		t.Length, _ = time.ParseDuration(text(length)) // likewise
		switch now := s.terms(); {
		case t.check() != nil:
			m.Tell("Nothing was saved: " + ErrBadTerms.Error() + ", such as 168h.")
		case s.committed() && (t.Map != now.Map || t.Plot != now.Plot):
			m.Tell("Nothing was saved: the plot cannot change during a raffle or its lease.")
		default:
			s.adopt(t)
			s.setOnExpiry(ending(max(r.Chosen(onExpiry), 0)))
			m.Tell("Saved.")
			return
		}
		s.edit(m)
	})
	m.Client().ShowGump(gump.Dialog("Raffle terms",
		gump.Table(nil, rows...), gump.Label("When the lease expires, the stone"), onExpiry, gump.Row(save, gump.Button("Cancel", nil)),
	), s.seer())
}
