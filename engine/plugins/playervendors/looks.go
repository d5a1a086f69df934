package playervendors

import (
	"slices"
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

const longestName, longestTitle = 20, 30

func (h *hireling) showPaperdoll(by *world.Mobile) error {
	by.Client().ShowPaperdoll(h.Mobile())
	by.Tell("Drag things on to the paperdoll, or off it.")
	return nil
}

// showLooks has a button for each feature, which changes that to the next of its sort.
func (h *hireling) showLooks(by *world.Mobile) error {
	m := h.Mobile()
	name, title := gump.Entry(m.Name(), longestName), gump.Entry(m.Title(), longestTitle)
	change := func(label string, next func(*world.Mobile)) gump.Widget {
		return h.button(by, label, func(r *gump.Reply) error {
			by.Explain(rename(m, r.Text(name), r.Text(title)))
			next(m)
			return h.showLooks(by)
		})
	}
	g := gump.Dialog("Looks",
		gump.Table(nil, gump.Row(gump.Label("Name"), name), gump.Row(gump.Label("Title"), title)),
		gump.Row(change("Sex", nextSex), change("Skin", nextSkin), change("Hair", nextHair), change("Beard", nextBeard), change("Dye", nextDye)),
		gump.Row(h.button(by, "Okay", func(r *gump.Reply) error { return rename(m, r.Text(name), r.Text(title)) })),
	)
	g.Y *= 2 // from the middle to the bottom, so that it does not hide the hireling
	by.Client().ShowGump(g)
	return nil
}

func rename(m *world.Mobile, name, title string) error {
	name, title = words.SingleSpaced(name), words.SingleSpaced(title)
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" '-.,&", r)
	}
	switch {
	case name == "" || strings.ContainsFunc(name+title, odd):
		return world.Denied("A name and a title are made of letters, digits and spaces.")
	case world.PassesForStaff(name + " " + title):
		return world.Denied("That name would pass for one of the staff's.")
	}
	m.SetName(name)
	m.SetTitle(title)
	return nil
}

// after returns the next of some choices, or else the first.
func after[T comparable](now T, choices ...T) T {
	return choices[(slices.Index(choices, now)+1)%len(choices)]
}

func nextSex(m *world.Mobile) {
	m.SetFemale(!m.Female())
	m.SetBody(uo.Human.Body(m.Female()))
	m.SetBeard(world.Hair{})
}

func nextSkin(m *world.Mobile) {
	m.SetHue(after(m.Hue(), 0x83EA, 0x83F1, 0x83F8, 0x83FF, 0x8406, 0x840D, 0x8414, 0x841B, 0x8422))
}

func nextHair(m *world.Mobile) {
	style := after(m.Hair().Graphic, 0x203B, 0x203C, 0x203D, 0x2044, 0x2045, 0x2046, 0x2047, 0x2048, 0x2049, 0x204A, 0)
	m.SetHair(world.Hair{Graphic: style, Hue: m.Hair().Hue})
}

func nextBeard(m *world.Mobile) {
	if !m.Female() {
		m.SetBeard(world.Hair{Graphic: after(m.Beard().Graphic, 0x203E, 0x203F, 0x2040, 0x2041, 0x204B, 0x204C, 0x204D, 0), Hue: m.Hair().Hue})
	}
}

func nextDye(m *world.Mobile) {
	hue := after(m.Hair().Hue, 1102, 1109, 1110, 1117, 1118, 1125, 1126, 1133, 1134, 1141, 1142, 1149)
	m.SetHair(world.Hair{Graphic: m.Hair().Graphic, Hue: hue})
	m.SetBeard(world.Hair{Graphic: m.Beard().Graphic, Hue: hue})
}
