package emit

import (
	"fmt"
	"strconv"
	"time"

	"github.com/uokit/uokit/gen/internal/model"
)

// A leaf says how a type without elements is coded.
type leaf struct {
	code      string // the function of package field, unless the type has a method Code
	zero      string // its zero value, if it can have a default
	pkg, name string // of the type, unless that is Go's own
}

var leaves = map[string]leaf{
	"bool": {code: "Bool", zero: "false"}, "string": {code: "String", zero: `""`}, "bytes": {code: "Bytes"},
	"int": {code: "Int", zero: "0"}, "int8": {code: "Int", zero: "0"}, "int16": {code: "Int", zero: "0"},
	"int32": {code: "Int", zero: "0"}, "int64": {code: "Int", zero: "0"},
	"uint": {code: "Uint", zero: "0"}, "uint8": {code: "Byte", zero: "0"}, "uint16": {code: "Uint", zero: "0"},
	"uint32": {code: "Uint", zero: "0"}, "uint64": {code: "Uint", zero: "0"},
	"float32": {code: "Float", zero: "0"}, "float64": {code: "Float", zero: "0"},

	"duration":  {code: "Int", zero: "0", pkg: "time", name: "Duration"},
	"time":      {code: "Time", pkg: "time", name: "Time"},
	"addr":      {code: "Addr", pkg: "net/netip", name: "Addr"},
	"addrport":  {code: "AddrPort", pkg: "net/netip", name: "AddrPort"},
	"prefix":    {code: "Prefix", pkg: "net/netip", name: "Prefix"},
	"point":     {code: "Point", pkg: model.UOPath, name: "Point"},
	"timer":     {pkg: model.WorldPath, name: "Timer"},
	"walltimer": {pkg: model.WorldPath, name: "WallTimer"},
}

// codeLeaf writes the statement that codes x as field n.
func (e *emitter) codeLeaf(t *model.Type, n, x, defaultText string, intern bool) {
	l := leaves[t.Wire]
	if t.Wire == "string" && intern {
		l.code = "Interned"
	}
	switch {
	case t.IsMarshalled():
		e.p("%s.Code(c, %s, %s)", e.form(t), n, address(x))
	case l.code == "":
		e.p("%s.Code(c, %s)", operand(x), n)
	case l.zero == "":
		e.p("%s(c, %s, %s)", e.field(l.code), n, address(x))
	default:
		e.p("%s(c, %s, %s, %s)", e.field(l.code), n, address(x), e.leafLiteral(t, defaultText))
	}
}

// form returns the field.Form of a type that marshals itself.
func (e *emitter) form(t *model.Type) string {
	return fmt.Sprintf("%s[%s]()", e.field(model.Upper(t.Wire)), e.typeName(t))
}

// leafLiteral returns a leaf's default as code.
func (e *emitter) leafLiteral(t *model.Type, text string) string {
	switch zero := leaves[t.Wire].zero; {
	case t.Wire == "bytes":
		return "nil"
	case zero == "":
		return "*new(" + e.typeName(t) + ")"
	case text == "":
		return zero
	case t.Wire == "string":
		return strconv.Quote(text)
	case t.Wire == "duration":
		return e.durationLiteral(text)
	}
	return text
}

func (e *emitter) durationLiteral(text string) string {
	d, _ := time.ParseDuration(text) // it has been checked
	names := []string{"Hour", "Minute", "Second", "Millisecond"}
	for i, unit := range []time.Duration{time.Hour, time.Minute, time.Second, time.Millisecond} {
		if d%unit == 0 {
			return fmt.Sprintf("%d*%s", int64(d/unit), e.in("time", names[i]))
		}
	}
	return strconv.FormatInt(int64(d), 10)
}

// order returns the function that orders keys as they are saved.
func (e *emitter) order(key *model.Type) string {
	switch {
	case key.IsMarshalled():
		return e.form(key) + ".Compare"
	case key.Wire == "point":
		return e.field("ComparePoints")
	case key.IsRef() || leaves[key.Wire].pkg == "net/netip":
		return e.typeName(key) + ".Compare"
	}
	return e.in("cmp", "Compare")
}
