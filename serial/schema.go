package serial

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// A Schema describes the records of one version of one type. A record is that
// version ([Writer.Version]) and then a struct ([Writer.Fields]).
type Schema struct {
	Name    string   `json:"name"`
	Version int      `json:"version"`
	Aliases []string `json:"aliases,omitempty"` // the type's former names

	// Migration stands for the step that led to this version, so that two
	// versions which were made apart, and have one number, are told apart.
	Migration string `json:"migration,omitempty"`

	Fields []Field `json:"fields"` // in ascending order of number

	// Older holds the earlier versions that the same code reads. It serves
	// CanRead and Converter, and is not marshalled.
	Older []Schema `json:"-"`
}

// A Field describes one field of a struct.
type Field struct {
	Number  int      `json:"number"`
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"` // the field's former names

	// ID identifies the field whatever its name and number. It is the field's
	// first name, with #2 and so on if another had that. See [Identity].
	ID string `json:"id,omitempty"`

	// Swapped tells the generator that it has carried out the was= tags by
	// which this field and others trade names.
	Swapped bool `json:"swapped,omitempty"`

	// Type is one of Go's bool, string, integer and float types; bytes, text,
	// binary, time, duration, point, addr, addrport, prefix, timer, walltimer or
	// struct; ref:Name for an entity; or []T, [N]T, *T, map[K]T or set[K] of these.
	Type string `json:"type"`

	// Default is the value of a bool, number, duration or string when it is
	// absent, such as true, 20, 1m30s or Britain. Empty means zero.
	Default string `json:"default,omitempty"`

	// Dropped marks a field that is no longer written, and skipped when read.
	Dropped bool `json:"dropped,omitempty"`

	// Keys has an entry for each map and set in Type, from the outside in, if
	// any has keys with names. Enum names the integer in which Type ends.
	Keys []Enum `json:"keys,omitempty"`
	Enum Enum   `json:"enum,omitzero"`

	// Fields belong to the struct in which Type ends, if it does.
	Fields []Field `json:"fields,omitempty"`
}

// MarshalBinary returns the schema as JSON. Equal schemas give equal bytes. It
// fails if the schema is malformed.
func (s *Schema) MarshalBinary() ([]byte, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	plain := *s
	plain.Fields = append([]Field{}, s.Fields...) // none is [], never null
	return json.Marshal(&plain)
}

// UnmarshalBinary reads a schema from JSON, which may begin with a byte order
// mark. It fails, and leaves s alone, if the schema is malformed.
func (s *Schema) UnmarshalBinary(data []byte) error {
	dec := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	dec.DisallowUnknownFields()
	var read Schema
	if err := dec.Decode(&read); err != nil {
		return fmt.Errorf("not a schema: %w", err)
	}
	if _, err := dec.Token(); !errors.Is(err, io.EOF) {
		return errors.New("not a schema: text follows its end")
	}
	if err := read.check(); err != nil {
		return err
	}
	*s = read
	return nil
}

func numbered(fields []Field, number int) *Field {
	for i := range fields {
		if fields[i].Number == number {
			return &fields[i]
		}
	}
	return nil
}
