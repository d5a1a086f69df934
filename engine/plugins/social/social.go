// Package social answers the buttons and macros of a client that have no rules to
// them: the profile on the paperdoll, bowing and saluting, and Help, which pages the staff.
//
// Its section of the settings is [social].
package social

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "social"

type settings struct {
	Help      string        `help:"What the Help button says."`
	PageDelay time.Duration `help:"How long a player must wait between two pages to the staff." min:"0s"`
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		set := &settings{Help: "If something is wrong that you cannot mend yourself, tell the staff.", PageDelay: time.Minute}
		world.Provide(s.World(), set)
		engine.HandlePacket(s, packet.ID{Code: 0x12, Sub: 0xC7}, emote)
		engine.HandlePacket(s, packet.ID{Code: 0xB8}, showProfile)
		engine.HandlePacket(s, packet.ID{Code: 0x9B}, set.help)
		return engine.LoadSettings(s, set)
	}}
}

func emote(c *world.Client, p *packet.Emote) {
	m := c.Mobile()
	if action, ok := map[string]uint16{"bow": 32, "salute": 33}[p.Action]; ok && m.Humanoid() && m.Worn(uo.LayerMount) == nil {
		m.Animate(action, 5)
	}
}

//uokit:saved social.profile v1
type profile struct {
	world.MobilePart
	text string `save:"access=gm"`
}

const longestProfile = 512

func showProfile(c *world.Client, p *packet.ProfileRequest) {
	by, of := c.Mobile(), c.Mobile().World().Mobile(p.Serial)
	if of == nil || of.Account() == nil || !by.CanSee(of) {
		return
	}
	written := world.PartOf[*profile](of)
	switch {
	case !p.Edit:
		shown := packet.Profile{Serial: of.Serial(), Header: of.ShownName()}
		if written != nil && (of == by || of.ShownName() == of.Name()) { // it would give a disguise away
			shown.Body = written.text
		}
		c.Send(&shown)
	case of != by:
	case utf8.RuneCountInString(p.Text) > longestProfile:
		by.Tell(fmt.Sprintf("A profile has at most %d characters.", longestProfile))
	case written != nil:
		written.setText(p.Text)
	case p.Text != "":
		by.Explain(world.Attach(of, &profile{text: p.Text}))
	}
}

// Page follows a player's call for help, which the staff who are connected have been told of. It goes to the player.
type Page struct {
	By   *world.Mobile
	Text string
}

// PageHook is a part that answers [Page].
type PageHook interface{ OnPage(*Page) }

// paged is on an account that must wait before its next page.
//
//uokit:saved social.paged v1
type paged struct {
	world.AccountPart
	pause world.Timer `save:"fire=end"`
}

func (p *paged) end() { world.Detach(p) }

// Help comes when a player presses the Help button. It goes to the player. A hook that shows a
// menu in place of this plugin's one question, as package help does, sets Answered.
type Help struct {
	By       *world.Mobile
	Text     string // the setting social.help
	Answered bool
}

// HelpHook is a part that answers [Help].
type HelpHook interface{ OnHelp(*Help) }

func (set *settings) help(c *world.Client, _ *packet.HelpButton) {
	m := c.Mobile()
	if world.EmitTo(m, Help{By: m, Text: set.Help}, HelpHook.OnHelp).Answered {
		return
	}
	const width, height = 420, 78 // a client wraps what is typed, and does not scroll it
	trouble := gump.Entry("", 200)
	c.ShowGump(gump.Dialog("Help", gump.Text(set.Help), gump.Row(gump.Label("The trouble"), gump.Box(width, height, trouble)),
		gump.Button("Page the staff", func(r *gump.Reply) { m.Explain(PageStaff(m, strings.TrimSpace(r.Text(trouble)))) })))
}

// PageStaff tells the staff who are connected of a character's trouble, logs it and raises [Page]. It
// fails with a [*world.DeniedError] for no text, or if the account has paged within social.page_delay.
func PageStaff(m *world.Mobile, text string) error {
	w, wait := m.World(), new(paged)
	switch {
	case text == "":
		return world.Denied("Say what the trouble is.")
	case world.Attach(m.Account(), wait) != nil:
		return world.Denied("You have only just paged the staff.")
	}
	wait.startPause(listed.State[*settings](w, Name).PageDelay)
	w.Logger().Info("page", "by", m.Name(), "account", m.Account().Name(), "at", m.Feet(), "text", text)
	w.TellStaff(fmt.Sprintf("%s pages from %v: %s", m.Name(), m.Feet(), text))
	m.Tell("The staff have been told.")
	world.EmitTo(m, Page{By: m, Text: text}, PageHook.OnPage)
	return nil
}
