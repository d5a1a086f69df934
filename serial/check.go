package serial

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	maxFieldNumber = 1 << 12
	// maxValues bounds the values in a struct or array, and so the JSON that
	// one byte of a record can stand for.
	maxValues = 1 << 16
)

type shape int

const (
	leafShape shape = iota
	structShape
	sliceShape
	arrayShape
	pointerShape
	mapShape
	setShape
)

// A layer is the outermost part of a Field's Type.
type layer struct {
	shape     shape
	length    int
	key, elem string
}

// peel splits a type. Whatever is malformed comes back as an unknown leaf.
func peel(typ string) layer {
	if elem, ok := strings.CutPrefix(typ, "*"); ok {
		return layer{shape: pointerShape, elem: elem}
	}
	if typ == "struct" {
		return layer{shape: structShape}
	}
	head, rest, _ := strings.Cut(typ, "[")
	inside, elem, closed := strings.Cut(rest, "]")
	switch {
	case !closed:
	case head == "map":
		return layer{shape: mapShape, key: inside, elem: elem}
	case head == "set" && elem == "":
		return layer{shape: setShape, key: inside}
	case head == "" && inside == "":
		return layer{shape: sliceShape, elem: elem}
	case head == "":
		if n, err := strconv.ParseUint(inside, 10, 31); err == nil {
			return layer{shape: arrayShape, length: int(n), elem: elem}
		}
	}
	return layer{}
}

func (s *Schema) check() error {
	if s.Name == "" || s.Version < 1 {
		return errors.New("a schema needs a name and a version from 1")
	}
	if _, err := checkType("struct", s.Fields, 0); err != nil {
		return fmt.Errorf("schema %s v%d: %w", s.Name, s.Version, err)
	}
	return nil
}

// checkType returns the number of values in a type's zero value.
func checkType(typ string, fields []Field, depth int) (values int, err error) {
	if depth >= maxDepth {
		return 0, fmt.Errorf("types nest more than %d deep", maxDepth)
	}
	l := peel(typ)
	if (l.shape == mapShape || l.shape == setShape) && !isKey(l.key) {
		return 0, fmt.Errorf("%q cannot be a key", l.key)
	}
	switch l.shape {
	case leafShape, setShape:
		if l.shape == leafShape && zeroJSON(typ) == "" {
			return 0, fmt.Errorf("the type %q is unknown", typ)
		}
		if len(fields) > 0 {
			return 0, fmt.Errorf("%s cannot have fields", typ)
		}
	case structShape:
		values, err = checkFields(fields, depth+1)
	case arrayShape:
		values, err = checkType(l.elem, fields, depth+1)
		values = int(min(int64(values)*int64(l.length), maxValues))
	default:
		_, err = checkType(l.elem, fields, depth+1)
	}
	if err == nil && values >= maxValues {
		err = fmt.Errorf("%s holds %d values or more", typ, maxValues)
	}
	return values + 1, err
}

func checkFields(fields []Field, depth int) (values int, err error) {
	last := 0
	for i := range fields {
		f := &fields[i]
		n, err := checkType(f.Type, f.Fields, depth)
		switch {
		case err != nil:
		case f.Name == "":
			err = errors.New("it has no name")
		case last == maxFieldNumber:
			err = fmt.Errorf("a struct has at most %d fields, with those that it has dropped", maxFieldNumber)
		case f.Number <= last || f.Number > maxFieldNumber:
			err = fmt.Errorf("its number is %d, and must be from %d to %d", f.Number, last+1, maxFieldNumber)
		case f.Default != "" && !isDefault(f.Type, f.Default):
			err = fmt.Errorf("%q cannot be the default of %s", f.Default, f.Type)
		}
		if err != nil {
			return 0, fmt.Errorf("field %s: %w", f.Name, err)
		}
		last, values = f.Number, values+n
	}
	return values, nil
}

func isKey(typ string) bool {
	switch typ {
	case "bool", "float32", "float64", "bytes", "time", "timer", "walltimer":
		return false
	}
	return peel(typ).shape == leafShape && zeroJSON(typ) != ""
}

func isDefault(typ, text string) bool {
	var err error
	switch typ {
	case "string":
		return true
	case "bool":
		return text == "true"
	case "duration":
		_, err = time.ParseDuration(text)
		return err == nil
	case "int", "int8", "int16", "int32", "int64":
		_, err = strconv.ParseInt(text, 10, width(typ))
	case "uint", "uint8", "uint16", "uint32", "uint64":
		_, err = strconv.ParseUint(text, 10, width(typ))
	case "float32", "float64":
		_, err = strconv.ParseFloat(text, width(typ))
	default:
		return false
	}
	return err == nil && json.Valid([]byte(text))
}

// width returns the bits in a number's type.
func width(typ string) int {
	if n, err := strconv.Atoi(strings.TrimLeft(typ, "uintfloa")); err == nil {
		return n
	}
	return 64
}
