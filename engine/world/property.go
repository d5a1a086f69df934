package world

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/uokit/uokit/engine/internal/textual"
)

// A Property is a field of a part that staff can read or edit as text. The
// generator makes one for each field that has the access option.
//
// Numbers are decimal, or hexadecimal after 0x. A duration is like 1h30m, a time
// is in RFC 3339, a point is (x, y, z), and a reference is an [ID] or "none". A
// type with MarshalText and UnmarshalText uses them. A number from 0 to 255
// whose type has a String method also goes by that name.
type Property struct {
	Name string
	// Read and Write are the least access that may call Get and Set. It is for
	// the caller to compare them.
	Read, Write Access
	// Get returns text that Set accepts.
	Get func(Part) string
	// Set goes through the field's setter, and so through its hooks. It fails
	// for text that is no value of the field, and with a [*DeniedError] if the
	// allow hook refuses.
	Set func(Part, string) error
}

// NewProperty makes a property of a getter, and a setter that returns false if
// it refuses a value. Generated code calls it.
func NewProperty[P Part, T any](name string, read, write Access, get func(P) T, set func(P, T) bool) Property {
	return Property{
		Name: name, Read: read, Write: write,
		Get: func(p Part) string { return formatProperty(get(p.(P))) },
		Set: func(p Part, text string) error {
			var value T
			if err := parseProperty(&value, text, p.base().World()); err != nil {
				return fmt.Errorf("%s cannot be %.40q: %w", name, text, err)
			}
			if !set(p.(P), value) {
				return &DeniedError{Reason: fmt.Sprintf("%s cannot be %.40q.", name, text)}
			}
			return nil
		},
	}
}

func formatProperty[T any](value T) string {
	v := reflect.ValueOf(&value).Elem()
	switch e, ok := any(value).(Entity); {
	case !ok:
		return textual.Format(v)
	case v.IsNil():
		return "none"
	default:
		return e.header().id.String()
	}
}

// parseProperty sets a value. The world is nil for a part that is not attached.
func parseProperty[T any](into *T, text string, w *World) error {
	v := reflect.ValueOf(into).Elem()
	if _, ok := any(*into).(Entity); ok {
		return parseEntity(v, strings.TrimSpace(text), w)
	}
	return textual.Parse(v, text)
}

func parseEntity(v reflect.Value, text string, w *World) error {
	if strings.EqualFold(text, "none") {
		return nil
	}
	var id uint64
	if textual.Parse(reflect.ValueOf(&id).Elem(), text) == nil && w != nil {
		if e := w.entity(ID(id)); reflect.TypeOf(e) == v.Type() {
			v.Set(reflect.ValueOf(e))
			return nil
		}
	}
	return fmt.Errorf("write the ID of an existing %s, or none", strings.ToLower(v.Type().Elem().Name()))
}
