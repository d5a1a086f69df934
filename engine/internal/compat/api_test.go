package compat

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

func TestTheAPIKeepsWhatItOffered(t *testing.T) {
	t.Parallel()
	var public []*types.Package
	for _, p := range load(t, packages.NeedTypes, publicPackages(t, "./...")...) {
		public = append(public, p.Types)
	}
	if err := featuresOf(public...).holdTo("testdata/api.txt", *update); err != nil {
		t.Fatal(err)
	}
}

func featuresOfSource(t *testing.T, source string) offer {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "p.go", "package p; "+source, 0)
	require.NoError(t, err)
	p, err := new(types.Config).Check(module+"p", positions, []*ast.File{file}, nil)
	require.NoError(t, err)
	return featuresOf(p)
}

type change struct{ before, after string }

const sealed = "type Base struct{}; func (*Base) base() {}; "

func TestIncompatibleChangesAreCaught(t *testing.T) {
	for name, c := range map[string]change{
		"a function goes":             {"func F() {}", "func f() {}"},
		"a parameter's type":          {"func F(int) {}", "func F(int64) {}"},
		"a variadic parameter comes":  {"func F() {}", "func F(...int) {}"},
		"variadic becomes a slice":    {"func F(...int) {}", "func F([]int) {}"},
		"a result comes":              {"func F() {}", "func F() error { return nil }"},
		"a callback's signature":      {"func F(func(int)) {}", "func F(func(int) bool) {}"},
		"a channel's direction":       {"var C chan int", "var C <-chan int"},
		"an array's length":           {"type A [2]int", "type A [3]int"},
		"a constant's value":          {"const (A = iota; B)", "const (A = iota; New; B)"},
		"a constant gets a type":      {"const A = 1", "const A int = 1"},
		"a constant becomes a var":    {"const A int = 1", "var A int = 1"},
		"an underlying type":          {"type T uint8", "type T uint16"},
		"an alias becomes a type":     {"type T = int", "type T int"},
		"a field goes":                {"type T struct{ A, B int }", "type T struct{ A int }"},
		"a field's type":              {"type T struct{ A int }", "type T struct{ A string }"},
		"a field becomes promoted":    {"type T struct{ A int }", "type T struct{ e }; type e struct{ A int }"},
		"a promoted field goes":       {"type T struct{ *e }; type e struct{ A int }", "type T struct{ *e }; type e struct{}"},
		"a field becomes ambiguous":   {"type T struct{ e }; type e struct{ A int }", "type T struct{ e; f }; type e struct{ A int }; type f e"},
		"comparability goes":          {"type T struct{ a int }", "type T struct{ a []int }"},
		"a generic's comparability":   {"type T[X any] struct{ a *X }", "type T[X any] struct{ a []X }"},
		"a method goes":               {"type T int; func (T) M() {}", "type T int"},
		"a method needs a pointer":    {"type T int; func (T) M() {}", "type T int; func (*T) M() {}"},
		"a promoted method goes":      {"type T struct{ e }; type e int; func (*e) M() {}", "type T struct{ f e }; type e int; func (*e) M() {}"},
		"an interface gains a method": {"type I interface{ A() }", "type I interface{ A(); B() }"},
		"through an embedded one":     {"type I interface{ e }; type e interface{ A() }", "type I interface{ e }; type e interface{ A(); B() }"},
		"an interface is sealed":      {"type I interface{ A() }", "type I interface{ A(); b() }"},
		"an interface's signature":    {"type I interface{ A() }", "type I interface{ A(int) }"},
		"a sealed one loses a method": {"type I interface{ A(); b() }", "type I interface{ b() }"},
		"an implementer drops out":    {sealed + "type I interface{ base() }", sealed + "type I interface{ base(); more() }"},
		"generated code falls short":  {sealed + "type Part interface{ base(); A() }", sealed + "type Part interface{ base(); A(); B() }"},
		"a constraint tightens":       {"func F[T any]() {}", "func F[T comparable]() {}"},
		"a named constraint narrows":  {"type K interface{ ~int | ~string }", "type K interface{ int | ~string }"},
		"a type parameter comes":      {"type T[A any] struct{}", "type T[A, B any] struct{}"},
		"type parameters swap":        {"func F[A, B any](A, B) {}", "func F[B, A any](A, B) {}"},
		"a hidden type's method goes": {"var V t; type t int; func (t) M() {}", "var V t; type t int"},
	} {
		lost, _ := featuresOfSource(t, c.after).against(featuresOfSource(t, c.before).listed())
		assert.NotEmpty(t, lost, name)
	}
}

func TestAdditionsPassButMustBeRecorded(t *testing.T) {
	for name, c := range map[string]change{
		"a function":                  {"", "func F() {}"},
		"a constant":                  {"const (A = iota)", "const (A = iota; B)"},
		"a field":                     {"type T struct{ A int }", "type T struct{ B, A int }"},
		"a method":                    {"type T int", "type T int; func (*T) M() {}"},
		"a method needs no pointer":   {"type T int; func (*T) M() {}", "type T int; func (T) M() {}"},
		"a promoted field moves up":   {"type T struct{ e }; type e struct{ A int }", "type T struct{ A int }"},
		"a sealed interface's method": {sealed + "type I interface{ base() }", sealed + "func (*Base) M() {}; type I interface{ base(); M() }"},
	} {
		lost, added := featuresOfSource(t, c.after).against(featuresOfSource(t, c.before).listed())
		assert.Empty(t, lost, name)
		assert.NotEmpty(t, added, name)
	}
}

func TestWhatNoProgramCanSeeIsFree(t *testing.T) {
	for name, c := range map[string]change{
		"names of parameters": {"func F[A any](a A) (n int) { return }", "func F[B any](b B) int { return 0 }"},
		"a receiver's names":  {"type T[A any] int; func (T[A]) M(A) {}", "type T[B any] int; func (t T[C]) M(C) {}"},
		"unexported things":   {"type T struct{ a int }; func f() {}", "type T struct{ b string }; func (T) m() {}"},
		"spelling":            {"var V map[byte]interface{}", "type b = uint8; var V map[b]any"},
	} {
		assert.Equal(t, featuresOfSource(t, c.before), featuresOfSource(t, c.after), name)
	}
}
