// Package textual turns values into the text that staff type, and back, for
// properties and the arguments of commands.
package textual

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

type marshaler interface {
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// CanParse reports whether values of a type have a form as text.
func CanParse(t reflect.Type) bool {
	v := reflect.New(t).Elem()
	switch v.Addr().Interface().(type) {
	case *uo.Point, encoding.TextUnmarshaler:
		return true
	}
	return v.CanInt() || v.CanUint() || v.CanFloat() || v.Kind() == reflect.Bool || v.Kind() == reflect.String
}

// Format returns text that Parse accepts. The value must be addressable.
func Format(v reflect.Value) string {
	value := v.Interface()
	switch p := v.Addr().Interface().(type) {
	case *uo.Point, *time.Duration:
		return fmt.Sprint(value)
	case marshaler:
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

// Parse sets an addressable value. Its error says what to write instead.
func Parse(v reflect.Value, raw string) (err error) {
	text := strings.TrimSpace(raw)
	switch p := v.Addr().Interface().(type) {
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
	case encoding.TextUnmarshaler:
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
		switch strings.ToLower(text) {
		case "true", "t", "yes", "on", "1":
			v.SetBool(true)
		case "false", "f", "no", "off", "0":
			v.SetBool(false)
		default:
			return errors.New("write true or false")
		}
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
