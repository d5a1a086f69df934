package world

import (
	"slices"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// ContextMenu asks for the entries of an object's context menu. It goes to that
// object: when the menu opens, and again when an entry is chosen, so an entry that
// a hook would no longer add cannot be chosen. A hook must not change the world.
type ContextMenu struct {
	By      *Mobile
	Target  Object
	entries []offeredEntry
}

// ContextMenuHook is a part that answers [ContextMenu].
type ContextMenuHook interface{ OnContextMenu(*ContextMenu) }

// A ContextEntry is one line of a context menu.
type ContextEntry struct {
	// Label is one of the client's texts, since a menu can show no other. A number
	// up to 32,767 stands for that plus 3,000,000.
	Label uo.Cliloc
	// Range is in tiles, as for a [Tie]. Beyond it the entry is greyed out.
	Range int
	// Others allows the entry on an item that another mobile carries, given a Range.
	Others   bool
	Disabled bool
	Color    uint16 // 5 bits each of red, green and blue; default the client's
	Choose   func(by *Mobile)
}

type offeredEntry struct {
	ContextEntry
	plugin pluginTag
}

// An offeredMenu is the one that a client has open.
type offeredMenu struct {
	of     Object
	labels []uo.Cliloc // zero for an entry that was greyed out
}

const mostContextEntries = 255

// Add adds an entry. Those after the 255th are left out.
func (e *ContextMenu) Add(entry ContextEntry) {
	if entry.Label <= 0x7FFF {
		entry.Label += 3000000
	}
	if len(e.entries) < mostContextEntries {
		e.entries = append(e.entries, offeredEntry{entry, e.By.kind.world.guard.running})
	}
}

// contextEntries returns what a mobile is offered now, with what it cannot choose disabled.
func (m *Mobile) contextEntries(of Object) []offeredEntry {
	if !m.CanSee(of) {
		return nil
	}
	const openPaperdoll, openBackpack = 6123, 6145
	e := ContextMenu{By: m, Target: of}
	if other, ok := of.(*Mobile); ok && other.hasPaperdoll() {
		e.Add(ContextEntry{Label: openPaperdoll, Choose: func(by *Mobile) { by.client.ShowPaperdoll(other) }})
		if pack := other.Backpack(); pack != nil && m.mayUndress(other) {
			e.Add(ContextEntry{Label: openBackpack, Choose: func(by *Mobile) { by.Explain(by.Use(pack)) }})
		}
	}
	entries, foreign := EmitTo(of, e, ContextMenuHook.OnContextMenu).entries, false
	if it, ok := of.(*Item); ok {
		foreign = it.Carrier() != nil && !m.mayUndress(it.Carrier())
	}
	for i := range entries {
		entry := &entries[i]
		entry.Disabled = entry.Disabled || foreign && !entry.Others || Tie{To: of, Range: entry.Range}.Check(m) != nil
	}
	return entries
}

func (c *Client) showContextMenu(of Object) {
	entries := c.mobile.contextEntries(of)
	if c.context = (offeredMenu{of: of}); len(entries) == 0 {
		return
	}
	p := packet.ContextMenu{Serial: of.Serial()}
	for i, entry := range entries {
		p.Entries = append(p.Entries, packet.ContextEntry{Index: uint16(i), Cliloc: entry.Label, Color: entry.Color})
		if c.context.labels = append(c.context.labels, entry.Label); entry.Disabled {
			p.Entries[i].Flags, c.context.labels[i] = packet.ContextDisabled, 0
		}
	}
	c.Send(&p)
}

func (c *Client) answerContextMenu(p *packet.ContextMenuReply) {
	offered, i := c.context, int(p.Index)
	if c.context = (offeredMenu{}); i >= len(offered.labels) || offered.of.Serial() != p.Serial {
		return
	}
	// Entries may have come or gone since, so the label decides.
	entries := c.mobile.contextEntries(offered.of)
	if label := offered.labels[i]; i >= len(entries) || entries[i].Label != label {
		i = slices.IndexFunc(entries, func(e offeredEntry) bool { return e.Label == label })
	}
	if i < 0 || entries[i].Disabled {
		c.mobile.Explain(ErrLapsed)
	} else if entries[i].Choose != nil {
		c.home().contain(entries[i].plugin, "a context menu", func() { entries[i].Choose(c.mobile) })
	}
}
