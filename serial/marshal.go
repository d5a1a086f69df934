package serial

import (
	"errors"
	"fmt"
)

// A Record is a pointer to a struct that is marked //uokit:saved.
type Record interface {
	Encode(*Writer)
	Decode(*Reader) error
	Schema() *Schema
}

// An EncodeError is what Encode panics with when a value's own MarshalText or
// MarshalBinary fails. [Marshal] returns it.
type EncodeError struct{ Err error }

func (e *EncodeError) Error() string { return e.Err.Error() }
func (e *EncodeError) Unwrap() error { return e.Err }

// Marshal returns a record together with its schema. This is the way to store a
// struct without the engine: [Unmarshal] reads it by that schema, so no later
// change to the struct or to its schema files can make it misread.
func Marshal(v Record) (data []byte, err error) {
	schema, err := v.Schema().MarshalBinary()
	if err != nil {
		return nil, err
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *EncodeError:
			err = fmt.Errorf("%s: %w", v.Schema().Name, cause)
		default:
			panic(cause)
		}
	}()
	var w Writer
	w.Blob(schema)
	v.Encode(&w)
	return w.Bytes(), nil
}

// Unmarshal replaces the saved fields of v with what [Marshal] wrote, under any
// version that v reads. It fails if a stored value would be lost or misread.
// After an error the fields are undefined.
func Unmarshal(data []byte, v Record) error {
	r, stored := Reader{buf: data}, new(Schema)
	if schema := r.span(); r.err != nil || stored.UnmarshalBinary(schema) != nil {
		return errors.New("the data does not begin with a schema: it is damaged, or serial.Marshal did not write it")
	}
	record := data[r.pos:]
	if v.Schema().CanRead(stored) != nil {
		convert, err := v.Schema().Converter(stored)
		if err == nil {
			record, err = convert(record)
		}
		if err != nil {
			return err
		}
	}
	r.Reset(record)
	if err := v.Decode(&r); err != nil {
		return fmt.Errorf("%s v%d: %w", stored.Name, stored.Version, err)
	}
	return nil
}
