// Package lapse is the analyzer that flags an event which is used after its hook
// has returned. By then the world has cleared it, or filled it with another.
package lapse

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/uokit/uokit/gen/internal/model"
)

// New returns the analyzer.
func New() *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: "lapsedevents",
		Doc: `report events that outlive their hook

An event is valid only during the call of its hook. A callback that runs later
must use copies of its fields.`,
		Run: run,
	}
}

type checker struct {
	pass *analysis.Pass
	info *types.Info

	heard    map[types.Type]bool           // the events that the package gives hooks to
	params   map[types.Object]bool         // of every function
	literals map[types.Object]*ast.FuncLit // by the variable that is declared with it
	reported map[*ast.Ident]bool
}

func run(pass *analysis.Pass) (any, error) {
	c := checker{
		pass: pass, info: pass.TypesInfo, heard: map[types.Type]bool{}, params: map[types.Object]bool{},
		literals: map[types.Object]*ast.FuncLit{}, reported: map[*ast.Ident]bool{},
	}
	for _, visit := range []func(ast.Node){c.learn, c.check} {
		for _, file := range pass.Files {
			for n := range ast.Preorder(file) {
				visit(n)
			}
		}
	}
	return nil, nil
}

func (c *checker) learn(n ast.Node) {
	switch n := n.(type) {
	case *ast.Ident:
		if fn, ok := c.info.Uses[n].(*types.Func); ok && fn.Pkg() != nil && fn.Pkg().Path() == model.WorldPath &&
			slices.Contains([]string{"On", "OnPriority", "Handle"}, fn.Name()) {
			for event := range c.info.Instances[n].TypeArgs.Types() {
				c.heard[types.Unalias(event)] = true
			}
		}
	case *ast.FuncType:
		for _, field := range n.Params.List {
			for _, name := range field.Names {
				c.params[c.info.Defs[name]] = true
			}
		}
	case *ast.AssignStmt:
		for i, value := range n.Rhs {
			literal, isLiteral := value.(*ast.FuncLit)
			if name, ok := n.Lhs[i].(*ast.Ident); ok && isLiteral {
				c.literals[c.info.ObjectOf(name)] = literal
			}
		}
	}
}

// check finds the places where a value is kept for later.
func (c *checker) check(n ast.Node) {
	switch n := n.(type) {
	case *ast.GoStmt:
		c.kept(n.Call.Fun)
		for _, arg := range n.Call.Args {
			c.kept(arg)
		}
	case *ast.CallExpr:
		if keepsCallbacks(typeutil.Callee(c.info, n)) {
			for _, arg := range n.Args {
				if _, isFunc := c.info.TypeOf(arg).Underlying().(*types.Signature); isFunc {
					c.kept(arg)
				}
			}
		}
	case *ast.CompositeLit:
		if t, ok := types.Unalias(c.info.TypeOf(n)).(*types.Named); ok && inLibrary(t.Obj().Pkg()) {
			for _, element := range n.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					c.kept(pair.Value)
				}
			}
		}
	case *ast.AssignStmt:
		for i, value := range n.Rhs {
			if _, local := n.Lhs[i].(*ast.Ident); !local {
				c.kept(value)
			}
		}
	}
}

func inLibrary(p *types.Package) bool {
	return p != nil && strings.HasPrefix(p.Path(), strings.TrimSuffix(model.WorldPath, "engine/world"))
}

// keepsCallbacks reports whether a function may call its arguments after it has
// returned. Those of the library do, except a few that search or look up.
func keepsCallbacks(callee types.Object) bool {
	fn, ok := callee.(*types.Func)
	if !ok || !fn.Exported() {
		return false
	}
	if inLibrary(fn.Pkg()) {
		return !slices.Contains([]string{"Nearest", "CharactersNamed", "Lines", "HTML", "Expand", "See", "Until"}, fn.Name())
	}
	return slices.Contains([]string{"time.AfterFunc", "(*sync.WaitGroup).Go"}, fn.FullName())
}

// kept reports the events that a value holds on to.
func (c *checker) kept(x ast.Expr) {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		if literal := c.literals[c.info.Uses[x]]; literal != nil {
			c.kept(literal)
		} else if c.isEvent(x) {
			c.report(x)
		}
	case *ast.SelectorExpr:
		if s := c.info.Selections[x]; s != nil && s.Kind() == types.MethodVal {
			c.kept(x.X)
		}
	case *ast.FuncLit:
		for n := range ast.Preorder(x.Body) {
			if name, ok := n.(*ast.Ident); ok && c.isEvent(name) && c.info.Uses[name].Pos() < x.Pos() {
				c.report(name)
			}
		}
	}
}

// isEvent reports whether a name is a parameter that points to an event.
func (c *checker) isEvent(name *ast.Ident) bool {
	param := c.info.Uses[name]
	if param == nil || !c.params[param] {
		return false
	}
	pointer, ok := types.Unalias(param.Type()).(*types.Pointer)
	if !ok {
		return false
	}
	t, ok := types.Unalias(pointer.Elem()).(*types.Named)
	if !ok || t.Obj().Pkg() == nil {
		return false
	}
	hook := t.Obj().Pkg().Scope().Lookup(t.Obj().Name() + "Hook")
	return c.heard[t] || hook != nil && hasMethod(hook.Type(), "On"+t.Obj().Name())
}

func hasMethod(t types.Type, name string) bool { return types.NewMethodSet(t).Lookup(nil, name) != nil }

func (c *checker) report(name *ast.Ident) {
	if !c.reported[name] {
		c.reported[name] = true
		c.pass.Reportf(name.Pos(), "%s is an event, which is cleared when its hook returns, and is kept for later here; copy what is needed from it first", name.Name)
	}
}
