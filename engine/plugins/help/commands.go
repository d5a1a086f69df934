package help

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
)

const longestAnswer = 500

type pageArgs struct{ Number int }

type answerArgs struct {
	Number int
	Text   string `arg:"rest"`
}

type closeArgs struct {
	Number int
	Answer string `arg:"rest,optional"`
}

type speechArgs struct{ Character *world.Mobile }

func (st *state) addCommands(s *engine.Setup) {
	command := func(name, help string) engine.Command {
		return engine.Command{Name: name, Help: help, Access: world.AccessCounselor, Yields: true}
	}
	goPage := command("gopage", "Takes you to the sender of a page, or else to where it was sent from.")
	goPage.InGame = true
	speech := command("speechlog", "Shows what a character has lately said and heard.")
	speech.Access = st.SpeechAccess

	engine.HandleCommand(s, command("pages", "Lists the queue of pages."), st.list)
	engine.HandleCommand(s, command("page", "Shows a page, with its answers and its log of speech."), onPage(st.read))
	engine.HandleCommand(s, command("claimpage", "Tells the other staff that you are seeing to a page."), onPage(claim))
	engine.HandleCommand(s, command("unclaimpage", "Ends anyone's claim to a page."), onPage(unclaim))
	engine.HandleCommand(s, goPage, onPage(goTo))
	engine.HandleCommand(s, command("answerpage", "Writes to the sender of a page, which stays open."), answer)
	engine.HandleCommand(s, command("closepage", "Takes a page out of the queue, perhaps with a last answer."), st.close)
	engine.HandleCommand(s, speech, st.readSpeech)
}

func find(w *world.World, number int) (*page, error) {
	if p := table(w).Get(number); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("page %d is not in the queue", number)
}

// onPage makes a command that takes only the number of a page.
func onPage(do func(*engine.Call, *page) error) func(*engine.Call, *pageArgs) error {
	return func(c *engine.Call, a *pageArgs) error {
		p, err := find(c.World, a.Number)
		if err != nil {
			return err
		}
		return do(c, p)
	}
}

func (p *page) waited() string { return words.Span(p.World().WallTime().Sub(p.sent)) }

// details returns the lines that tell all of a page but its log of speech.
func (p *page) details() []string {
	sender := p.name + " (deleted)"
	if m := p.by.Get(); m != nil && m.Client().Connected() {
		sender = fmt.Sprintf("%s (%v, online)", p.name, m.ID())
	} else if m != nil {
		sender = fmt.Sprintf("%s (%v, offline)", p.name, m.ID())
	}
	lines := []string{fmt.Sprintf("From %s at %v on %s, %s ago:", sender, p.at, p.on, p.waited()), p.text}
	if p.accused != "" {
		lines = append(lines, "Accused: "+p.accused)
	}
	if p.claimer != "" {
		lines = append(lines, "Claimed by "+p.claimer+".")
	}
	for _, a := range p.answers {
		lines = append(lines, a.String())
	}
	return lines
}

func (st *state) list(c *engine.Call, _ *engine.NoArgs) error {
	all := st.queue()
	switch {
	case len(all) == 0:
		c.Reply("The queue is empty.")
	case c.By != nil:
		desk{st, c.By}.showQueue(all)
	default:
		for _, p := range all {
			c.Replyf("%d. %s from %s, %s ago%s: %.60s", p.number, p.category, p.name, p.waited(), claimNote(p), p.text)
		}
	}
	return nil
}

func claimNote(p *page) string {
	if p.claimer == "" {
		return ""
	}
	return ", claimed by " + p.claimer
}

func (st *state) read(c *engine.Call, p *page) error {
	if c.By != nil {
		desk{st, c.By}.showPage(p)
		return nil
	}
	for _, line := range p.details() {
		c.Reply(line)
	}
	st.tellSpeech(c, "Speech", Speech(c, p.number))
	return nil
}

// checkFree checks that no one but the caller has claimed a page.
func (p *page) checkFree(c *engine.Call) error {
	if p.claimer != "" && p.claimedBy.Get() != c.Account {
		return fmt.Errorf("%s has claimed page %d; unclaimpage ends that", p.claimer, p.number)
	}
	return nil
}

func claim(c *engine.Call, p *page) error {
	if err := p.checkFree(c); err != nil {
		return err
	}
	p.setClaimer(words.Signature(c.Caller))
	p.setClaimedBy(c.Account)
	if m := p.by.Get(); m != nil {
		m.Tell(beingSeenTo)
	}
	c.Replyf("You have claimed page %d.", p.number)
	return nil
}

func unclaim(c *engine.Call, p *page) error {
	p.setClaimer("")
	p.setClaimedBy(nil)
	c.Replyf("Page %d is free.", p.number)
	return nil
}

func goTo(c *engine.Call, p *page) error {
	if m := p.by.Get(); m != nil && m.InWorld() && m.Access() <= c.Access {
		return c.By.Teleport(m.Map(), m.Position())
	}
	on := c.World.Map(p.on)
	if on == nil {
		return fmt.Errorf("%s is not in the world, and the map %s is gone", p.name, p.on)
	}
	c.Replyf("%s sent the page from here.", p.name)
	return c.By.Teleport(on, p.at)
}

// writeBack writes to the sender of a page that the caller is free to handle, and returns that page.
func writeBack(c *engine.Call, number int, text, postscript string) (*page, error) {
	p, err := find(c.World, number)
	if err != nil {
		return nil, err
	}
	if err := p.checkFree(c); err != nil {
		return nil, err
	}
	if utf8.RuneCountInString(text) > longestAnswer {
		return nil, fmt.Errorf("an answer has at most %d characters", longestAnswer)
	}
	return p, write(p.account.Get(), strings.TrimSpace(text+"\n"+postscript))
}

func answer(c *engine.Call, a *answerArgs) error {
	p, err := writeBack(c, a.Number, a.Text, "")
	if err != nil {
		return err
	}
	p.setAnswers(latest(p.answers, Line{When: c.World.WallTime(), Who: words.Signature(c.Caller), Text: a.Text}))
	c.Replyf("You have answered %s.", p.name)
	return nil
}

func (st *state) close(c *engine.Call, a *closeArgs) error {
	p, err := writeBack(c, a.Number, a.Answer, "Your page has been closed.")
	if err != nil {
		return err
	}
	st.remove(p)
	c.Replyf("Page %d is closed.", p.number)
	return nil
}

func (st *state) readSpeech(c *engine.Call, a *speechArgs) error {
	m := a.Character
	if m.Account() != c.Account && m.Access() >= c.Access {
		return errors.New("that needs a rank above theirs")
	}
	lines := st.speech.around(m, "")
	if len(lines) == 0 {
		c.Replyf("The log has nothing that %s said or heard.", m.Name())
	}
	st.tellSpeech(c, "Speech around "+m.Name(), lines)
	return nil
}

func (st *state) tellSpeech(c *engine.Call, title string, lines []Line) {
	switch {
	case len(lines) == 0:
	case c.By != nil:
		desk{st, c.By}.showSpeech(title, lines)
	default:
		c.Reply(title + ":")
		for _, l := range lines {
			c.Reply(l.String())
		}
	}
}
