package world

import (
	"cmp"
	"slices"
	"time"

	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A Buff is an icon in a player's bar of effects. It is only a picture: the
// effect itself is a plugin's: see package effects. It outlasts a logout, but is not saved.
type Buff struct {
	Icon        uint16 // from 0x3E9
	Title, Text uo.Cliloc
	Args        []cliloc.Arg  // for both
	Duration    time.Duration // after which it goes by itself; default never
}

type shownBuff struct {
	packet packet.Buff
	until  Time
	expiry timer.Handle
}

// buffs are the memo of a character that has icons.
type buffs struct{ shown []shownBuff }

// ShowBuff shows a character's player an icon, in place of any of that number.
func (m *Mobile) ShowBuff(b Buff) {
	if m.account == nil || m.gone() {
		return
	}
	m.RemoveBuff(b.Icon)
	w := m.kind.world
	shown := shownBuff{packet: packet.Buff{
		Serial: m.Serial(), Icon: b.Icon, Title: b.Title, Text: b.Text, Args: string(cliloc.AppendArgs(nil, b.Args...)), Duration: max(b.Duration, 0),
	}}
	if b.Duration > 0 {
		shown.until, shown.expiry = w.Now().Add(b.Duration), After(m, b.Duration, func() { m.RemoveBuff(b.Icon) })
	}
	all := EnsureMemo[buffs](m)
	all.shown = append(all.shown, shown)
	m.client.Send(&shown.packet)
}

// RemoveBuff takes an icon away, if it is shown.
func (m *Mobile) RemoveBuff(icon uint16) {
	all := cmp.Or(MemoOf[buffs](m), &buffs{})
	if i := slices.IndexFunc(all.shown, func(b shownBuff) bool { return b.packet.Icon == icon }); i >= 0 {
		all.shown[i].expiry.Stop()
		all.shown = slices.Delete(all.shown, i, i+1)
		m.client.Send(&packet.Buff{Serial: m.Serial(), Icon: icon, Remove: true})
	}
}

// showBuffs tells a new client of the icons that are left.
func (c *Client) showBuffs() {
	for _, b := range cmp.Or(MemoOf[buffs](c.mobile), &buffs{}).shown {
		if b.packet.Duration > 0 {
			b.packet.Duration = max(b.until.Sub(c.home().Now()), 1)
		}
		c.write(&b.packet)
	}
}
