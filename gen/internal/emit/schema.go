package emit

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/serial"
)

// A literal gathers the fields of a composite literal that are not zero.
type literal []string

func (l *literal) add(set bool, name string, value any) {
	if set {
		*l = append(*l, fmt.Sprintf("%s: %#v", name, value))
	}
}

// addCode adds a value that is written already, unless that is empty.
func (l *literal) addCode(name, value string) {
	if value != "" {
		*l = append(*l, name+": "+value)
	}
}

func (l literal) String() string { return "{" + strings.Join(l, ", ") + "}" }

// list returns a slice of a type of package serial, or "" if that is empty.
func list[T any](e *emitter, typeName string, elems []T, lines bool, elem func(T) string) string {
	if len(elems) == 0 {
		return ""
	}
	var parts []string
	for _, x := range elems {
		parts = append(parts, elem(x))
	}
	if lines {
		return fmt.Sprintf("[]%s{\n%s,\n}", e.serial(typeName), strings.Join(parts, ",\n"))
	}
	return fmt.Sprintf("[]%s{%s}", e.serial(typeName), strings.Join(parts, ", "))
}

func (e *emitter) schemaLiteral(s serial.Schema) string {
	var l literal
	l.add(true, "Name", s.Name)
	l.add(true, "Version", s.Version)
	l.add(len(s.Aliases) > 0, "Aliases", s.Aliases)
	l.add(s.Migration != "", "Migration", s.Migration)
	l.addCode("Fields", list(e, "Field", s.Fields, true, e.fieldLiteral))
	l.addCode("Older", list(e, "Schema", s.Older, true, e.schemaLiteral))
	return l.String()
}

// fieldLiteral leaves out Swapped, which concerns only the generator.
func (e *emitter) fieldLiteral(f serial.Field) string {
	var l literal
	l.add(true, "Number", f.Number)
	l.add(true, "Name", f.Name)
	l.add(len(f.Aliases) > 0, "Aliases", f.Aliases)
	l.add(f.ID != "", "ID", f.ID)
	l.add(true, "Type", f.Type)
	l.add(f.Default != "", "Default", f.Default)
	l.add(f.Dropped, "Dropped", true)
	l.addCode("Keys", list(e, "Enum", f.Keys, false, e.enumLiteral))
	if len(f.Enum.Constants) > 0 {
		l.addCode("Enum", e.serial("Enum")+e.enumLiteral(f.Enum))
	}
	l.addCode("Fields", list(e, "Field", f.Fields, true, e.fieldLiteral))
	return l.String()
}

func (e *emitter) enumLiteral(enum serial.Enum) string {
	var l literal
	l.add(enum.Type != "", "Type", enum.Type)
	l.addCode("Constants", list(e, "Constant", enum.Constants, false, func(c serial.Constant) string {
		var l literal
		l.add(true, "Name", c.Name)
		l.add(true, "Value", c.Value)
		l.add(len(c.Aliases) > 0, "Aliases", c.Aliases)
		return l.String()
	}))
	return l.String()
}
