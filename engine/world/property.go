package world

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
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

type textual interface {
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

func formatProperty[T any](value T) string {
	v := reflect.ValueOf(value)
	switch p := any(&value).(type) {
	case **Item, **Mobile, **Account:
		if v.IsNil() {
			return "none"
		}
		return any(value).(Entity).header().id.String()
	case *uo.Point, *time.Duration:
		return fmt.Sprint(value)
	case textual:
		text, _ := p.MarshalText() // a value that has no text is shown as empty
		return string(text)
	}
	if v.CanInt() || v.CanUint() {
		// Sprint survives a String method that indexes past its names, and says so after %!.
		name, back := fmt.Sprint(value), reflect.New(v.Type()).Elem()
		if !strings.HasPrefix(name, "%!") && parseWhole(back, name) == nil && back.Equal(v) {
			return name
		}
	}
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	}
	return v.String()
}

// parseProperty sets what into points to. The world is nil for a part that is not attached.
func parseProperty(into any, raw string, w *World) (err error) {
	v, text := reflect.ValueOf(into).Elem(), strings.TrimSpace(raw)
	switch p := into.(type) {
	case **Item, **Mobile, **Account:
		return parseEntity(v, text, w)
	case *uo.Point:
		return parsePoint(p, text)
	case *time.Duration:
		if *p, err = time.ParseDuration(text); err != nil {
			return errors.New("write a duration such as 90s or 1h30m")
		}
		return nil
	case *time.Time:
		if p.UnmarshalText([]byte(text)) != nil {
			return errors.New("write a time such as 2025-04-26T17:00:00Z")
		}
		return nil
	case textual:
		return p.UnmarshalText([]byte(text))
	}
	switch {
	case v.CanInt(), v.CanUint():
		return parseWhole(v, text)
	case v.CanFloat():
		n, err := strconv.ParseFloat(text, v.Type().Bits())
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return errors.New("write a number such as 2.5")
		}
		v.SetFloat(n)
	case v.Kind() == reflect.Bool:
		b, err := strconv.ParseBool(strings.ToLower(text))
		if err != nil {
			return errors.New("write true or false")
		}
		v.SetBool(b)
	case v.Kind() == reflect.String:
		v.SetString(raw)
	default:
		return fmt.Errorf("%v has no form as text", v.Type())
	}
	return nil
}

// parseWhole sets an integer from its number or its name.
func parseWhole(v reflect.Value, text string) error {
	digits, base, bits := text, 10, v.Type().Bits()
	if hex, ok := strings.CutPrefix(strings.ToLower(text), "0x"); ok {
		digits, base = hex, 16
	}
	if n, err := strconv.ParseInt(digits, base, bits); err == nil && v.CanInt() {
		v.SetInt(n)
		return nil
	}
	if n, err := strconv.ParseUint(digits, base, bits); err == nil && v.CanUint() {
		v.SetUint(n)
		return nil
	}
	if _, named := v.Interface().(fmt.Stringer); named {
		for n := range 256 {
			if v.Set(reflect.ValueOf(n).Convert(v.Type())); strings.EqualFold(fmt.Sprint(v.Interface()), text) {
				return nil
			}
		}
	}
	if v.CanUint() {
		return fmt.Errorf("write a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-bits))
	}
	most := int64(math.MaxInt64) >> (64 - bits)
	return fmt.Errorf("write a whole number from %d to %d", -most-1, most)
}

func parsePoint(p *uo.Point, text string) error {
	n := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("(), ", c) })
	if len(n) == 3 {
		var errX, errY, errZ error
		p.X, errX = strconv.Atoi(n[0])
		p.Y, errY = strconv.Atoi(n[1])
		p.Z, errZ = strconv.Atoi(n[2])
		if cmp.Or(errX, errY, errZ) == nil {
			return nil
		}
	}
	return errors.New("write a point such as (1496, 1628, 10)")
}

func parseEntity(v reflect.Value, text string, w *World) error {
	if strings.EqualFold(text, "none") {
		return nil
	}
	var id uint64
	if parseWhole(reflect.ValueOf(&id).Elem(), text) == nil && w != nil {
		if e := w.entity(ID(id)); reflect.TypeOf(e) == v.Type() {
			v.Set(reflect.ValueOf(e))
			return nil
		}
	}
	return fmt.Errorf("write the ID of an existing %s, or none", strings.ToLower(v.Type().Elem().Name()))
}
