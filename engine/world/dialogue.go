package world

import (
	"slices"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// A Dialogue is a [Task] that talks with one player. It ends when the player
// leaves, when what it is tied to is deleted, and when its tie no longer holds
// after a wait. Whatever it was asking is then taken off the player's screen.
type Dialogue struct {
	*Task
	client *Client
	tie    Tie
}

// Converse runs fn as a dialogue, up to its first wait. It ends the player's last
// one that was tied to the same object, so a second click starts over. It starts
// nothing if the client has ended, or if the tie does not hold, which the player is told.
func (c *Client) Converse(tie Tie, fn func(*Dialogue)) *Task {
	d := &Dialogue{Task: newTask(c), client: c, tie: tie}
	if d.over {
		return d.Task
	}
	d.check = func() error {
		err := c.checkTies([]Tie{tie}, d.plugin)
		c.mobile.Explain(err)
		return err
	}
	if d.check() != nil {
		d.Stop()
		return d.Task
	}
	if tie.To != nil {
		endWith(tie.To, d.Task)
		c.dialogues = slices.DeleteFunc(c.dialogues, func(other *Dialogue) bool {
			if other.tie.To == tie.To {
				other.Stop()
			}
			return !other.Running()
		})
		c.dialogues = append(c.dialogues, d)
	}
	d.begin(func() { fn(d) })
	return d.Task
}

// Player returns the character that the dialogue is with.
func (d *Dialogue) Player() *Mobile { return d.client.mobile }

// Ask shows a gump and returns the reply, after the gump's own callbacks have had
// it. The reply says whether the player closed the gump. If anything else closes
// it, the dialogue ends.
func (d *Dialogue) Ask(g *gump.Gump) (reply *gump.Reply) {
	c := d.client
	d.wait(func(wake func()) func() {
		open := c.showGump(g, []Tie{d.tie, {While: d.Running}}, func(r *gump.Reply) {
			if reply = r; r == nil {
				d.Stop()
			}
			wake()
		})
		return func() {
			if slices.Contains(c.gumps, open) {
				c.closeGumps(open.sameType)
			}
		}
	})
	return reply
}

// Choose shows some text with a button for each choice, under the name of what the
// dialogue is tied to. It returns the index of the choice, or -1 if the player closed the gump.
func (d *Dialogue) Choose(text string, choices ...string) int {
	title, chosen := d.Player().ShownName(), -1
	if d.tie.To != nil {
		title = shownName(d.tie.To)
	}
	widgets := []gump.Widget{gump.Text(text)}
	for i, choice := range choices {
		widgets = append(widgets, gump.Button(choice, func(*gump.Reply) { chosen = i }))
	}
	d.Ask(gump.Dialog(title, widgets...))
	return chosen
}

// put waits for the answer to a question that pose puts in a slot.
func put[T any](d *Dialogue, slot *question[T], pose func(done func(T, error)), withdraw func()) (answer T, err error) {
	d.wait(func(wake func()) func() {
		mine := d.client.asked + 1
		pose(func(value T, failure error) {
			answer, err = value, failure
			wake()
		})
		return func() {
			if awaitsAnswer(slot, mine) {
				withdraw()
			}
		}
	})
	return answer, err
}

// Target is [Client.Target] with a wait for the answer.
func (d *Dialogue) Target(aim Aim) (Target, error) {
	c := d.client
	return put(d, &c.target, func(done func(Target, error)) { c.Target(aim, done) }, c.CancelTarget)
}

// Prompt is [Client.Prompt] with a wait for the answer.
func (d *Dialogue) Prompt(text string) (string, error) {
	c := d.client
	return put(d, &c.prompt, func(done func(string, error)) { c.Prompt(text, done) }, func() { failQuestion(&c.prompt, c, ErrCancelled) })
}

// Menu is [Client.ShowMenu] with a wait for the answer.
func (d *Dialogue) Menu(m Menu) (int, error) {
	c := d.client
	return put(d, &c.menu, func(done func(int, error)) { c.ShowMenu(m, done) }, func() { failQuestion(&c.menu, c, ErrCancelled) })
}

// PickHue is [Client.PickHue] with a wait for the answer.
func (d *Dialogue) PickHue(sample uo.Graphic) (uo.Hue, error) {
	c := d.client
	return put(d, &c.hue, func(done func(uo.Hue, error)) { c.PickHue(sample, done) }, func() { failQuestion(&c.hue, c, ErrCancelled) })
}
