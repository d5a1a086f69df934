package jail

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

type jailArgs struct {
	Character     *world.Mobile
	TermAndReason string `arg:"rest,optional"`
}

type characterArgs struct{ Character *world.Mobile }

var errNoCharacter = errors.New("that is no player's character")

func addCommands(s *engine.Setup) {
	engine.HandleCommand(s, engine.Command{
		Name: "jail", Access: world.AccessGameMaster, Yields: true,
		Help: "Jails a character's account. The term, such as 30m, 2h or 3d, comes before the reason, and by default grows with the record.",
	}, jail)
	engine.HandleCommand(s, engine.Command{
		Name: "unjail", Aliases: []string{"release"}, Access: world.AccessGameMaster, Yields: true, Help: "Ends the term of a character's account.",
	}, unjail)
	engine.HandleCommand(s, engine.Command{
		Name: "jailrecord", Access: world.AccessCounselor, Yields: true, Help: "Shows the terms of a character's account.",
	}, readRecord)
}

func jail(c *engine.Call, a *jailArgs) error {
	account := a.Character.Account()
	if account == nil {
		return errNoCharacter
	}
	length, reason, err := cutTerm(a.TermAndReason)
	if err != nil {
		return err
	}
	if err := Imprison(account, Term{Length: length, Reason: reason, By: words.Signature(c.Caller)}); err != nil {
		return err
	}
	c.Replyf("%s is in jail for %s, with every character of that account.", a.Character.Name(), words.Span(Remaining(account)))
	return nil
}

// cutTerm takes the term off the front of a text that begins with a digit.
func cutTerm(text string) (length time.Duration, rest string, err error) {
	if strings.IndexAny(text, "0123456789") != 0 && !strings.HasPrefix(text, "-") {
		return 0, text, nil
	}
	word, rest, _ := strings.Cut(text, " ")
	length, err = time.ParseDuration(word)
	if number, inDays := strings.CutSuffix(word, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		length = time.Duration(days) * day
	}
	if err != nil || length <= 0 {
		return 0, "", fmt.Errorf("the term cannot be %.40q: write one such as 30m, 2h or 3d", word)
	}
	return length, strings.TrimSpace(rest), nil
}

func unjail(c *engine.Call, a *characterArgs) error {
	if a.Character.Account() == nil {
		return errNoCharacter
	}
	if err := Release(a.Character.Account(), words.Signature(c.Caller)); err != nil {
		return err
	}
	c.Replyf("%s is free.", a.Character.Name())
	return nil
}

func readRecord(c *engine.Call, a *characterArgs) error {
	if a.Character.Account() == nil {
		return errNoCharacter
	}
	lines := recordLines(a.Character, true)
	if c.By != nil {
		showRecord(c.By, lines)
		return nil
	}
	for _, line := range lines {
		c.Reply(line)
	}
	return nil
}

func offerRecord(e *help.Menu) {
	if m := e.By; len(Record(m.Account())) > 0 {
		e.Buttons = append(e.Buttons, ui.Link("My jail record", func() { showRecord(m, recordLines(m, false)) }))
	}
}

func showRecord(to *world.Mobile, lines []string) {
	to.Client().ShowGump(gump.Notice("Jail record", strings.Join(lines, "\n")))
}

// recordLines tells a character's standing and then its account's terms, newest first. Only staff learn who gave them.
func recordLines(m *world.Mobile, forStaff bool) []string {
	terms, standing := Record(m.Account()), "is free"
	if left := Remaining(m.Account()); left > 0 {
		standing = "is in jail for " + words.Span(left) + " more"
	}
	lines := []string{fmt.Sprintf("%s %s. Terms on record: %d.", m.Name(), standing, len(terms))}
	for _, t := range slices.Backward(terms) {
		line := t.Began.UTC().Format("2 Jan 2006") + ", " + words.Span(t.Length)
		if forStaff {
			line += ", by " + t.By
		}
		if forStaff && t.EndedBy != "" {
			line += ", ended by " + t.EndedBy
		}
		lines = append(lines, line+": "+t.Reason)
	}
	return lines
}
