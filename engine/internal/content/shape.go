package content

import (
	"cmp"
	"encoding"
	"fmt"
	"image"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/internal/tomltext"
	"github.com/uokit/uokit/net/uo"
)

// A style is how the values of a Go type are written.
type style uint8

const (
	asBool     style = iota
	asWhole          // 12 or 0x0C
	asFraction       // 0.5
	asText           // "katana"
	asDuration       // "90s"
	asName           // "one_hand"
	asPoint          // [x, y, z], or a rectangle's four numbers
	asTable          // a struct
	asList           // [a, b]
	asKeyed          // a list of structs, as a table by one of their fields
	asMap
	asPointer
)

// A shape says how a Go type is read, printed and described. It never changes once it is made.
type shape struct {
	typ    reflect.Type
	style  style
	hex    bool
	refers string // what its text, or each in its list, must name

	names []string // by value, for asName; empty where a number has none
	parse bool     // it has UnmarshalText

	fields    []*field
	byName    map[string]*field
	bare, key *field // that a lone value sets, and that a key sets in a list that is asKeyed
	elem, by  *shape // by is that of a map's keys
}

// A field is one key of a table. If it is a range, upTo is the Go field of its upper end.
type field struct {
	name, help string
	at, upTo   []int
	fills      bool // a lone number sets the upper end too, which is otherwise zero
	shape      *shape
	refers     string
	min, max   float64
	preset     *node // for a new value
}

// shapeOf returns nil for a type that cannot be written in a file, such as a function.
func shapeOf(t reflect.Type) *shape {
	if s, ok := cache.shapes.Load(t); ok {
		return s.(*shape) //nolint:forcetypeassert // it holds nothing else
	}
	s := makeShape(t, nil)
	cache.shapes.Store(t, s)
	return s
}

func makeShape(t reflect.Type, within []reflect.Type) *shape {
	if slices.Contains(within, t) {
		return nil
	}
	s, zero, within := &shape{typ: t}, reflect.New(t), append(within, t)
	if r, ok := zero.Interface().(interface{ Refers() string }); ok {
		s.refers = r.Refers()
	}
	_, s.parse = zero.Interface().(encoding.TextUnmarshaler)
	switch zero.Interface().(type) {
	case *time.Duration:
		s.style = asDuration
		return s
	case *image.Point, *uo.Point, *image.Rectangle:
		s.style = asPoint
		return s
	case *uo.Graphic, *uo.Hue, *uo.Body, *uo.Sound:
		s.hex = true
	}
	switch v := zero.Elem(); {
	case v.CanInt() || v.CanUint():
		if s.style, s.names = asWhole, namesOf(t); s.names != nil || s.parse {
			s.style = asName
		}
	case s.parse || t.Kind() == reflect.String:
		s.style = asText
	case v.CanFloat():
		s.style = asFraction
	case t.Kind() == reflect.Bool:
	case t.Kind() == reflect.Struct:
		s.addFields(within)
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Pointer || t.Kind() == reflect.Map:
		return s.holding(within)
	default:
		return nil
	}
	return s
}

func (s *shape) holding(within []reflect.Type) *shape {
	switch s.elem = makeShape(s.typ.Elem(), within); {
	case s.elem == nil:
		return nil
	case s.typ.Kind() == reflect.Pointer:
		s.style = asPointer
	case s.typ.Kind() == reflect.Map:
		if s.style, s.by = asMap, makeShape(s.typ.Key(), within); s.by == nil || s.by.style != asName && s.by.style != asText {
			return nil
		}
	case s.elem.key != nil:
		s.style = asKeyed
	default:
		s.style = asList
	}
	return s
}

func (s *shape) addFields(within []reflect.Type) {
	s.style, s.byName = asTable, map[string]*field{}
	all := reflect.VisibleFields(s.typ)
	taken := map[string]bool{}
	for _, sf := range all {
		name, options, _ := strings.Cut(sf.Tag.Get("catalog"), ",")
		if !sf.IsExported() || sf.Anonymous || name == "-" || taken[sf.Name] {
			continue
		}
		f := &field{at: sf.Index, help: sf.Tag.Get("help"), shape: makeShape(sf.Type, within), min: math.Inf(-1), max: math.Inf(1)}
		if f.shape == nil {
			continue
		}
		stem, isLeast := strings.CutPrefix(sf.Name, "Min")
		if upper, ok := s.typ.FieldByName(cmp.Or(sf.Tag.Get("upto"), "Max"+stem)); ok && upper.Type == sf.Type {
			f.upTo, f.fills, taken[upper.Name] = upper.Index, isLeast || sf.Tag.Get("upto") != "", true
		} else {
			stem = sf.Name
		}
		f.name, f.refers = cmp.Or(name, tomltext.Snake(stem)), sf.Tag.Get("refers")
		for tag, bound := range map[string]*float64{"min": &f.min, "max": &f.max} {
			if n, err := strconv.ParseFloat(sf.Tag.Get(tag), 64); err == nil {
				*bound = n
			}
		}
		if text := sf.Tag.Get("default"); text != "" {
			f.preset = parse(s.typ.String(), []byte("v = "+text), new(mistakes)).first
		}
		switch options {
		case "key":
			s.key = f
			continue
		case "bare":
			s.bare = f
		}
		s.fields, s.byName[f.name] = append(s.fields, f), f
	}
}

// namesOf returns the names of a small number type's values, or nil if they have none.
func namesOf(t reflect.Type) (names []string) {
	v := reflect.New(t).Elem()
	switch v.Interface().(type) {
	case uo.Layer:
		return strings.Fields(`none one_hand two_hands shoes pants shirt head gloves ring talisman neck hair waist inner_torso bracelet
			face beard middle_torso earrings arms cloak backpack robe skirt legs mount vendor_stock vendor_resale vendor_sell bank`)
	case uo.Notoriety:
		return []string{uo.Innocent: "innocent", uo.Ally: "ally", uo.Attackable: "attackable", uo.Criminal: "criminal",
			uo.Enemy: "enemy", uo.Murderer: "murderer", uo.Invulnerable: "invulnerable"}
	case uo.Element:
		return []string{uo.Physical: "physical", uo.Fire: "fire", uo.Cold: "cold", uo.Poison: "poison", uo.Energy: "energy"}
	case uo.Race:
		return []string{uo.Human: "human", uo.Elf: "elf", uo.Gargoyle: "gargoyle"}
	case fmt.Stringer:
	default:
		return nil
	}
	for n := range 128 {
		v.Set(reflect.ValueOf(n).Convert(t))
		name := fmt.Sprint(v.Interface()) // which survives a String that indexes past its names, and says so after %!
		if m, ok := v.Interface().(encoding.TextMarshaler); ok {
			text, _ := m.MarshalText()
			name = string(text)
		}
		if name = fold(name); strings.HasPrefix(name, "%!") || strings.HasSuffix(strings.TrimSuffix(name, ")"), strconv.Itoa(n)) || slices.Contains(names, name) {
			name = ""
		}
		names = append(names, name)
	}
	if !slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
		return nil
	}
	return names
}

func (s *shape) choices() []string {
	return slices.DeleteFunc(slices.Clone(s.names), func(name string) bool { return name == "" })
}

func (s *shape) keys() (names []string) {
	for _, f := range s.fields {
		names = append(names, f.name)
	}
	return names
}

// coordinates returns the numbers of a value that is asPoint.
func coordinates(v reflect.Value) (all []reflect.Value) {
	for _, f := range v.Fields() {
		if f.Kind() == reflect.Struct {
			all = append(all, coordinates(f)...)
		} else {
			all = append(all, f)
		}
	}
	return all
}

func numberIn(v reflect.Value) float64 {
	switch {
	case v.CanInt():
		return float64(v.Int())
	case v.CanUint():
		return float64(v.Uint())
	}
	return v.Float()
}

func setNumber(v reflect.Value, n int64) {
	if v.CanInt() {
		v.SetInt(n)
	} else {
		v.SetUint(uint64(n))
	}
}
