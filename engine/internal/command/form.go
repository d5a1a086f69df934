// Package command reads the arguments of a command into a struct.
package command

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine/world"
)

// MaxLine is the most bytes that a command's arguments may have.
const MaxLine = 4096

// A Form is the arguments of one command: the fields of A.
type Form[A any] struct{ fields []field }

type field struct {
	name           string
	index          int
	optional, rest bool
	many           bool // it is a slice, which takes all that remain
	byDefault      string
	least, most    bound
}

type bound struct {
	text  string // empty for none
	value reflect.Value
}

// FormOf checks that a struct's fields can be arguments.
func FormOf[A any]() (*Form[A], error) {
	t := reflect.TypeFor[A]()
	if t.Kind() != reflect.Struct {
		return nil, fmt.Errorf("its arguments are a %v, not a struct", t)
	}
	form := new(Form[A])
	for i := range t.NumField() {
		f, err := fieldOf(t.Field(i))
		if f.index = i; err == nil && i > 0 {
			switch last := form.fields[i-1]; {
			case last.rest || last.many:
				err = errors.New("it follows one that takes the rest of the line")
			case last.optional && !f.optional:
				err = errors.New("it must be optional, as it follows one that is")
			}
		}
		if err != nil {
			return nil, fmt.Errorf("argument %s: %w", t.Field(i).Name, err)
		}
		form.fields = append(form.fields, f)
	}
	return form, nil
}

func fieldOf(s reflect.StructField) (f field, err error) {
	f.name, f.byDefault = spaced(s.Name), s.Tag.Get("default")
	t := s.Type
	if f.many = t.Kind() == reflect.Slice && !readable(t); f.many {
		t = t.Elem()
	}
	if f.optional = t.Kind() == reflect.Pointer && !readable(t); f.optional {
		t = t.Elem()
	}
	if !s.IsExported() || !readable(t) {
		return f, fmt.Errorf("it must be exported, and of a type that can be typed, which %v is not", s.Type)
	}
	for option := range strings.SplitSeq(s.Tag.Get("arg"), ",") {
		switch {
		case option == "":
		case option == "optional":
			f.optional = true
		case option == "rest" && s.Type.Kind() == reflect.String:
			f.rest = true
		default:
			return f, fmt.Errorf("%q is no option: use optional, or rest on a string", option)
		}
	}
	f.optional = f.optional || f.byDefault != ""
	for tag, b := range map[string]*bound{"min": &f.least, "max": &f.most} {
		if b.text, b.value = s.Tag.Get(tag), reflect.New(t).Elem(); b.text == "" {
			continue
		}
		if !b.value.CanInt() && !b.value.CanUint() && !b.value.CanFloat() || read(b.value, b.text, scope{}) != nil {
			return f, fmt.Errorf("its %s of %q is not a number of its type", tag, b.text)
		}
	}
	if f.byDefault != "" && !inWorld(t) {
		if err := f.set(reflect.New(s.Type).Elem(), f.byDefault, scope{}); err != nil {
			return f, fmt.Errorf("its default: %w", err)
		}
	}
	return f, nil
}

// spaced turns a name such as NewPassword into "new password".
func spaced(name string) string {
	var b strings.Builder
	lower := false
	for _, r := range name {
		if lower && unicode.IsUpper(r) {
			b.WriteByte(' ')
		}
		lower = unicode.IsLower(r)
		b.WriteRune(unicode.ToLower(r))
	}
	return b.String()
}

// Usage describes the arguments, as in "<to> [amount]".
func (form *Form[A]) Usage() string {
	words := make([]string, len(form.fields))
	for i, f := range form.fields {
		word := f.name
		if f.rest || f.many {
			word += "..."
		}
		if words[i] = "<" + word + ">"; f.optional {
			words[i] = "[" + word + "]"
		}
	}
	return strings.Join(words, " ")
}

// Parse reads the arguments as a caller of some rank typed them.
func (form *Form[A]) Parse(text string, w *world.World, rank world.Access) (*A, error) {
	if len(text) > MaxLine {
		return nil, fmt.Errorf("the line is longer than %d bytes", MaxLine)
	}
	args, in := new(A), scope{w, rank}
	for _, f := range form.fields {
		v := reflect.ValueOf(args).Elem().Field(f.index)
		var err error
		switch text = strings.TrimSpace(text); {
		case text == "" && !f.optional:
			err = fmt.Errorf("the %s is missing", f.name)
		case text == "" && f.byDefault != "":
			err = f.set(v, f.byDefault, in)
		case f.rest:
			v.SetString(text)
			text = ""
		}
		for more := true; more && err == nil && text != ""; more = f.many {
			var word string
			if word, text, err = nextWord(text); err == nil {
				err = f.set(v, word, in)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	if text = strings.TrimSpace(text); text != "" {
		return nil, fmt.Errorf("%.40q is one argument too many", text)
	}
	return args, nil
}

// nextWord cuts off a word, or what is in quotes, where "" stands for one quote.
func nextWord(text string) (word, rest string, err error) {
	rest, quoted := strings.CutPrefix(text, `"`)
	if !quoted {
		if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
			return text[:i], strings.TrimSpace(text[i:]), nil
		}
		return text, "", nil
	}
	for {
		piece, after, closed := strings.Cut(rest, `"`)
		if !closed {
			return "", "", errors.New("a quote is not closed")
		}
		word += piece
		if rest, quoted = strings.CutPrefix(after, `"`); !quoted {
			return word, strings.TrimSpace(rest), nil
		}
		word += `"`
	}
}

func (f *field) set(v reflect.Value, word string, in scope) error {
	if f.many {
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		v = v.Index(v.Len() - 1)
	}
	if !readable(v.Type()) {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	err := read(v, word, in)
	switch {
	case err != nil:
	case f.least.text != "" && less(v, f.least.value):
		err = fmt.Errorf("the least is %s", f.least.text)
	case f.most.text != "" && less(f.most.value, v):
		err = fmt.Errorf("the most is %s", f.most.text)
	}
	if err != nil {
		return fmt.Errorf("the %s cannot be %.40q: %w", f.name, word, err)
	}
	return nil
}

func less(a, b reflect.Value) bool {
	return a.CanInt() && a.Int() < b.Int() || a.CanUint() && a.Uint() < b.Uint() || a.CanFloat() && a.Float() < b.Float()
}
