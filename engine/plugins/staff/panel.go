package staff

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/firewall"
)

// A panel is the administrator's gump. Each of its methods without a result shows a page.
type panel struct{ screen }

func (t *tools) panel(c *engine.Call) panel { return panel{t.screen(c, "admin", admin)} }

func (p panel) tabs() gump.Widget {
	return gump.Row(
		ui.Link("Overview", p.overview), ui.Link("Clients", func() { p.clients(0) }), ui.Link("Accounts", func() { p.search("") }),
		ui.Link("Firewall", p.firewall), ui.Link("Lockdown", p.lockdown),
	)
}

func table(facts []fact) gump.Widget {
	rows := make([]gump.Widget, len(facts))
	for i, f := range facts {
		rows[i] = gump.Row(ui.Labels(f.name, f.value)...)
	}
	return gump.Table(nil, rows...)
}

// ranks are radios for the ranks up to one.
func ranks(chosen, most world.Access) *gump.Choice {
	var names []string
	for r := range most + 1 {
		names = append(names, r.String())
	}
	return gump.Radios(int(min(chosen, most)), names...)
}

func (p panel) overview() {
	ending := func(label, command string) gump.Widget {
		return ui.Link(label, func() {
			p.confirm("This will disconnect every player, save, and "+strings.ToLower(label)+".", func() { p.give(command) }, p.overview)
		})
	}
	p.show(gump.Dialog("Admin: overview", p.tabs(), table(figures(p.shard, p.World)), gump.Row(
		p.button("Save", p.overview, "save"), p.button("Archive", p.overview, "archivenow"),
		ending("Restart", "restart"), ending("Shut down", "shutdown"),
	)))
}

func (p panel) clients(row int) {
	p.show(gump.List[*world.Client]{
		Title: "Admin: clients", Items: clients(p.Call), Above: p.tabs(),
		Header: gump.Row(ui.Labels("Character", "Account", "Address", "Client")...),
		Row: func(i int, c *world.Client) gump.Widget {
			m := c.Mobile()
			if !c.Connected() {
				return gump.Label("(has left)")
			}
			again, account := func() { p.clients(i) }, m.Account()
			cells := append(ui.Labels(clientFacts(c)...), p.button("Go", again, "go", id(m)), ui.Link("Open", func() { p.account(account) }))
			if outrank(p.Call, account) == nil {
				cells = append(cells, p.button("Kick", again, "kick", id(m)))
			}
			return gump.Row(cells...)
		},
	}.Page(row, p.show))
}

// search lists the accounts with some text in their name, a character's name or an address.
func (p panel) search(text string) {
	wanted := strings.ToLower(text)
	has := func(name string) bool { return strings.Contains(strings.ToLower(name), wanted) }
	findAccounts(p.Call, func(a *world.Account) bool {
		return has(a.Name()) ||
			slices.ContainsFunc(slices.Collect(a.Characters()), func(m *world.Mobile) bool { return has(m.Name()) }) ||
			slices.ContainsFunc(a.Addresses(), func(addr netip.Addr) bool { return has(addr.String()) })
	}, func(found []*world.Account) { p.accounts("Admin: accounts", text, found) })
}

func (p panel) accounts(title, searched string, found []*world.Account) {
	text := gump.Entry(searched, 40)
	p.show(gump.List[*world.Account]{
		Title: title, Items: found, Header: gump.Row(ui.Labels("Account", "Rank", "Last login")...),
		Above: gump.Column(p.tabs(), gump.Row(
			gump.Label("Name or address"), gump.Box(200, 0, text), gump.Button("Search", func(r *gump.Reply) { p.search(r.Text(text)) }),
		)),
		Row: func(_ int, a *world.Account) gump.Widget {
			return gump.Row(append(ui.Labels(a.Name(), standing(a), when(p.World, a.LastLogin())), ui.Link("Open", func() { p.account(a) }))...)
		},
	}.Page(0, p.show))
}

func (p panel) account(a *world.Account) {
	findAccounts(p.Call, sharesWith(a), func(shared []*world.Account) { p.accountWith(a, shared) })
}

func (p panel) accountWith(a *world.Account, shared []*world.Account) {
	if a.Deleted() {
		p.search("")
		return
	}
	// Commands go by the name, which another account may have taken by the time of a reply.
	page := p.screen
	page.tie.While = func() bool { return !a.Deleted() }
	again := func() { p.accountWith(a, shared) }
	widgets := []gump.Widget{p.tabs(), table(accountFacts(a))}
	sharers := gump.Row(
		ui.Link("Shared addresses", func() { p.accounts("Admin: sharing an address with "+a.Name(), "", shared) }),
		gump.Label(count(len(shared), "other account")),
	)
	lower := outrank(p.Call, a) == nil
	if lower || own(p.Call, a) {
		password := gump.Entry("", 0) // so that one that is too long is refused, and not cut
		widgets = append(widgets, gump.Row(gump.Label("New password"), gump.Box(260, 0, password), gump.Button("Set password", func(r *gump.Reply) {
			p.give("setpassword", a.Name(), r.Text(password))
			again()
		})))
	}
	if lower {
		ban := p.button("Ban", again, "banaccount", a.Name())
		if a.Banned() {
			ban = p.button("Unban", again, "unban", a.Name())
		}
		choice := ranks(a.Access(), rank(p.Call)-1)
		widgets = append(widgets, gump.Row(choice, gump.Column(
			gump.Button("Set rank", func(r *gump.Reply) {
				if chosen := r.Chosen(choice); chosen >= 0 {
					p.give("setaccess", a.Name(), world.Access(chosen).String())
				}
				again()
			}),
			ban, page.button("Delete", again, "deleteaccount", a.Name()), sharers,
		)))
	} else {
		widgets = append(widgets, sharers)
	}
	page.show(gump.Dialog("Admin: account", widgets...))
}

func (p panel) firewall() {
	addresses, duration, reason := gump.Entry("", 90), gump.Entry("", 12), gump.Entry("", 100)
	add := gump.Button("Block", func(r *gump.Reply) {
		p.giveThen(p.firewall, "block", strings.TrimSpace(r.Text(addresses)), strings.TrimSpace(r.Text(duration)), strings.TrimSpace(r.Text(reason)))
	})
	p.show(gump.List[firewall.Rule]{
		Title: "Admin: firewall", Items: firewallOf(p.World).Rules(), Above: p.tabs(), PerPage: 8,
		Header: gump.Row(ui.Labels("Blocked", "Expires", "By", "Reason")...),
		Row: func(_ int, r firewall.Rule) gump.Widget {
			return gump.Row(append(ui.Labels(r.Range.String(), when(p.World, r.Expires), r.By, r.Reason), p.button("Unblock", p.firewall, "unblock", r.Range.String()))...)
		},
		Below: gump.Table(nil,
			gump.Row(gump.Label("Address or range"), gump.Box(260, 0, addresses)),
			gump.Row(gump.Label("Duration, such as 2h"), gump.Box(260, 0, duration)),
			gump.Row(gump.Label("Why"), gump.Box(260, 0, reason), add),
		),
	}.Page(0, p.show))
}

func (p panel) lockdown() {
	choice, kick := ranks(lockdown(p.World), rank(p.Call)), gump.Checkbox("Disconnect those below it", false)
	p.show(gump.Dialog("Admin: lockdown", p.tabs(), gump.Label(describeLockdown(p.World)), gump.Label("The least rank that may log in:"), choice, kick,
		gump.Button("Apply", func(r *gump.Reply) {
			if chosen := r.Chosen(choice); chosen >= 0 {
				p.give("lockdown", world.Access(chosen).String(), strconv.FormatBool(r.Checked(kick)))
			}
			p.lockdown()
		}),
	))
}
