package serial

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// A Schema describes the records of one version of one type. A record is that
// version ([Writer.Version]) and then a struct ([Writer.Fields]).
type Schema struct {
	Name    string   `json:"name"`
	Version int      `json:"version"`
	Aliases []string `json:"aliases,omitempty"` // the type's former names
	Fields  []Field  `json:"fields"`            // in ascending order of number

	// Older holds the earlier versions that the same code reads. It serves
	// CanRead, and is not marshalled.
	Older []Schema `json:"-"`
}

// A Field describes one field of a struct.
type Field struct {
	Number  int      `json:"number"`
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"` // the field's former names

	// Type is one of Go's bool, string, integer and float types; bytes, time,
	// duration, point, addr, addrport, prefix, timer, walltimer or struct;
	// ref:Name for an entity; or []T, [N]T, *T, map[K]T or set[K] of these.
	Type string `json:"type"`

	// Default is the value of a bool, number, duration or string when it is
	// absent, such as true, 20, 1m30s or Britain. Empty means zero.
	Default string `json:"default,omitempty"`

	// Dropped marks a field that is no longer written, and skipped when read.
	Dropped bool `json:"dropped,omitempty"`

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

// CanRead returns nil if the code that s describes reads every record of the
// stored schema with the meaning that it was written with. Otherwise the error
// names the version or the field that stands in the way.
func (s *Schema) CanRead(stored *Schema) error {
	if !sameName(s.Name, s.Aliases, stored.Name, stored.Aliases) {
		return fmt.Errorf("%s cannot read records of %s", s.Name, stored.Name)
	}
	if stored.Version > s.Version {
		return fmt.Errorf("%s was saved as v%d, which is newer than this code's v%d", s.Name, stored.Version, s.Version)
	}
	known := s
	if stored.Version < s.Version {
		i := slices.IndexFunc(s.Older, func(old Schema) bool { return old.Version == stored.Version })
		if i < 0 {
			return fmt.Errorf("%s was saved as v%d, for which this code has no schema", s.Name, stored.Version)
		}
		known = &s.Older[i]
	}
	if err := canRead(known.Fields, stored.Fields, ""); err != nil {
		return fmt.Errorf("%s v%d: %w", s.Name, stored.Version, err)
	}
	return nil
}

func canRead(known, stored []Field, path string) error {
	for _, was := range stored {
		if was.Dropped {
			continue // no record of the stored schema holds it
		}
		name, now := path+was.Name, numbered(known, was.Number)
		switch {
		case now == nil:
			return fmt.Errorf("field %s is in the save and unknown to this code", name)
		case !sameName(now.Name, now.Aliases, was.Name, was.Aliases):
			return fmt.Errorf("field %s was saved as number %d, which this code reads as %s", name, was.Number, path+now.Name)
		case now.Type != was.Type:
			return fmt.Errorf("field %s was saved as %s, and this code reads it as %s", name, was.Type, now.Type)
		case now.Default != was.Default:
			return fmt.Errorf("field %s was saved with the default %q, and this code has %q", name, was.Default, now.Default)
		}
		if err := canRead(now.Fields, was.Fields, name+"."); err != nil {
			return err
		}
	}
	return nil
}

// sameName looks both ways, so that code can be rolled back past a renaming.
func sameName(a string, aliasesOfA []string, b string, aliasesOfB []string) bool {
	return a == b || slices.Contains(aliasesOfA, b) || slices.Contains(aliasesOfB, a)
}

func numbered(fields []Field, number int) *Field {
	for i := range fields {
		if fields[i].Number == number {
			return &fields[i]
		}
	}
	return nil
}
