package ballot

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const (
	topicLines = 6
	barWidth   = 225
)

//uokit:saved ballot.box v1
type box struct {
	world.ItemPart
	topic      string                               `save:"changed=retopic,access=gm"`
	ayes, nays map[world.Ref[world.Mobile]]struct{} `save:"noclone"`
}

func (b *box) retopic(_, _ string) { b.reset() }

func (b *box) reset() {
	b.clearAyes()
	b.clearNays()
}

func (b *box) ownedBy(m *world.Mobile) bool {
	e := Ownership{Box: b.Item(), Mobile: m, Owns: m.Access() >= world.AccessGameMaster}
	if houses.RankOf(houses.At(e.Box.Map(), e.Box.Position()), m) == houses.Owner {
		e.Owns = true
	}
	return world.EmitTo(b.Item(), e, OwnershipHook.OnOwnership).Owns
}

func (b *box) voting() act.Action {
	return act.Action{Name: "ballot.vote", With: b.Item(), Stealthy: true}
}

// tie holds while a mobile can use the box, and is the owner or not as before.
func (b *box) tie(m *world.Mobile, owner bool) world.Tie {
	return world.Tie{To: b.Item(), While: func() bool { return act.Can(m, b.voting()) == nil && b.ownedBy(m) == owner }}
}

func (b *box) OnUse(e *world.Use) {
	if act.Allow(e.By, b.voting()) {
		b.show(e.By)
	}
}

func (b *box) show(m *world.Mobile) {
	owner, topic := b.ownedBy(m), b.topic
	t := TallyOf(b.Item())
	tally := func(label string, votes int) gump.Widget {
		return gump.Row(gump.Label(label), gump.Label(fmt.Sprint(votes)), gump.Box(barWidth, 0, gump.Bar(votes, t.Ayes+t.Nays)))
	}
	button := func(label string, do func()) gump.Widget {
		return gump.Button(label, func(*gump.Reply) { act.Do(m, b.voting(), func() error { do(); return nil }) })
	}
	text, actions := topic, gump.Row(button("Vote aye", func() { b.vote(m, b.addToAyes) }), button("Vote nay", func() { b.vote(m, b.addToNays) }))
	if topic == "" {
		text, actions = "There is nothing to vote on.", nil
	}
	if owner {
		actions = gump.Row(
			button("Change the topic", func() { m.Client().Converse(b.tie(m, true), b.askTopic) }),
			button("Reset the votes", func() { b.reset(); b.show(m) }),
			button("Take up", func() { decorations.TakeUp(m, b.Item()) }),
		)
	}
	m.Client().ShowGump(
		gump.Dialog("Ballot box", gump.Text(text), gump.Table(nil, tally("Ayes", t.Ayes), tally("Nays", t.Nays)), actions, gump.Button("Done", nil)),
		b.tie(m, owner), world.Tie{While: func() bool { return b.topic == topic }},
	)
}

func (b *box) vote(m *world.Mobile, count func(*world.Mobile)) {
	_, aye := b.ayes[world.RefTo(m)]
	_, nay := b.nays[world.RefTo(m)]
	if aye || nay {
		m.Tell("You have already voted on this ballot.")
	} else {
		count(m)
		m.Tell("Your vote has been counted.")
	}
	b.show(m)
}

// askTopic changes nothing until the last line is in, so no one votes on half a topic.
func (b *box) askTopic(d *world.Dialogue) {
	var lines []string
	for len(lines) < topicLines {
		line, err := d.Prompt(fmt.Sprintf("Enter line %d of the topic, or press Escape to end it.", len(lines)+1))
		if err != nil {
			break
		}
		lines = append(lines, line)
	}
	if len(lines) > 0 {
		b.setTopic(strings.TrimSpace(strings.Join(lines, "\n")))
	}
	b.show(d.Player())
}
