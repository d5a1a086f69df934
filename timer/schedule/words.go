package schedule

import (
	"fmt"
	"slices"
	"strings"
)

// maxText bounds the text of a rule or a season, in bytes. The longest rule,
// which names each minute of the day, takes about 10 KiB.
const maxText = 16 << 10

// A parser holds the words of a text that is being read. It keeps the first error
// and then has no more words, so the grammar need not check each step.
type parser struct {
	rest []string
	err  error
}

var punctuation = strings.NewReplacer(",", " ", "(", " ( ", ")", " ) ")

// split cuts text at spaces and commas. A bracket is a word of its own.
func split(text string) parser {
	if len(text) > maxText {
		return parser{err: fmt.Errorf("schedule: the text has %d bytes, and the limit is %d", len(text), maxText)}
	}
	p := parser{rest: strings.Fields(punctuation.Replace(text))}
	if !p.more() && strings.Contains(text, ",") {
		p.fail(`"," says nothing`)
	}
	return p
}

func (p *parser) more() bool { return len(p.rest) > 0 }

// peek returns the next word in lower case, or "" if there is none.
func (p *parser) peek() string { return p.ahead(0) }

// ahead is like peek, for the word that comes n after the next.
func (p *parser) ahead(n int) string {
	if n >= len(p.rest) {
		return ""
	}
	return strings.ToLower(p.rest[n])
}

// next takes a word, and returns it as it was typed.
func (p *parser) next() (word string) {
	if p.more() {
		word, p.rest = p.rest[0], p.rest[1:]
	}
	return word
}

// take takes the next word if it is one of the choices.
func (p *parser) take(choices ...string) bool {
	found := slices.Contains(choices, p.peek())
	if found {
		p.next()
	}
	return found
}

// expect takes the next words, which must be these.
func (p *parser) expect(phrase ...string) {
	for _, word := range phrase {
		if !p.take(word) {
			p.want(`"` + word + `"`)
		}
	}
}

// want fails because the next word is not what belongs there.
func (p *parser) want(what string) {
	if p.more() {
		p.fail("%.40q is not %s", p.rest[0], what)
	} else {
		p.fail("the text ends where it needs %s", what)
	}
}

// ambiguous fails because the next word has two meanings.
func (p *parser) ambiguous(why string) { p.fail("%.40q is ambiguous: %s", p.next(), why) }

func (p *parser) fail(format string, args ...any) { p.check(fmt.Errorf("schedule: "+format, args...)) }

// check fails if err is not nil.
func (p *parser) check(err error) {
	if err != nil && p.err == nil {
		p.err, p.rest = err, nil
	}
}

// list calls item for each entry of "a, b and c". begins tells whether a word starts one.
func (p *parser) list(begins func(word string) bool, item func()) {
	for item(); ; item() {
		if p.peek() == "and" && begins(p.ahead(1)) {
			p.next()
		}
		if !begins(p.peek()) {
			return
		}
	}
}
