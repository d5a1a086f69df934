package settings

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"time"
)

func unmarshaler(v reflect.Value) (encoding.TextUnmarshaler, bool) {
	return reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr())
}

func isSection(v reflect.Value) bool {
	_, isText := unmarshaler(v)
	return v.Kind() == reflect.Struct && !isText
}

func isList(v reflect.Value) bool {
	_, isText := unmarshaler(v)
	return v.Kind() == reflect.Slice && !isText
}

func isDuration(v reflect.Value) bool { return v.Type() == reflect.TypeFor[time.Duration]() }

func assign(v reflect.Value, e *entry) error {
	switch {
	case e.fault != nil:
		return e.fault
	case !isList(v) && e.list:
		return errors.New("it takes one value, not a list")
	case !isList(v):
		return parse(v, e.texts[0])
	}
	texts := e.texts
	if e.loose {
		texts = splitList(texts[0])
	}
	list := reflect.MakeSlice(v.Type(), len(texts), len(texts))
	for i, text := range texts {
		if err := parse(list.Index(i), strings.TrimSpace(text)); err != nil {
			return err
		}
	}
	v.Set(list)
	return nil
}

// splitList reads a,b or, for values that hold commas, ["a","b"].
func splitList(text string) (list []string) {
	if strings.HasPrefix(text, "[") && json.Unmarshal([]byte(text), &list) == nil {
		return list
	}
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}

func parse(v reflect.Value, text string) error {
	if u, ok := unmarshaler(v); ok {
		return u.UnmarshalText([]byte(strings.TrimSpace(text)))
	}
	if v.Kind() == reflect.String {
		v.SetString(text)
		return nil
	}
	bad := func(want string) error { return fmt.Errorf("%.60q is not %s", text, want) }
	word := strings.ToLower(strings.TrimSpace(text))
	switch {
	case isDuration(v):
		d, err := time.ParseDuration(strings.ReplaceAll(word, " ", ""))
		if err != nil {
			return bad(`a duration such as "30s", "5m" or "24h"`)
		}
		v.SetInt(int64(d))
	case v.Kind() == reflect.Bool:
		on, known := map[string]bool{"true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false}[word]
		if !known {
			return bad("true or false")
		}
		v.SetBool(on)
	case v.CanInt():
		n, err := strconv.ParseInt(decimal(word), 0, v.Type().Bits())
		if err != nil {
			return bad("a whole number in range")
		}
		v.SetInt(n)
	case v.CanUint():
		n, err := strconv.ParseUint(decimal(word), 0, v.Type().Bits())
		if err != nil {
			return bad("a whole number in range, of zero or more")
		}
		v.SetUint(n)
	case v.CanFloat():
		n, err := strconv.ParseFloat(word, v.Type().Bits())
		if err != nil || math.IsNaN(n) {
			return bad("a number such as 1.5")
		}
		v.SetFloat(n)
	default:
		return fmt.Errorf("a setting cannot be a %v", v.Type())
	}
	return nil
}

// decimal drops leading zeros, so that 010 is ten and not octal.
func decimal(number string) string {
	digits := strings.TrimLeft(number, "+-")
	sign := number[:len(number)-len(digits)]
	for len(digits) > 1 && digits[0] == '0' && !strings.ContainsRune("xob", rune(digits[1])) {
		digits = digits[1:]
	}
	return sign + digits
}

// format writes a value as TOML, and fails for a type that cannot be a setting.
func format(v reflect.Value) (string, error) {
	if _, ok := unmarshaler(v); ok {
		m, ok := reflect.TypeAssert[encoding.TextMarshaler](v.Addr())
		if !ok {
			return "", fmt.Errorf("a %v needs a MarshalText method", v.Type())
		}
		text, err := m.MarshalText()
		if err != nil {
			return "", err
		}
		return quote(string(text)), nil
	}
	switch {
	case isDuration(v):
		text := time.Duration(v.Int()).String()
		return quote(strings.Replace(strings.Replace(text, "m0s", "m", 1), "h0m", "h", 1)), nil // 1h0m0s is 1h
	case v.Kind() == reflect.String:
		return quote(v.String()), nil
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool()), nil
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10), nil
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10), nil
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits()), nil
	case isList(v) && !isList(reflect.New(v.Type().Elem()).Elem()):
		if _, err := format(reflect.New(v.Type().Elem()).Elem()); err != nil {
			return "", err
		}
		texts := make([]string, v.Len())
		for i := range texts {
			texts[i], _ = format(v.Index(i))
		}
		return "[" + strings.Join(texts, ", ") + "]", nil
	}
	return "", fmt.Errorf(`a setting cannot be a %v; tag the field setting:"-" to leave it out`, v.Type())
}

// bound holds a number or a duration to the min and max of its tag.
func bound(v reflect.Value, tag reflect.StructTag) error {
	for _, limit := range []struct {
		name, word string
		beyond     int
	}{{"min", "least", -1}, {"max", "most", 1}} {
		text, ok := tag.Lookup(limit.name)
		if !ok {
			continue
		}
		edge, order := reflect.New(v.Type()).Elem(), 0
		if err := parse(edge, text); err != nil {
			return fmt.Errorf("its %s tag: %w", limit.name, err)
		}
		switch {
		case v.CanInt():
			order = cmp.Compare(v.Int(), edge.Int())
		case v.CanUint():
			order = cmp.Compare(v.Uint(), edge.Uint())
		case v.CanFloat():
			order = cmp.Compare(v.Float(), edge.Float())
		}
		if order == limit.beyond {
			shown, _ := format(v)
			return fmt.Errorf("it is %s, and must be at %s %s", shown, limit.word, text)
		}
	}
	return nil
}
