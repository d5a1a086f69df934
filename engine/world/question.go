package world

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// The reasons for which a question gets no answer, besides [ErrGone] for a
// player who has left, and the errors of [Tie.Check].
var (
	ErrCancelled = errors.New("the question was cancelled, or another took its place")
	ErrTimeout   = errors.New("the player did not answer in time")
	ErrBadAnswer = errors.New("that is not one of the answers")
)

// questions are what a client has been asked. It can have one of each sort.
type questions struct {
	asked     uint32 // so far, which numbers them
	gumps     []*openGump
	dialogues []*Dialogue // that are tied to an object
	context   offeredMenu
	target    question[Target]
	aim       Aim
	prompt    question[string]
	menu      question[int]
	choices   int
	hue       question[uo.Hue]
}

// A question awaits its answer if it has a callback. It has functions in place of
// methods: see the note in [World].
type question[T any] struct {
	id      uint32
	done    func(T, error)
	ties    []Tie
	plugin  pluginTag
	timeout timer.Handle
}

func (c *Client) nextQuestion() uint32 {
	c.asked++
	c.home().activity++
	return c.asked
}

// poseQuestion puts a new question in place of the last, which hears of that only after
// the new one has been sent, since its callback may ask yet another.
func poseQuestion[T any](q *question[T], c *Client, done func(T, error), ties []Tie, send func(id uint32)) {
	last := *q
	*q = question[T]{id: c.nextQuestion(), done: done, ties: slices.Clone(ties), plugin: c.home().guard.running}
	send(q.id)
	failQuestion(&last, c, ErrCancelled)
}

// unreachable answers for a client that cannot be asked, and reports whether it did.
func unreachable[T any](c *Client, done func(T, error)) bool {
	if c.ready() {
		return false
	}
	var none T
	done(none, ErrGone)
	return true
}

func awaitsAnswer[T any](q *question[T], id uint32) bool { return q.done != nil && q.id == id }

func failQuestion[T any](q *question[T], c *Client, err error) {
	answerQuestion(q, c, func() (none T, _ error) { return none, err })
}

// answerQuestion ends the question with what read makes of the reply, if the ties hold.
func answerQuestion[T any](q *question[T], c *Client, read func() (T, error)) {
	asked := *q
	if *q = (question[T]{}); asked.done == nil {
		return
	}
	asked.timeout.Stop()
	value, err := read()
	if err == nil {
		err = c.checkTies(asked.ties, asked.plugin)
		c.mobile.Explain(err)
	}
	if err != nil {
		var none T
		value = none
	}
	c.home().contain(asked.plugin, "an answer", func() { asked.done(value, err) })
}

// endQuestions follows the end of a client.
func (c *Client) endQuestions() {
	c.context = offeredMenu{}
	c.closeGumps(func(*openGump) bool { return true })
	failQuestion(&c.target, c, ErrGone)
	failQuestion(&c.prompt, c, ErrGone)
	failQuestion(&c.menu, c, ErrGone)
	failQuestion(&c.hue, c, ErrGone)
}

// Prompt tells the player a question, and takes the next line that they type, of
// up to 128 characters. Escape cancels. As for every question, done is called
// exactly once, and a new one of the same sort cancels the last.
func (c *Client) Prompt(text string, done func(string, error), ties ...Tie) {
	if unreachable(c, done) {
		return
	}
	if text != "" {
		c.mobile.Tell(text)
	}
	poseQuestion(&c.prompt, c, done, ties, func(id uint32) { c.write(&packet.Prompt{Serial: c.mobile.Serial(), ID: id}) })
}

func (c *Client) answerPrompt(id uint32, answered bool, text string) {
	if !awaitsAnswer(&c.prompt, id) {
		return
	}
	answerQuestion(&c.prompt, c, func() (string, error) {
		switch {
		case !answered:
			return "", ErrCancelled
		case utf8.RuneCountInString(text) > longestSpeech:
			c.mobile.Tell(fmt.Sprintf("That is longer than %d characters.", longestSpeech))
			return "", ErrBadAnswer
		}
		return text, nil
	})
}

// A Menu is the client's own window of choices. It shows pictures if the first
// choice has a Graphic, and otherwise lines of text.
type Menu struct {
	Question string
	Choices  []MenuChoice // 1 to 255
}

// A MenuChoice is an entry of a [Menu].
type MenuChoice struct {
	Text    string
	Graphic uo.Graphic
	Hue     uo.Hue
}

// ShowMenu asks the player to choose, and gives done the index of the choice. See [Client.Prompt].
func (c *Client) ShowMenu(m Menu, done func(int, error), ties ...Tie) {
	if len(m.Choices) < 1 || len(m.Choices) > 255 {
		done(0, fmt.Errorf("a menu has 1 to 255 choices, not %d", len(m.Choices)))
		return
	}
	if unreachable(c, done) {
		return
	}
	poseQuestion(&c.menu, c, done, ties, func(id uint32) {
		p := packet.Menu{Serial: uo.Serial(id), Question: m.Question}
		for _, choice := range m.Choices {
			p.Entries = append(p.Entries, packet.MenuEntry{Graphic: choice.Graphic, Hue: choice.Hue, Text: choice.Text})
		}
		c.choices = len(m.Choices)
		c.write(&p)
	})
}

func (c *Client) answerMenu(p *packet.MenuReply) {
	switch {
	case !awaitsAnswer(&c.menu, uint32(p.Serial)):
	case p.Choice == 0:
		failQuestion(&c.menu, c, ErrCancelled)
	case p.Choice > c.choices:
		failQuestion(&c.menu, c, ErrBadAnswer)
	default:
		answerQuestion(&c.menu, c, func() (int, error) { return p.Choice - 1, nil })
	}
}

// The hues that a client's picker offers.
const (
	firstDye uo.Hue = 2
	lastDye  uo.Hue = 1001
)

// PickHue opens the hue picker with a graphic as its sample, and gives done a hue
// from 2 to 1001. A client does not say when the picker is closed. See [Client.Prompt].
func (c *Client) PickHue(sample uo.Graphic, done func(uo.Hue, error), ties ...Tie) {
	if !unreachable(c, done) {
		poseQuestion(&c.hue, c, done, ties, func(id uint32) { c.write(&packet.HuePicker{Serial: uo.Serial(id), Graphic: sample}) })
	}
}

func (c *Client) answerHue(p *packet.HuePickerReply) {
	switch {
	case !awaitsAnswer(&c.hue, uint32(p.Serial)):
	case p.Hue < firstDye || p.Hue > lastDye:
		failQuestion(&c.hue, c, ErrBadAnswer)
	default:
		answerQuestion(&c.hue, c, func() (uo.Hue, error) { return p.Hue, nil })
	}
}
