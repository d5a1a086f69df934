package guilds

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

func showFounding(m *world.Mobile, name, abbreviation string) {
	fee := stateOf(m.World()).Fee
	nameField, abbreviationField := gump.Entry(name, longestName), gump.Entry(abbreviation, longestAbbreviation)
	submit := func(r *gump.Reply) {
		name, abbreviation := r.Text(nameField), r.Text(abbreviationField)
		act.Do(m, act.Action{Name: "guilds.found", Stealthy: true}, func() error { return found(m, name, abbreviation, fee) })
		if g := Of(m); g != nil {
			g.show(m)
		} else {
			showFounding(m, name, abbreviation)
		}
	}
	showPage(m, gump.Dialog("Found a guild",
		gump.Text(fmt.Sprintf("You are not in a guild. To join one, have its leader or an emissary invite you. To found one costs %s gold.", money.Format(fee))),
		gump.Table(nil, gump.Row(gump.Label("Name"), nameField), gump.Row(gump.Label("Abbreviation"), abbreviationField)),
		gump.Row(gump.Button("Found the guild", submit), directoryButton(m)),
	))
}

func found(m *world.Mobile, name, abbreviation string, fee int64) error {
	if err := cmp.Or(canJoin(m), new(Guild).checkNames(m.World(), words.SingleSpaced(name), words.SingleSpaced(abbreviation))); err != nil {
		return err
	}
	if money.Pay(m, fee) != nil {
		return world.Denied("You cannot afford the " + money.Format(fee) + " gold.")
	}
	_, err := Found(m, name, abbreviation)
	return err
}

const (
	inviteRange = 12
	// invitationTime is how long an invitation holds, and how long it is until its player can have another.
	invitationTime = time.Minute
)

// An invitation is the memo of a player who has been asked to join.
type invitation struct{ until world.Time }

func (g *Guild) invite(by *world.Mobile) {
	inviting := act.Action{Name: "guilds.invite", Range: inviteRange, Stealthy: true}
	act.Aim(by, inviting, world.Aim{Prompt: "Whom do you wish to invite to your guild?", Range: inviteRange}, func(t world.Target) error {
		m := t.Mobile()
		if err := g.checkInvitation(by, m); err != nil {
			return err
		}
		asked, now := world.EnsureMemo[invitation](m), m.World().Now()
		if now < asked.until {
			return world.Denied("That one has only just had an invitation.")
		}
		asked.until = now.Add(invitationTime)
		by.Tell("You have invited " + m.ShownName() + ".")
		g.showInvitation(by, m, asked.until)
		return nil
	})
}

// checkInvitation is asked when one is made, and again when it is taken up.
func (g *Guild) checkInvitation(by, m *world.Mobile) error {
	withPlayer := func(f law.Fight) bool { return f.With.Account() != nil }
	switch err := canJoin(m); {
	case err != nil:
		return err
	case Of(by) != g || !RankOf(by).recruits():
		return world.ErrLapsed
	case len(g.members) >= stateOf(g.World()).Members:
		return world.Denied("The guild is full.")
	case slices.ContainsFunc(law.Fights(m), withPlayer):
		return world.Denied("No one can join a guild in the middle of a fight.")
	}
	return nil
}

func (g *Guild) showInvitation(by, m *world.Mobile, until world.Time) {
	text := fmt.Sprintf("%s invites you to join %s. Its members, allies and enemies could then attack you anywhere. Wars: %d. Will you join?",
		by.ShownName(), g, len(g.others(War)))
	join := func() error {
		if err := g.checkInvitation(by, m); err != nil {
			return err
		}
		defer g.Tell(m.Name() + " has joined the guild.")
		return g.Add(m, Recruit)
	}
	m.Client().ShowGump(gump.Confirm("An invitation", text, func(yes bool) {
		if yes {
			act.Do(m, act.Action{Name: "guilds.join", Stealthy: true}, join)
		} else {
			by.Tell(m.ShownName() + " will not join your guild.")
		}
	}), world.Tie{While: func() bool { return m.World().Now() < until }})
}

func resign(m *world.Mobile) {
	act.Do(m, act.Action{Name: "guilds.resign", Stealthy: true}, func() error {
		switch g := Of(m); {
		case g == nil:
			return errNoGuild()
		case len(g.members) == 1:
			return g.disbandInPeace()
		}
		m.Tell("You have resigned from your guild.")
		Remove(m)
		return nil
	})
}

// disbandInPeace keeps a guild from ending a war sooner than a surrender would.
func (g *Guild) disbandInPeace() error {
	if g.atWar() {
		return world.Denied("The guild must first end its wars.")
	}
	g.Disband()
	return nil
}
