package content

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
	"github.com/uokit/uokit/net/uo"
)

// A wording is how the fixed lines of the game are sent. It never changes once it is made.
type wording struct {
	clilocs   map[string]uo.Cliloc
	languages map[string]phrases // by the client's code in lower case; "" is for all
	patterns  []pattern          // of every line that has blanks, those with the most fixed text first
}

// phrases are the lines that one language rewords, by the line as it is listed.
type phrases = map[string]string

// A pattern is a line with blanks, such as "You make the {1}.".
type pattern struct {
	line   string
	fixed  []string // round the blanks
	blanks []string
}

var blank = regexp.MustCompile(`\{[1-9]\}`)

func patternOf(line string) pattern {
	return pattern{line, blank.Split(line, -1), blank.FindAllString(line, -1)}
}

// match returns what fills the blanks in some text.
func (p pattern) match(text string) (fills []string, ok bool) {
	last := len(p.fixed) - 1
	if text, ok = strings.CutPrefix(text, p.fixed[0]); ok {
		text, ok = strings.CutSuffix(text, p.fixed[last])
	}
	for i := 1; ok && i < last; i++ {
		var fill string
		fill, text, ok = strings.Cut(text, p.fixed[i])
		fills = append(fills, fill)
	}
	if !ok {
		return nil, false
	}
	return append(fills, text), true
}

// Multilingual implements link.Wording.
func (w *wording) Multilingual() bool {
	_, general := w.languages[""]
	return len(w.languages) > 1 || len(w.languages) == 1 && !general
}

func (w *wording) find(language, line string) (string, bool) {
	if text, ok := w.languages[language][line]; ok {
		return text, true
	}
	text, ok := w.languages[""][line]
	return text, ok
}

// Reword implements link.Wording. What fills a blank is reworded too if it is a line by itself, and is never read as a pattern.
func (w *wording) Reword(language, line string) (string, uo.Cliloc) {
	if len(w.languages) == 0 {
		return line, w.clilocs[line]
	}
	language = strings.ToLower(language)
	if text, ok := w.find(language, line); ok && !strings.Contains(line, "{") {
		return text, 0
	}
	if id, listed := w.clilocs[line]; listed {
		return line, id
	}
	for _, p := range w.patterns {
		fills, ok := p.match(line)
		if !ok {
			continue
		}
		text, ok := w.find(language, p.line)
		if !ok {
			break
		}
		return blank.ReplaceAllStringFunc(text, func(name string) string {
			fill := fills[slices.Index(p.blanks, name)]
			if reworded, ok := w.find(language, fill); ok && !strings.Contains(fill, "{") {
				return reworded
			}
			return fill
		}), 0
	}
	return line, 0
}

// Clilocs returns the English line of each cliloc that is sent for one.
func (e *Edition) Clilocs() map[uo.Cliloc]string {
	lines := map[uo.Cliloc]string{}
	for line, id := range e.wording.clilocs {
		if id != 0 {
			lines[id] = line
		}
	}
	return lines
}

// Lines returns the lines that plugins have listed, in order.
func (e *Edition) Lines() []string { return slices.Sorted(maps.Keys(e.wording.clilocs)) }

// readWording runs no plugin's code, and needs no edition.
func (b *builder) readWording(x *index) *wording {
	w := &wording{clilocs: map[string]uo.Cliloc{}, languages: map[string]phrases{}}
	for _, top := range x.lines {
		for e := range top.entries() {
			id, err := strconv.ParseUint(e.text, 0, 31)
			if e.form != isWhole || err != nil || id != 0 && blank.MatchString(e.key) {
				b.mistakes.addf(e, "%.60q: write the number of a cliloc, or 0; a line with blanks can have none", e.key)
			}
			w.clilocs[e.key] = uo.Cliloc(id)
		}
	}
	listed := slices.Sorted(maps.Keys(w.clilocs))
	for _, top := range x.texts {
		for e := range top.entries() {
			switch {
			case e.form != isTable:
				b.readPhrase(w, "", layer{e, top.source}, listed)
			case len(e.key) != 3:
				b.mistakes.addf(e, "%.60q is not a client's code for a language, such as DEU, FRA or RUS; a line needs quotes", e.key)
			default:
				for line := range e.entries() {
					b.readPhrase(w, strings.ToLower(e.key), layer{line, top.source}, listed)
				}
			}
		}
	}
	for _, phrases := range w.languages {
		listed = slices.AppendSeq(listed, maps.Keys(phrases))
	}
	slices.Sort(listed)
	for _, line := range slices.Compact(listed) {
		if blank.MatchString(line) {
			w.patterns = append(w.patterns, patternOf(line))
		}
	}
	size := func(p pattern) int { return len(p.line) - len("{1}")*len(p.blanks) }
	slices.SortStableFunc(w.patterns, func(p, q pattern) int { return cmp.Compare(size(q), size(p)) })
	return w
}

// mostPhrases bounds the lines of one language, and so the patterns that a line is tried against.
const mostPhrases = 5000

func (b *builder) readPhrase(w *wording, language string, l layer, listed []string) {
	has := blank.FindAllString(l.key, -1)
	stray := slices.IndexFunc(blank.FindAllString(l.text, -1), func(name string) bool { return !slices.Contains(has, name) })
	switch _, known := w.clilocs[l.key]; {
	case l.form != isText:
		b.mistakes.addf(l.node, "%.60q: write text in quotes, and not %v", l.key, l.form)
	case len(l.text) > maxText || len(l.key) > maxText:
		b.mistakes.addf(l.node, "%.60q: it is longer than %d bytes", l.key, maxText)
	case stray >= 0:
		b.mistakes.addf(l.node, "%.60q has no %s", l.key, blank.FindAllString(l.text, -1)[stray])
	case len(w.languages[language]) >= mostPhrases:
		b.mistakes.add(*l.file, 0, "a language has more than %d lines", mostPhrases)
	case strings.TrimSpace(l.text) == "": // it has yet to be translated
	default:
		if !known && l.source.owners && !b.warnings.full() {
			b.warnings.addf(l.node, "no plugin lists the line %.80q%s", l.key, suggest.Hint(l.key, listed))
		}
		if w.languages[language] == nil {
			w.languages[language] = phrases{}
		}
		w.languages[language][l.key] = l.text
	}
}
