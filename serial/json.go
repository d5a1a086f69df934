package serial

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// AppendJSON appends a record that was written under s, as one JSON object on
// one line. Absent fields appear with their defaults. A reference is an ID or
// null, a point is [x, y, z], a set is an array, and bytes are in base64. On an
// error it returns dst as it was.
func (s *Schema) AppendJSON(dst, record []byte) ([]byte, error) {
	if err := s.check(); err != nil {
		return dst, err
	}
	w := walker{r: s.open(record), out: dst}
	w.object(s.Fields, true)
	if err := w.r.Finish(); err != nil {
		return dst, fmt.Errorf("%s v%d: %w", s.Name, s.Version, err)
	}
	return w.out, nil
}

// Diff names the fields in which two records of s differ, with a dotted path
// into nested structs. It returns nil if they are equal, and the single name
// "?" if they differ and s cannot tell where.
func (s *Schema) Diff(a, b []byte) []string {
	if bytes.Equal(a, b) {
		return nil
	}
	var names []string
	if s.check() == nil {
		ra, rb := s.open(a), s.open(b)
		names = diff(s.Fields, ra, rb, "")
		if ra.Finish() != nil || rb.Finish() != nil {
			names = nil
		}
	}
	if names == nil {
		return []string{"?"}
	}
	return names
}

// open returns a Reader that has passed a record's version.
func (s *Schema) open(record []byte) *Reader {
	r := &Reader{buf: record}
	if version := r.Uint(); version != uint64(s.Version) {
		r.failf("the record is of version %d", version)
	}
	return r
}

func diff(fields []Field, a, b *Reader, path string) (names []string) {
	inA, inB := split(fields, a), split(fields, b)
	for _, f := range fields {
		va, okA := inA[f.Number]
		vb, okB := inB[f.Number]
		switch {
		case okA == okB && bytes.Equal(va, vb):
		case f.Type == "struct":
			// An absent struct leaves its Reader empty, which reads as no fields.
			names = append(names, diff(f.Fields, &Reader{buf: va}, &Reader{buf: vb}, path+f.Name+".")...)
		default:
			names = append(names, path+f.Name)
		}
	}
	return names
}

// split reads a struct, and returns the bytes of each field that is present.
func split(fields []Field, r *Reader) map[int][]byte {
	spans := map[int][]byte{}
	for number := range r.Fields {
		f := numbered(fields, number)
		if f == nil {
			r.Unknown(number)
			break
		}
		start := r.pos
		(&walker{r: r}).field(f, true)
		spans[number] = r.buf[start:r.pos]
	}
	return spans
}

// A walker reads values by their checked types, and renders them as JSON.
type walker struct {
	r   *Reader
	out []byte
}

func (w *walker) put(text string) { w.out = append(w.out, text...) }

// end closes an object or array, in which a comma follows every member.
func (w *walker) end(bracket byte) {
	w.out = append(bytes.TrimSuffix(w.out, []byte{','}), bracket)
}

func (w *walker) object(fields []Field, present bool) {
	member := func(f *Field, present bool) {
		start := len(w.out)
		w.quote(f.Name)
		w.put(":")
		w.field(f, present)
		w.put(",")
		if f.Dropped {
			w.out = w.out[:start]
		}
	}
	w.put("{")
	if present {
		for number := range w.r.Fields {
			for ; len(fields) > 0 && fields[0].Number < number; fields = fields[1:] {
				member(&fields[0], false)
			}
			if len(fields) == 0 || fields[0].Number != number {
				w.r.Unknown(number)
				break
			}
			member(&fields[0], true)
			fields = fields[1:]
		}
	}
	for i := range fields {
		member(&fields[i], false)
	}
	w.end('}')
}

func (w *walker) array(length int, elem *Field, present bool) {
	done := 0
	fill := func(upTo int, present bool) {
		for ; done < upTo; done++ {
			w.field(elem, present)
			w.put(",")
		}
	}
	w.put("[")
	if present {
		for number := range w.r.Fields {
			if number > length {
				w.r.Unknown(number)
				break
			}
			fill(number-1, false)
			fill(number, true)
		}
	}
	fill(length, false)
	w.end(']')
}

// field renders a member of a struct or an array, where presence alone tells a
// bool's value and that a pointer is set.
func (w *walker) field(f *Field, present bool) {
	switch l := peel(f.Type); {
	case f.Type == "bool":
		w.out = strconv.AppendBool(w.out, present == (f.Default == ""))
	case present && l.shape == pointerShape:
		w.value(l.elem, f.Fields)
	case present:
		w.value(f.Type, f.Fields)
	case f.Default != "" && (f.Type == "string" || f.Type == "duration"):
		w.quote(f.Default)
	case f.Default != "":
		w.put(f.Default)
	case l.shape == structShape:
		w.object(f.Fields, false)
	case l.shape == arrayShape:
		w.array(l.length, &Field{Type: l.elem, Fields: f.Fields}, false)
	case l.shape == sliceShape || l.shape == setShape:
		w.put("[]")
	case l.shape == mapShape:
		w.put("{}")
	case l.shape == pointerShape:
		w.put("null")
	default:
		w.put(zeroJSON(f.Type))
	}
}

func (w *walker) value(typ string, fields []Field) {
	switch l := peel(typ); l.shape {
	case leafShape:
		w.leaf(typ)
	case structShape:
		w.object(fields, true)
	case arrayShape:
		w.array(l.length, &Field{Type: l.elem, Fields: fields}, true)
	case pointerShape:
		if w.r.Bool() {
			w.value(l.elem, fields)
		} else {
			w.put("null")
		}
	case sliceShape, setShape:
		w.put("[")
		for range w.r.Elements {
			w.value(l.key+l.elem, fields) // each has one of the two
			w.put(",")
		}
		w.end(']')
	case mapShape:
		w.put("{")
		for range w.r.Elements {
			start := len(w.out)
			if w.leaf(l.key); w.out[start] != '"' {
				w.out = append(slices.Insert(w.out, start, '"'), '"')
			}
			w.put(":")
			w.value(l.elem, fields)
			w.put(",")
		}
		w.end('}')
	}
}

// zeroJSON returns the zero value of a leaf type, or "" for an unknown type.
func zeroJSON(typ string) string {
	switch typ {
	case "bool":
		return "false"
	case "int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64", "float32", "float64":
		return "0"
	case "string", "bytes", "addr", "addrport", "prefix":
		return `""`
	case "duration":
		return `"0s"`
	case "point":
		return "[0,0,0]"
	case "time", "timer", "walltimer", "text", "binary":
		return "null"
	}
	if strings.HasPrefix(typ, "ref:") {
		return "null"
	}
	return ""
}

func (w *walker) leaf(typ string) {
	switch r := w.r; typ {
	case "bool":
		w.out = strconv.AppendBool(w.out, r.Bool())
	case "int", "int8", "int16", "int32", "int64":
		w.out = strconv.AppendInt(w.out, r.Int(), 10)
	case "uint8":
		w.out = strconv.AppendUint(w.out, uint64(r.Uint8()), 10)
	case "uint", "uint16", "uint32", "uint64":
		w.out = strconv.AppendUint(w.out, r.Uint(), 10)
	case "float32", "float64":
		w.float(r.Float(), width(typ))
	case "string":
		w.quote(r.Text())
	case "bytes":
		w.quote(base64.StdEncoding.EncodeToString(r.span()))
	case "text", "binary":
		switch b := r.Marshalled(); {
		case b == nil:
			w.put("null")
		case typ == "text":
			w.quote(string(b))
		default:
			w.quote(base64.StdEncoding.EncodeToString(b))
		}
	case "time":
		w.time(r.Time())
	case "duration":
		w.quote(r.Duration().String())
	case "point":
		w.out = fmt.Appendf(w.out, "[%d,%d,%d]", r.Int(), r.Int(), r.Int())
	case "addr":
		w.address(r.Addr())
	case "addrport":
		w.address(r.AddrPort())
	case "prefix":
		w.address(r.Prefix())
	case "timer":
		w.out = fmt.Appendf(w.out, `{"due":"%v","every":"%v"}`, r.Duration(), r.Duration())
	case "walltimer":
		w.put(`{"due":`)
		w.time(r.Time())
		if every := r.Duration(); every >= 0 {
			w.out = fmt.Appendf(w.out, `,"every":"%v"}`, every)
		} else {
			w.out = fmt.Appendf(w.out, `,"every":"%v","limit":"%v","doubted":%v}`, ^every, r.Duration(), r.Bool())
		}
	default:
		if id := r.Uint(); id != 0 {
			w.out = strconv.AppendUint(w.out, id, 10)
		} else {
			w.put("null")
		}
	}
}

func (w *walker) float(v float64, bitSize int) {
	if bitSize == 32 {
		v = float64(float32(v))
	}
	if text := strconv.FormatFloat(v, 'g', -1, bitSize); math.IsNaN(v) || math.IsInf(v, 0) {
		w.quote(text)
	} else {
		w.put(text)
	}
}

func (w *walker) time(v time.Time) {
	if v.IsZero() {
		w.put("null")
	} else {
		w.quote(v.Format(time.RFC3339Nano))
	}
}

func (w *walker) address(v interface {
	IsValid() bool
	String() string
}) {
	if v.IsValid() {
		w.quote(v.String())
	} else {
		w.put(`""`)
	}
}

// quote writes a JSON string. A byte that is not UTF-8 becomes U+FFFD.
func (w *walker) quote(text string) {
	w.put(`"`)
	for _, c := range text {
		switch {
		case c == '"' || c == '\\':
			w.out = append(w.out, '\\', byte(c))
		case c < ' ':
			w.out = fmt.Appendf(w.out, `\u%04x`, c)
		default:
			w.put(string(c))
		}
	}
	w.put(`"`)
}
