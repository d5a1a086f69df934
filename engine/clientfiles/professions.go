package clientfiles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/uokit/uokit/net/uo"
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
}

// A ProfessionSkill is a skill and its starting value in whole points, which
// may be 0.
type ProfessionSkill struct {
	Skill uo.Skill
	Value int
}

// Professions reads the installation's Prof.txt, as [ParseProfessions] does.
// If there is none, the error matches [io/fs.ErrNotExist].
func (f *Files) Professions() ([]Profession, error) {
	text, err := f.folders.open("Prof.txt", "the templates for new characters")
	if err != nil {
		return nil, f.folders.explain(err)
	}
	defer text.release()
	list, err := ParseProfessions(bytes.NewReader(text.data))
	if err != nil {
		return nil, f.folders.explain(text.errorf("%w", err))
	}
	return list, nil
}

// ParseProfessions reads a file in the format of Prof.txt, of at most 1 MiB,
// in UTF-8, UTF-16 or Windows-1252. It returns the professions in the order of
// the file, and leaves out categories. An unknown key in a block is an error.
func ParseProfessions(r io.Reader) ([]Profession, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxTextSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxTextSize {
		return nil, fmt.Errorf("expected at most %d bytes of text", maxTextSize)
	}
	var p professionParser
	for line := range strings.Lines(decodeText(data)) {
		p.line++
		if words := splitWords(line); len(words) > 0 {
			if err := p.read(strings.ToLower(words[0]), words[1:]); err != nil {
				return nil, fmt.Errorf("line %d: %w", p.line, err)
			}
		}
	}
	if p.begun != 0 {
		return nil, fmt.Errorf("line %d: expected an End for this Begin", p.begun)
	}
	if len(p.done) == 0 {
		return nil, errors.New("expected a profession between a Begin line and an End line")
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
	line  int
	begun int // the line of the open block's Begin, or 0
	done  []Profession

	current         Profession
	category, hasID bool
}

func (p *professionParser) read(key string, values []string) error {
	switch {
	case key == "begin" && p.begun != 0:
		return fmt.Errorf("expected an End for the Begin on line %d", p.begun)
	case key == "begin":
		p.begun, p.current, p.category, p.hasID = p.line, Profession{}, false, false
	case key == "end":
		return p.end()
	case p.begun != 0:
		return p.set(key, values)
	}
	return nil
}

func (p *professionParser) end() error {
	if p.begun == 0 {
		return errors.New("expected a Begin before this End")
	}
	p.begun = 0
	if p.category {
		return nil
	}
	c := p.current
	c.Name, c.TrueName = cmp.Or(c.Name, c.TrueName), cmp.Or(c.TrueName, c.Name)
	if c.Name == "" || !p.hasID {
		return errors.New("expected a Name and a Desc before this End")
	}
	p.done = append(p.done, c)
	return nil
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
		p.current.ID, err = wholeNumber(text)
	case "nameid":
		p.current.NameText, err = clilocNumber(text)
	case "descid":
		p.current.Description, err = clilocNumber(text)
	case "skill", "stat":
		if len(values) < 2 {
			return fmt.Errorf("expected a name and a value for the %s", key)
		}
		last := len(values) - 1
		value, err := wholeNumber(values[last])
		if err != nil {
			return err
		}
		if key == "stat" {
			return p.setStat(strings.Join(values[:last], " "), value)
		}
		return p.addSkill(strings.Join(values[:last], " "), value)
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
		return fmt.Errorf("expected Str, Dex or Int, not %q", name)
	}
	return nil
}

func (p *professionParser) addSkill(name string, value int) error {
	skill, ok := skillNamed(name)
	if !ok {
		return fmt.Errorf("expected the name of a skill, not %q", name)
	}
	p.current.Skills = append(p.current.Skills, ProfessionSkill{skill, value})
	return nil
}

func wholeNumber(text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("expected a whole number, not %q", text)
	}
	return int(n), nil
}

func clilocNumber(text string) (uo.Cliloc, error) {
	n, err := wholeNumber(text)
	return uo.Cliloc(max(n, 0)), err
}
