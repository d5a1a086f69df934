// Package emit writes the Go code for a unit's saved types.
package emit

import (
	"bytes"
	"fmt"
	"go/format"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// File returns a unit's generated file, and reports any name in it that the
// author has already used.
func File(u *model.Unit, problems *model.Problems) ([]byte, error) {
	e := &emitter{unit: u, problems: problems, imports: map[string]string{}, helpers: map[helperKey]string{}, taken: map[string]bool{}, standIns: map[string]string{}}
	for _, record := range u.Records {
		e.record(record)
	}
	for _, s := range u.Linked {
		e.accessors(s)
	}
	e.partList()
	e.pinConstants()
	for len(e.pending) > 0 {
		next := e.pending[0]
		e.pending = e.pending[1:]
		next()
	}

	for _, name := range slices.Sorted(maps.Keys(e.standIns)) {
		e.doc("%s stands for %s where a variable hides that name.", e.standIns[name], name)
		e.p("type %s = %s", e.standIns[name], name)
	}

	var file bytes.Buffer
	fmt.Fprintf(&file, "%s\n\npackage %s\n\nimport (\n", model.Header, u.Package.Name())
	for _, standard := range []bool{true, false} {
		for _, importPath := range slices.Sorted(maps.Keys(e.imports)) {
			if first, _, _ := strings.Cut(importPath, "/"); strings.Contains(first, ".") == standard {
				continue
			}
			if name := e.imports[importPath]; name != path.Base(importPath) {
				file.WriteString(name + " ")
			}
			fmt.Fprintf(&file, "%q\n", importPath)
		}
		file.WriteString("\n")
	}
	fmt.Fprintf(&file, ")\n%s", &e.body)
	formatted, err := format.Source(file.Bytes())
	if err != nil {
		return nil, fmt.Errorf("%s: the generator wrote invalid code, which is a bug in it: %w", u.Output, err)
	}
	return formatted, nil
}

type emitter struct {
	unit     *model.Unit
	problems *model.Problems
	body     bytes.Buffer
	imports  map[string]string // from path to name
	taken    map[string]bool   // generated names: of functions and types, and Type.method
	standIns map[string]string // for the author's types that are named like a variable of the output
	helpers  map[helperKey]string
	pending  []func() // helpers that are called and not yet written
	parts    []string // the variables that hold their types
	pinned   []types.Type
	relied   []*types.Const // those whose values the schemas have
	declared []*model.Struct
}

// p writes a line.
func (e *emitter) p(format string, args ...any) {
	fmt.Fprintf(&e.body, format+"\n", args...)
}

// doc writes a comment after a blank line, wrapped.
func (e *emitter) doc(format string, args ...any) {
	line := "\n//"
	for word := range strings.FieldsSeq(fmt.Sprintf(format, args...)) {
		if len(line)+len(word) >= 80 {
			e.p("%s", line)
			line = "//"
		}
		line += " " + word
	}
	e.p("%s", line)
}

// block writes a statement or function that has a body.
func (e *emitter) block(head string, body func()) {
	e.p("%s {", head)
	body()
	e.p("}")
}

// function writes a function, on one line if its body is one.
func (e *emitter) function(head string, body func()) {
	start := e.body.Len()
	body()
	text := string(e.body.Bytes()[start:])
	e.body.Truncate(start)
	if line, _ := strings.CutSuffix(text, "\n"); !strings.Contains(line, "\n") {
		e.p("%s { %s }", head, line)
		return
	}
	if before := e.body.Bytes(); !bytes.HasPrefix(before[bytes.LastIndexByte(before[:start-1], '\n')+1:], []byte("//")) {
		e.p("")
	}
	e.p("%s {\n%s}\n", head, text)
}

// variable matches the names that the output gives to parameters and variables.
var variable = regexp.MustCompile(`^([a-z]|ok|old|next|same|err|yield|at|delay|interval)[0-9]*$`)

// fresh returns an unused top-level name, as like the given one as it can be.
func (e *emitter) fresh(name string) string {
	free := name
	for n := 2; e.taken[free] || e.unit.Package.Scope().Lookup(free) != nil; n++ {
		free = name + strconv.Itoa(n)
	}
	e.taken[free] = true
	return free
}

// prefix begins generated names, and keeps those of tests apart from the rest.
func (e *emitter) prefix() string {
	if e.unit.Test {
		return "savedTest"
	}
	return "saved"
}

// reserve takes a top-level name that the author's code relies on.
func (e *emitter) reserve(name string, by *model.Record) {
	if e.fresh(name) != name {
		e.problems.Add(by.Pos, "the generator needs the name %s, which is taken; rename what has it", name)
	}
}

// pkg imports a package and returns its name in the file.
func (e *emitter) pkg(importPath string) string { return e.pkgNamed(importPath, path.Base(importPath)) }

func (e *emitter) pkgNamed(importPath, name string) string {
	if e.imports[importPath] == "" {
		if variable.MatchString(name) {
			name += "pkg"
		}
		e.imports[importPath] = e.fresh(name)
	}
	return e.imports[importPath]
}

// in returns a name of another package, or of this one, as code.
func (e *emitter) in(importPath, name string) string {
	if importPath == e.unit.Package.Path() {
		return name
	}
	return e.pkg(importPath) + "." + name
}

func (e *emitter) serial(name string) string { return e.in(model.SerialPath, name) }
func (e *emitter) field(name string) string  { return e.in(model.FieldPath, name) }
func (e *emitter) world(name string) string  { return e.in(model.WorldPath, name) }

// call returns a call of a function of package field or of the standard library, such as maps.Keys.
func (e *emitter) call(function string, args ...string) string {
	importPath, name, _ := strings.Cut(function, ".")
	if importPath == "field" {
		importPath = model.FieldPath
	}
	return fmt.Sprintf("%s(%s)", e.in(importPath, name), strings.Join(args, ", "))
}

type helperKey struct {
	t   *model.Type
	job string
}

// helper returns the name of the function that does a job for a type. The
// first time, it arranges for write to be called at the end of the file.
func (e *emitter) helper(t *model.Type, job string, write func(name string)) string {
	key := helperKey{t, job}
	if e.helpers[key] == "" {
		name := e.fresh(e.prefix() + t.Path + job)
		e.helpers[key] = name
		e.pending = append(e.pending, func() {
			e.p("")
			write(name)
		})
	}
	return e.helpers[key]
}

// ownName finds the package's own names in what spell returns. No tag can hold a NUL.
var ownName = regexp.MustCompile(`\x00\.[\pL\pN_]+`)

// spell returns a type as code, with the package's own names passed through rename.
func (e *emitter) spell(t types.Type, rename func(string) string) string {
	text := types.TypeString(t, func(pkg *types.Package) string {
		if pkg.Path() == e.unit.Package.Path() {
			return "\x00"
		}
		return e.pkgNamed(pkg.Path(), pkg.Name())
	})
	return ownName.ReplaceAllStringFunc(text, func(name string) string { return rename(name[2:]) })
}

// goType returns a type as code that means it anywhere in the file.
func (e *emitter) goType(t types.Type) string {
	return e.spell(t, func(name string) string {
		if !variable.MatchString(name) {
			return name
		}
		if e.standIns[name] == "" {
			e.standIns[name] = e.fresh(e.prefix() + "Type" + model.Upper(name))
		}
		return e.standIns[name]
	})
}

// outerType returns a type as code for outside functions.
func (e *emitter) outerType(t types.Type) string {
	return e.spell(t, func(name string) string { return name })
}

// typeName returns a type as code.
func (e *emitter) typeName(t *model.Type) string {
	if t.Go != nil {
		return e.goType(t.Go)
	}
	switch t.Kind {
	case model.Nested:
		return t.Struct.Name
	case model.Slice:
		return "[]" + e.typeName(t.Elem)
	case model.Array:
		return fmt.Sprintf("[%d]%s", t.Len, e.typeName(t.Elem))
	case model.Pointer:
		return "*" + e.typeName(t.Elem)
	case model.Map:
		return fmt.Sprintf("map[%s]%s", e.typeName(t.Key), e.typeName(t.Elem))
	case model.Set:
		return fmt.Sprintf("map[%s]struct{}", e.typeName(t.Key))
	}
	switch l := leaves[t.Wire]; {
	case t.IsRef():
		return fmt.Sprintf("%s[%s]", e.world("Ref"), e.entity(t))
	case t.Wire == "bytes":
		return "[]byte"
	case l.pkg != "":
		return e.in(l.pkg, l.name)
	}
	return t.Wire
}

// entity returns the type that a reference refers to.
func (e *emitter) entity(ref *model.Type) string {
	return e.world(strings.TrimPrefix(ref.Wire, "ref:"))
}

// address returns &x.
func address(x string) string {
	if pointer, ok := strings.CutPrefix(x, "*"); ok {
		return pointer
	}
	return "&" + x
}

// operand returns x in a form that can be indexed or selected from.
func operand(x string) string {
	if strings.HasPrefix(x, "*") {
		return "(" + x + ")"
	}
	return x
}

// local names a loop's variable apart from those of the loops around it.
func local(name string, depth int) string {
	if depth == 0 {
		return name
	}
	return name + strconv.Itoa(depth+1)
}

func index(x, i string) string { return operand(x) + "[" + i + "]" }
