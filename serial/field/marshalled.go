package field

import (
	"bytes"
	"encoding"
	"fmt"
	"reflect"

	"github.com/uokit/uokit/serial"
)

// A Form is how values of a type that marshals itself are saved.
type Form[T any] struct {
	marshal   func(*T) ([]byte, error)
	unmarshal func(*T, []byte) error
}

// Text returns the form that MarshalText gives.
func Text[T any, P interface {
	*T
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}]() Form[T] {
	return Form[T]{
		func(v *T) ([]byte, error) { return P(v).MarshalText() },
		func(v *T, b []byte) error { return P(v).UnmarshalText(b) },
	}
}

// Binary returns the form that MarshalBinary gives.
func Binary[T any, P interface {
	*T
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}]() Form[T] {
	return Form[T]{
		func(v *T) ([]byte, error) { return P(v).MarshalBinary() },
		func(v *T, b []byte) error { return P(v).UnmarshalBinary(b) },
	}
}

// bytes returns a value's form, or nil for the zero value, which is never asked for one.
func (f Form[T]) bytes(v T) []byte {
	if reflect.ValueOf(&v).Elem().IsZero() {
		return nil
	}
	b, err := f.marshal(&v)
	if err != nil {
		panic(&serial.EncodeError{Err: fmt.Errorf("marshalling a %T: %w", v, err)})
	}
	return append([]byte{}, b...)
}

func (f Form[T]) parse(b []byte) (v T, err error) {
	if b != nil {
		if err = f.unmarshal(&v, b); err != nil {
			err = fmt.Errorf("unmarshalling a %T: %w", v, err)
		}
	}
	return v, err
}

// Code codes a value.
func (f Form[T]) Code(c *Codec, n int, p *T) {
	var b []byte
	if c.W != nil {
		if b = f.bytes(*p); c.writes(n, b != nil) {
			c.W.Marshalled(b)
		}
		return
	}
	if c.has(n) {
		b = c.R.Marshalled()
	}
	v, err := f.parse(b)
	*p = v
	c.R.Fail(err)
}

// Clone returns a value that shares nothing with v.
func (f Form[T]) Clone(v T) T {
	v, err := f.parse(f.bytes(v))
	if err != nil {
		panic(&serial.EncodeError{Err: err})
	}
	return v
}

// Compare orders values as they are saved.
func (f Form[T]) Compare(a, b T) int {
	x, y := f.bytes(a), f.bytes(b)
	switch {
	case x == nil && y != nil:
		return -1
	case x != nil && y == nil:
		return 1
	}
	return bytes.Compare(x, y)
}

// Equal reports whether two values are saved alike.
func (f Form[T]) Equal(a, b T) bool { return f.Compare(a, b) == 0 }
