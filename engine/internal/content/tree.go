package content

import (
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A tree finds the keys in TOML that go-toml has accepted. The library's stable API
// tells neither their lines nor their order, and the catalogue needs both.
type tree struct {
	name     *string
	root, in *node // in is the table of the latest header
	rest     string
	line     int32
	spare    []node
	long     map[*node]*directory
	mistakes *mistakes
}

// A directory finds the entries of a long table, or the last of a list of tables.
type directory struct {
	byKey map[string]*node
	last  *node
}

func newTree(name *string, m *mistakes) *tree {
	t := &tree{name: name, long: map[*node]*directory{}, mistakes: m}
	t.root = t.newNode("")
	t.in = t.root
	return t
}

func (t *tree) newNode(key string) *node {
	if len(t.spare) == 0 {
		t.spare = make([]node, min(4+len(t.rest)/8, 256))
	}
	n := &t.spare[0]
	t.spare, n.key, n.file, n.line = t.spare[1:], key, t.name, t.line
	return n
}

// read adds text that begins on a line.
func (t *tree) read(text string, line int32) {
	for t.rest, t.line = text, line; t.peek() != 0 && !t.mistakes.full(); {
		if t.take('[') {
			t.header()
		} else {
			t.assign(t.in, 0)
		}
	}
}

// peek passes over spaces and comments, and returns the next byte, or zero at the end.
func (t *tree) peek() byte {
	for ; t.rest != ""; t.rest = t.rest[1:] {
		switch c := t.rest[0]; c {
		case '\n':
			t.line++
		case '#':
			comment, _, _ := strings.Cut(t.rest, "\n")
			t.rest = t.rest[len(comment)-1:]
		case ' ', '\t':
		default:
			return c
		}
	}
	return 0
}

func (t *tree) take(c byte) bool {
	if t.peek() != c {
		return false
	}
	t.rest = t.rest[1:]
	return true
}

// word takes a bare key, which a dot ends, or a bare value.
func (t *tree) word(isKey bool) (word string) {
	end := 0
	for ; end < len(t.rest); end++ {
		if c := t.rest[end]; c == ',' || c == ']' || c == '}' || c == '#' || c == '\n' || c == '=' || c == '.' && isKey {
			break
		}
	}
	word, t.rest = t.rest[:end], t.rest[end:]
	return strings.TrimSpace(word)
}

// quoted takes a string. The library reads any that is more than its letters.
func (t *tree) quoted() string {
	raw := t.rest[:quotedSize(t.rest)]
	t.rest = t.rest[len(raw):]
	if text := raw[1 : len(raw)-1]; text == "" || text[0] != raw[0] && !strings.Contains(text, `\`) {
		return text
	}
	var read struct{ V string }
	_ = toml.Unmarshal([]byte("V = "+raw), &read) // which it has accepted
	t.line += int32(strings.Count(raw, "\n"))
	return read.V
}

// entry finds a key in a table, or else adds it as an empty table.
func (t *tree) entry(table *node, key string) (e *node, isNew bool) {
	const long = 24
	count, link := 0, &table.first
	for ; *link != nil && count < long; link, count = &(*link).next, count+1 {
		if len((*link).key) == len(key) && strings.EqualFold((*link).key, key) {
			return *link, false
		}
	}
	if count < long {
		*link = t.newNode(key)
		return *link, true
	}
	d := t.long[table]
	if d == nil {
		d = &directory{byKey: map[string]*node{}}
		t.long[table] = d
	}
	if e = d.byKey[strings.ToLower(key)]; e != nil {
		return e, false
	}
	if d.last != nil {
		link = &d.last.next
	}
	e = t.newNode(key)
	*link, d.last, d.byKey[strings.ToLower(key)] = e, e, e
	return e, true
}

// descend takes a dotted key, and follows it from a table.
func (t *tree) descend(e *node, depth int) (_ *node, isNew bool) {
	for more := true; more && !t.tooDeep(depth); more, depth = t.take('.'), depth+1 {
		var key string
		if c := t.peek(); c == '"' || c == '\'' {
			key = t.quoted()
		} else {
			key = t.word(true)
		}
		if e.form == isArray && e.headed {
			e = t.long[e].last
		} else if e.form != isTable {
			e = t.twice(e)
		}
		e, isNew = t.entry(e, key)
	}
	return e, isNew
}

// tooDeep gives up on the rest of the text.
func (t *tree) tooDeep(depth int) bool {
	if depth > maxDepth {
		t.mistakes.add(*t.name, t.line, "it is more than %d levels deep", maxDepth)
		t.rest, t.in.broken = "", true
	}
	return depth > maxDepth
}

// twice reports a key, and returns a node that is in no tree.
func (t *tree) twice(first *node) *node {
	t.mistakes.add(*t.name, t.line, "%.80q is given twice; the first is on line %d", first.key, first.line)
	return t.newNode(first.key)
}

func (t *tree) header() {
	listed := t.take('[')
	switch e, isNew := t.descend(t.root, 0); {
	case t.rest == "":
	case listed && isNew:
		e.form, e.headed, e.first = isArray, true, t.newNode("")
		t.in, t.long[e] = e.first, &directory{last: e.first}
	case listed && e.form == isArray && e.headed:
		t.in = t.newNode("")
		t.long[e].last.next, t.long[e].last = t.in, t.in
	case listed || e.form != isTable || e.headed:
		t.in = t.twice(e)
	default:
		t.in, e.headed = e, true
	}
	if t.take(']'); listed {
		t.take(']')
	}
}

func (t *tree) assign(table *node, depth int) {
	e, isNew := t.descend(table, depth)
	if !t.take('=') {
		return
	}
	if !isNew {
		e = t.twice(e)
	}
	t.value(e, depth+1)
}

func (t *tree) value(n *node, depth int) {
	switch c := t.peek(); {
	case t.tooDeep(depth):
	case t.take('{'):
		for ; !t.take('}') && t.rest != ""; t.take(',') {
			t.assign(n, depth)
		}
	case t.take('['):
		n.form = isArray
		for link := &n.first; !t.take(']') && t.rest != ""; link = &(*link).next {
			*link = t.newNode("")
			t.value(*link, depth+1)
			t.take(',')
		}
	case c == '"' || c == '\'':
		n.form, n.text = isText, t.quoted()
	default:
		n.text = t.word(false)
		n.form = formOf(n.text)
	}
}

// formOf tells the values apart that have no quotes.
func formOf(text string) form {
	switch {
	case text == "true" || text == "false":
		return isBool
	case strings.HasPrefix(text, "0x"):
		return isWhole
	}
	f := isWhole
	for i := range len(text) {
		switch c := text[i]; {
		case c == '.' || c == 'e' || c == 'E' || c == 'n':
			f = isFraction
		case c == ':' || c == '-' && i > 0 && f == isWhole:
			return isDate
		}
	}
	return f
}
