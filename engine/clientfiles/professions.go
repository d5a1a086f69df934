package clientfiles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/textfile"
)

// A Profession is a template that the client offers for a new character.
// Its values are as the file gives them: no rule on totals is applied.
type Profession struct {
	ID       int    // what the client sends when it creates a character; ids may be sparse
	Name     string // for display
	TrueName string // the same in every language; Name if the file gives none

	NameText, Description uo.Cliloc

	Str, Dex, Int int
	Skills        []ProfessionSkill
	Skipped       int // the points of skills that the file names and that do not exist
}

// A ProfessionSkill is a skill and its starting value in whole points, which
// may be 0.
type ProfessionSkill struct {
	Skill uo.Skill
	Value int
}

// A SkippedError tells what was skipped in a file that could be read otherwise.
// It comes with the rest of the file's content.
type SkippedError struct {
	Notes []string // each names its line; after the first 20, one counts the rest
}

const mostNotes = 20

// Error returns the notes.
func (e *SkippedError) Error() string { return strings.Join(e.Notes, "; ") }

// Professions reads the installation's Prof.txt, as [ParseProfessions] does. It also
// knows skills by their names in skills.mul. If there is no Prof.txt, the error
// matches [io/fs.ErrNotExist].
func (f *Files) Professions() ([]Profession, error) {
	text, err := f.folders.open("Prof.txt", "the templates for new characters")
	if err != nil {
		return nil, f.folders.explain(err)
	}
	defer text.release()
	list, err := parseProfessions(bytes.NewReader(text.data), readSkillNames(f.folders))
	if err != nil {
		err = f.folders.explain(text.errorf("%w", err))
	}
	return list, err
}

// ParseProfessions reads a file in the format of Prof.txt, of at most 1 MiB,
// in UTF-8 or, with a byte order mark, UTF-16. It returns the professions in the order of
// the file, and leaves out categories.
//
// As a client does, it skips what it does not understand, such as an unknown key
// or skill. It then returns the professions together with a [*SkippedError].
func ParseProfessions(r io.Reader) ([]Profession, error) { return parseProfessions(r, nil) }

func parseProfessions(r io.Reader, skills skillNames) ([]Profession, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxTextSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxTextSize {
		return nil, fmt.Errorf("expected at most %d bytes of text", maxTextSize)
	}
	p := professionParser{skills: skills}
	for line := range strings.Lines(string(textfile.Decode(data))) {
		p.line++
		words := splitWords(line)
		if all := strings.Join(words, " "); !utf8.ValidString(all) || strings.Contains(all, "\x00") {
			p.note(p.line, errors.New("expected UTF-8: save the file as UTF-8"))
		} else if len(words) > 0 {
			p.read(strings.ToLower(words[0]), words[1:])
		}
	}
	p.endUnclosed()
	if p.skipped > mostNotes {
		p.notes = append(p.notes, fmt.Sprintf("and %d more", p.skipped-mostNotes))
	}
	if len(p.done) == 0 && p.skipped == 0 {
		p.notes = append(p.notes, "expected a profession between a Begin line and an End line")
	}
	if len(p.notes) > 0 {
		return p.done, &SkippedError{p.notes}
	}
	return p.done, nil
}

// splitWords splits at spaces and commas outside quotes, up to a comment.
func splitWords(line string) []string {
	isGap := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	var words []string
	for {
		line = strings.TrimLeftFunc(line, isGap)
		if line == "" || line[0] == '#' || line[0] == ';' || strings.HasPrefix(line, "//") {
			return words
		}
		var word string
		if line[0] == '"' {
			word, line, _ = strings.Cut(line[1:], `"`)
		} else if end := strings.IndexFunc(line, func(r rune) bool { return isGap(r) || r == '#' || r == ';' }); end >= 0 {
			word, line = line[:end], line[end:]
		} else {
			word, line = line, ""
		}
		words = append(words, strings.TrimSpace(word))
	}
}

type professionParser struct {
	skills skillNames
	line   int
	begun  int // the line of the open block's Begin, or 0
	done   []Profession

	current         Profession
	category, hasID bool

	notes   []string
	skipped int
}

func (p *professionParser) note(line int, err error) {
	if p.skipped++; p.skipped <= mostNotes {
		p.notes = append(p.notes, fmt.Sprintf("line %d: %v", line, err))
	}
}

func (p *professionParser) read(key string, values []string) {
	switch {
	case key == "begin":
		p.endUnclosed()
		p.begun, p.current, p.category, p.hasID = p.line, Profession{}, false, false
	case p.begun == 0:
		p.note(p.line, fmt.Errorf("expected a Begin, not %.40q", key))
	case key == "end":
		p.end()
	default:
		if err := p.set(key, values); err != nil {
			p.note(p.line, err)
		}
	}
}

// endUnclosed ends the open block, if there is one.
func (p *professionParser) endUnclosed() {
	if p.begun != 0 {
		p.note(p.begun, errors.New("expected an End for this Begin"))
		p.end()
	}
}

func (p *professionParser) end() {
	switch c := p.current; {
	case p.category:
	case !p.hasID:
		p.note(p.begun, errors.New("expected a Desc after this Begin"))
	default:
		c.Name, c.TrueName = cmp.Or(c.Name, c.TrueName), cmp.Or(c.TrueName, c.Name)
		p.done = append(p.done, c)
	}
	p.begun = 0
}

// set reads a line inside a block.
func (p *professionParser) set(key string, values []string) (err error) {
	text := strings.Join(values, " ")
	switch key {
	case "name":
		p.current.Name = text
	case "truename":
		p.current.TrueName = text
	case "type":
		p.category = strings.EqualFold(text, "category")
	case "desc":
		p.hasID = true
		p.current.ID, err = leadingNumber(values)
	case "nameid":
		p.current.NameText, err = clilocNumber(values)
	case "descid":
		p.current.Description, err = clilocNumber(values)
	case "skill", "stat":
		// A name may have several words, even without quotes.
		at := slices.IndexFunc(values, func(word string) bool { return strings.IndexAny(word, "+-0123456789") == 0 })
		if at < 1 {
			return fmt.Errorf("expected a name and a value for the %s", key)
		}
		name := strings.Join(values[:at], " ")
		value, err := leadingNumber(values[at:])
		if key == "stat" {
			return cmp.Or(p.setStat(name, value), err)
		}
		return cmp.Or(p.addSkill(name, value), err)
	case "toplevel", "gump", "children": // which only a client needs
	default:
		return fmt.Errorf("expected Name, TrueName, NameId, Desc, DescId, Type, Skill, Stat, TopLevel, Gump, Children or End, not %.40q", key)
	}
	return err
}

func (p *professionParser) setStat(name string, value int) error {
	switch strings.ToLower(name) {
	case "str":
		p.current.Str = value
	case "dex":
		p.current.Dex = value
	case "int":
		p.current.Int = value
	default:
		return fmt.Errorf("expected Str, Dex or Int, not %.40q", name)
	}
	return nil
}

func (p *professionParser) addSkill(name string, value int) error {
	skill, ok := p.skills.find(name)
	if !ok {
		p.current.Skipped += value
		return fmt.Errorf("expected the name of a skill, not %.40q", name)
	}
	p.current.Skills = append(p.current.Skills, ProfessionSkill{skill, value})
	return nil
}

// leadingNumber returns the first word as a number or, as the client does, else 0.
// The error says what was skipped.
func leadingNumber(words []string) (int, error) {
	if len(words) == 0 {
		return 0, errors.New("expected a whole number")
	}
	n, err := strconv.ParseInt(words[0], 10, 32)
	switch {
	case err != nil:
		return 0, fmt.Errorf("expected a whole number, not %.40q", words[0])
	case len(words) > 1:
		return int(n), fmt.Errorf("expected nothing after the number, not %.40q", words[1])
	}
	return int(n), nil
}

func clilocNumber(words []string) (uo.Cliloc, error) {
	n, err := leadingNumber(words)
	return uo.Cliloc(max(n, 0)), err
}
