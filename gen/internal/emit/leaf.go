package emit

import (
	"fmt"
	"go/types"
	"strconv"
	"time"

	"github.com/uokit/uokit/gen/internal/model"
)

// A leaf says how a type without elements is written and read.
type leaf struct {
	method string // of the Writer and the Reader
	takes  string // the basic type that the method takes
	pkg    string // or the package of the type that is named like the method
}

func leafOf(t *model.Type) leaf {
	switch t.Wire {
	case "bool":
		return leaf{method: "Bool", takes: "bool"}
	case "uint8":
		return leaf{method: "Uint8", takes: "uint8"}
	case "uint", "uint16", "uint32", "uint64":
		return leaf{method: "Uint", takes: "uint64"}
	case "int", "int8", "int16", "int32", "int64":
		return leaf{method: "Int", takes: "int64"}
	case "float32", "float64":
		return leaf{method: "Float", takes: "float64"}
	case "string":
		return leaf{method: "Text", takes: "string"}
	case "bytes":
		return leaf{method: "Blob"}
	case "time", "duration":
		return leaf{method: model.Upper(t.Wire), pkg: "time"}
	case "addr", "prefix":
		return leaf{method: model.Upper(t.Wire), pkg: "net/netip"}
	case "addrport":
		return leaf{method: "AddrPort", pkg: "net/netip"}
	case "point":
		return leaf{method: "Point", pkg: model.UOPath}
	case "timer":
		return leaf{method: "Timer", pkg: model.WorldPath}
	case "walltimer":
		return leaf{method: "WallTimer", pkg: model.WorldPath}
	}
	return leaf{}
}

// needsConversion reports whether t is not the type that its method takes.
func needsConversion(t *model.Type) bool {
	takes := leafOf(t).takes
	if t.Go == nil || takes == "" {
		return takes != "" && takes != t.Wire
	}
	return !types.Identical(t.Go, types.Universe.Lookup(takes).Type())
}

func (e *emitter) writeLeaf(t *model.Type, x string) {
	switch l := leafOf(t); {
	case t.IsRef() || t.IsTimer():
		e.p("%s.Encode(w)", operand(x))
	case needsConversion(t):
		e.p("w.%s(%s(%s))", l.method, l.takes, x)
	default:
		e.p("w.%s(%s)", l.method, x)
	}
}

// readLeaf returns an expression that reads any leaf but a reference or timer.
func (e *emitter) readLeaf(t *model.Type, intern bool) string {
	method := leafOf(t).method
	if method == "Text" && intern {
		method = "Interned"
	}
	switch {
	case !needsConversion(t):
		return fmt.Sprintf("r.%s()", method)
	case method == "Int" || method == "Uint":
		return fmt.Sprintf("%s[%s](r)", e.serial("Read"+method), e.typeName(t))
	}
	return fmt.Sprintf("%s(r.%s())", e.typeName(t), method)
}

// leafLiteral returns a leaf's default as code.
func (e *emitter) leafLiteral(t *model.Type, text string) string {
	switch l := leafOf(t); {
	case t.Wire == "string":
		return strconv.Quote(text)
	case t.Wire == "bytes":
		return "nil"
	case t.Wire == "duration":
		return e.durationLiteral(text)
	case text != "":
		return text
	case t.Wire == "bool":
		return "false"
	case l.takes != "":
		return "0"
	}
	return e.typeName(t) + "{}"
}

func (e *emitter) durationLiteral(text string) string {
	d, _ := time.ParseDuration(text) // it is empty or checked
	names := []string{"Hour", "Minute", "Second", "Millisecond"}
	for i, unit := range []time.Duration{time.Hour, time.Minute, time.Second, time.Millisecond} {
		if d != 0 && d%unit == 0 {
			return fmt.Sprintf("%d*%s", int64(d/unit), e.in("time", names[i]))
		}
	}
	return strconv.FormatInt(int64(d), 10)
}

// sortedKeys returns the keys of a map or set, in the order that they are saved.
func (e *emitter) sortedKeys(t *model.Type, x string) string {
	keys, key := e.call("maps.Keys", x), t.Key
	var compare string
	switch {
	case key.IsRef():
		compare = e.call("cmp.Compare", "a.ID()", "b.ID()")
	case key.Wire == "point":
		compare = e.call("cmp.Or", e.call("cmp.Compare", "a.X", "b.X"), e.call("cmp.Compare", "a.Y", "b.Y"), e.call("cmp.Compare", "a.Z", "b.Z"))
	case leafOf(key).pkg == "net/netip":
		return e.call("slices.SortedFunc", keys, e.typeName(key)+".Compare")
	default:
		return e.call("slices.Sorted", keys)
	}
	return e.call("slices.SortedFunc", keys, fmt.Sprintf("func(a, b %s) int {\nreturn %s\n}", e.typeName(key), compare))
}
