package pets

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A command is a way to give an order.
type command struct {
	phrase     string
	all, named uo.Keyword // the client's numbers for it after "all", where that is allowed, and after a name
	entry      uo.Cliloc  // of the context menu, if it has one
	order      order
	prompt     string // for a target, if it takes one
}

// commands lists each phrase before any that is a part of it.
func commands() [10]command {
	const attack = "Whom shall be attacked?"
	return [...]command{
		{"kill", 0x168, 0x15D, 6111, kill, attack},
		{"attack", 0x169, 0x15E, 0, kill, attack},
		{"follow me", 0x16C, 0x163, 0, follow, ""},
		{"follow", 0x165, 0x15A, 6108, follow, "Whom shall be followed?"},
		{"guard", 0x166, 0x15C, 6107, guard, ""},
		{"come", 0x164, 0x155, 0, come, ""},
		{"stop", 0x167, 0x161, 6112, stop, ""},
		{"stay", 0x170, 0x16F, 6114, stay, ""},
		{"transfer", 0, 0x16E, 6113, transfer, "Who shall be its new master?"},
		{"release", 0, 0x16D, 6118, release, ""},
	}
}

const sayAllGuardMe uo.Keyword = 0x16B

// commandable reports whether a player can give a creature an order now.
func commandable(pet, by *world.Mobile) bool {
	return followers.Master(pet) == by && near(pet, by, earshot)
}

func hearCommand(e *world.Heard) {
	pet, _ := e.Listener.(*world.Mobile)
	if pet == nil || !commandable(pet, e.By) {
		return
	}
	// The nearest answers for all, so that one line brings up one cursor.
	pets := slices.DeleteFunc(followers.Of(e.By), func(m *world.Mobile) bool { return !commandable(m, e.By) })
	if pet != slices.MinFunc(pets, func(a, b *world.Mobile) int { return apart(a, e.By) - apart(b, e.By) }) {
		return
	}
	if c, ok := toAll(e.Speech); ok {
		e.By.Explain(act.Begin(e.By, c.action(e.By, pets)))
		return
	}
	// Of "Rex" and "Rex Minor", the longer name that fits is meant.
	var named []*world.Mobile
	rest := e.Speech
	for _, m := range pets {
		switch after, ok := afterName(e.Text, m.Name()); {
		case ok && len(after) < len(rest.Text):
			named, rest.Text = []*world.Mobile{m}, after
		case ok && after == rest.Text:
			named = append(named, m)
		}
	}
	for _, c := range commands() {
		if len(named) > 0 && rest.Means(c.named, c.phrase) {
			e.By.Explain(act.Begin(e.By, c.action(e.By, named)))
			return
		}
	}
}

func toAll(s world.Speech) (command, bool) {
	for _, c := range commands() {
		if c.all != 0 && (s.Means(c.all, "all "+c.phrase) || c.order == guard && s.Has(sayAllGuardMe)) {
			return c, true
		}
	}
	return command{}, false
}

// afterName returns the rest of a line that begins with a name, in any letter case.
func afterName(line, name string) (rest string, ok bool) {
	if n := len(name); len(line) > n && strings.EqualFold(line[:n], name) && strings.ContainsRune(" ,:", rune(line[n])) {
		return line[n:], true
	}
	return "", false
}

func offerCommands(e *world.ContextMenu) {
	pet, _ := e.Target.(*world.Mobile)
	if pet == nil || followers.Master(pet) != e.By {
		return
	}
	for _, c := range commands() {
		if c.entry != 0 {
			a := c.action(e.By, []*world.Mobile{pet})
			a.Target, a.Range = pet, earshot
			act.Offer(e, c.entry, a)
		}
	}
}

// action is the giving of the command. To point at its target is a second one.
func (c command) action(master *world.Mobile, pets []*world.Mobile) act.Action {
	point := act.Action{Name: "pets.order", WhileFrozen: true}
	aim := world.Aim{Prompt: c.prompt}
	if c.order == kill {
		aim.Intent = packet.IntentHarmful
	}
	give := point
	give.Then = func() error {
		if c.prompt == "" {
			return c.carryOut(master, pets, nil)
		}
		act.Aim(master, point, aim, func(t world.Target) error {
			pets = slices.DeleteFunc(pets, func(m *world.Mobile) bool { return !commandable(m, master) })
			switch {
			case len(pets) == 0:
				return nil
			case t.Mobile() == nil:
				return world.Denied("That is not alive.")
			}
			return c.carryOut(master, pets, t.Mobile())
		})
		return nil
	}
	return give
}

func (c command) carryOut(master *world.Mobile, pets []*world.Mobile, target *world.Mobile) error {
	switch {
	case c.order == release:
		return confirmRelease(master, pets[0])
	case c.order == transfer:
		return offerTransfer(master, pets[0], target)
	case c.order != kill:
	case target == master || followers.Master(target) == master || target.Access() > world.AccessPlayer:
		return world.Denied("Your pets will not attack that.")
	default:
		if err := combat.CanHarm(master, target); err != nil {
			return err
		}
	}
	if target == master {
		target = nil
	}
	for _, pet := range pets {
		if pet != target && heeds(pet, master) {
			instruct(pet, c.order, target)
		}
	}
	return nil
}
