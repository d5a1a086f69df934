package content

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// The sections that every shard has.
const (
	Item     = "item"
	Mobile   = "mobile"
	optional = "optional"
	lines    = "line"
	texts    = "text"
)

// templatePrefix begins the ID of a record that is only there to be extended.
const templatePrefix = "template."

// A Form is a key of a kind that is no trait itself, but stands for some.
type Form interface {
	FromTraits([]world.Trait) bool
	Traits() []world.Trait
}

// A registry is what plugins have added to the language of the files.
type registry struct {
	sections    []*section // the first two are items and mobiles
	sectionName map[string]*section
	sectionOf   map[reflect.Type]*section
	names       map[string][]string // what Go code has named, by the word for it
}

// A section is one sort of record.
type section struct {
	name, help string
	index      int
	shape      *shape
	tables     []*table // of a kind
	tableOf    map[string]*table
}

// A table is a key of a kind that a plugin has added. One with no name lends the kind the keys of its fields.
type table struct {
	name, help string
	shape      *shape
	form       bool
	personal   bool // it is not handed down to a record that does not mention it
}

func (s *section) ofKinds() bool { return s.tableOf != nil }

func isOwnKey(key string) bool { return key == "extends" || key == "aliases" }

func newRegistry() *registry {
	r := &registry{sectionName: map[string]*section{}, sectionOf: map[reflect.Type]*section{}, names: map[string][]string{}}
	for i, s := range []*section{
		{name: Item, help: "Kinds of item.", shape: shapeOf(reflect.TypeFor[world.ItemKind]())},
		{name: Mobile, help: "Kinds of creature and of townsfolk.", shape: shapeOf(reflect.TypeFor[world.MobileKind]())},
	} {
		s.index, s.tableOf = i, map[string]*table{}
		r.sections, r.sectionName[s.name] = append(r.sections, s), s
	}
	return r
}

func checkName(name string, t reflect.Type) (*shape, error) {
	s := shapeOf(t)
	switch {
	case s == nil:
		return nil, fmt.Errorf("a %v cannot be written in a file", t)
	case name == "" && s.style != asTable, strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != "":
		return nil, errors.New("a name is made of small letters, digits and underscores")
	}
	return s, nil
}

func (r *registry) addSection(name, help string, t reflect.Type) error {
	s, err := checkName(name, t)
	if err == nil && (r.sectionName[name] != nil || r.sectionOf[t] != nil || slices.Contains([]string{"", optional, lines, texts, "kind"}, name)) {
		err = errors.New("that name or type is registered already")
	}
	if err != nil {
		return fmt.Errorf("section %q: %w", name, err)
	}
	added := &section{name: name, help: help, index: len(r.sections), shape: s}
	r.sections, r.sectionName[name], r.sectionOf[t] = append(r.sections, added), added, added
	return nil
}

func (s *section) addTable(name, help string, t reflect.Type) error {
	sh, err := checkName(name, t)
	if err != nil {
		return fmt.Errorf("%s key %q: %w", s.name, name, err)
	}
	added, zero := &table{name: name, help: help, shape: sh}, reflect.New(t)
	_, added.form = zero.Interface().(Form)
	_, added.personal = zero.Interface().(interface{ NotInherited() })
	if _, isTrait := zero.Elem().Interface().(world.Trait); !isTrait && !added.form {
		return fmt.Errorf("%s key %q: a %v is neither a world.Trait nor a catalog.Form", s.name, name, t)
	}
	for _, key := range added.keys() {
		if s.tableOf[key] != nil || s.shape.byName[key] != nil || isOwnKey(key) {
			return fmt.Errorf("%s key %q: that name is registered already", s.name, key)
		}
		s.tableOf[key] = added
	}
	s.tables = append(s.tables, added)
	return nil
}

func (t *table) keys() []string {
	if t.name == "" {
		return t.shape.keys()
	}
	return []string{t.name}
}

// allKeys also has the keys within tables, so that one in the wrong place is found.
func (s *section) allKeys() []string {
	keys := append(s.shape.keys(), "extends")
	for _, t := range s.tables {
		keys = append(keys, t.keys()...)
	}
	for _, t := range s.tables {
		for _, key := range t.shape.keys() {
			if t.name != "" {
				keys = append(keys, t.name+"."+key)
			}
		}
	}
	return keys
}

// read returns the table's value in some traits, which can be changed, and whether they have it.
func (t *table) read(traits []world.Trait) (v reflect.Value, found bool) {
	if t.form {
		p := reflect.New(t.shape.typ)
		return p.Elem(), p.Interface().(Form).FromTraits(traits) //nolint:forcetypeassert // as form says
	}
	for _, trait := range slices.Backward(traits) {
		if reflect.TypeOf(trait) == t.shape.typ {
			v = reflect.New(t.shape.typ).Elem()
			v.Set(reflect.ValueOf(trait))
			return v, true
		}
	}
	return v, false
}

func (t *table) traitsOf(v reflect.Value) []world.Trait {
	if t.form {
		return v.Addr().Interface().(Form).Traits() //nolint:forcetypeassert // as form says
	}
	return []world.Trait{v.Interface().(world.Trait)} //nolint:forcetypeassert // addTable has checked
}

// remove takes the table's traits out of a list, in place.
func (t *table) remove(traits []world.Trait) []world.Trait {
	if !t.form {
		return without(traits, t.shape.typ)
	}
	if v, found := t.read(traits); found {
		for _, old := range t.traitsOf(v) {
			traits = without(traits, reflect.TypeOf(old))
		}
	}
	return traits
}

func without(traits []world.Trait, t reflect.Type) []world.Trait {
	return slices.DeleteFunc(traits, func(trait world.Trait) bool { return reflect.TypeOf(trait) == t })
}
