package trace

import (
	"encoding/hex"
	"fmt"
	"log/slog"
	"reflect"
	"strconv"
)

// A record shows this much of each list, text and run of bytes.
const (
	maxElements = 16
	maxRunes    = 256
	maxBytes    = 128
)

const masked = "***"

// A describer turns a packet's fields into attributes. Text stays in attributes
// of its own, so that the handler quotes it and a player cannot forge a record.
type describer struct {
	bytes func([]byte) string
}

func maskBytes([]byte) string { return masked }

func hexBytes(b []byte) string {
	if len(b) > maxBytes {
		return hex.EncodeToString(b[:maxBytes]) + "..."
	}
	return hex.EncodeToString(b)
}

func (d describer) fields(attrs []slog.Attr, of reflect.Value) []slog.Attr {
	for field, v := range of.Fields() {
		switch {
		case field.Anonymous && v.Kind() == reflect.Struct:
			attrs = d.fields(attrs, v)
		case field.Name == "Password":
			attrs = append(attrs, slog.String(field.Name, masked))
		case field.IsExported():
			attrs = append(attrs, slog.Attr{Key: field.Name, Value: d.value(v)})
		}
	}
	return attrs
}

func (d describer) value(v reflect.Value) slog.Value {
	if v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		if v.IsNil() {
			return slog.GroupValue() // handlers leave it out
		}
		return d.value(v.Elem())
	}
	if s, ok := reflect.TypeAssert[fmt.Stringer](v); ok {
		return slog.StringValue(shorten(s.String()))
	}
	if b, ok := reflect.TypeAssert[[]byte](v); ok {
		return slog.StringValue(d.bytes(b))
	}
	switch v.Kind() {
	case reflect.String:
		return slog.StringValue(shorten(v.String()))
	case reflect.Struct:
		return slog.GroupValue(d.fields(nil, v)...)
	case reflect.Slice, reflect.Array:
		return d.list(v)
	}
	return slog.AnyValue(v.Interface())
}

func (d describer) list(v reflect.Value) slog.Value {
	var attrs []slog.Attr
	for i := range min(v.Len(), maxElements) {
		attrs = append(attrs, slog.Attr{Key: strconv.Itoa(i), Value: d.value(v.Index(i))})
	}
	if more := v.Len() - maxElements; more > 0 {
		attrs = append(attrs, slog.Int("more", more))
	}
	return slog.GroupValue(attrs...)
}

func shorten(text string) string {
	runes := 0
	for i := range text {
		if runes++; runes > maxRunes {
			return text[:i] + "..."
		}
	}
	return text
}
