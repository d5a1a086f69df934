package source

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"go/ast"
	"go/format"
	"go/token"
	"maps"

	"github.com/uokit/uokit/gen/internal/model"
)

// readMigrations finds which fields each migration mentions. It goes by syntax,
// since the structs of old versions are declared only by the output.
func (r *reader) readMigrations() {
	funcs := map[string][]*ast.FuncDecl{}
	for _, file := range r.files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil {
				funcs[fn.Name.Name] = append(funcs[fn.Name.Name], fn)
			}
		}
	}
	r.unit.Migrations = map[string]*model.Migration{}
	for name, decls := range funcs {
		fn := decls[0]
		if !model.IsMigration(fn) {
			continue
		}
		var text bytes.Buffer
		_ = format.Node(&text, token.NewFileSet(), fn.Body) // which has been parsed
		digest := sha256.Sum256(bytes.Join(bytes.Fields(text.Bytes()), nil))
		m := &model.Migration{
			Pos: r.fset.Position(fn.Pos()), Digest: hex.EncodeToString(digest[:4]),
			Reads: map[string]bool{}, Sets: map[string]bool{}, Others: map[string]bool{}, Names: map[string]bool{},
		}
		mentions{m, funcs, map[*ast.FuncDecl][]roles{}}.function(fn, other, []role{old, next})
		r.unit.Migrations[name] = m
	}
}

// A role says which of a migration's arguments a variable holds.
type role int

const (
	other role = iota
	old
	next
)

type roles map[string]role

// of sees through &, * and parentheses.
func (r roles) of(e ast.Expr) role {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return r[e.Name]
	case *ast.StarExpr:
		return r.of(e.X)
	case *ast.UnaryExpr:
		return r.of(e.X)
	}
	return other
}

type mentions struct {
	*model.Migration
	funcs   map[string][]*ast.FuncDecl // functions and methods, by name
	visited map[*ast.FuncDecl][]roles
}

func (m mentions) function(fn *ast.FuncDecl, receiver role, args []role) {
	vars, lists := roles{}, fn.Type.Params.List
	if fn.Recv != nil {
		lists, args = append(fn.Recv.List[:1:1], lists...), append([]role{receiver}, args...)
	}
	i := 0
	for _, list := range lists {
		for j, name := range list.Names {
			if i+j < len(args) {
				vars[name.Name] = args[i+j]
			}
		}
		i += max(len(list.Names), 1)
	}
	for _, earlier := range m.visited[fn] {
		if maps.Equal(earlier, vars) {
			return
		}
	}
	m.visited[fn] = append(m.visited[fn], maps.Clone(vars))
	assigned := map[ast.Expr]bool{}
	ast.Inspect(fn.Body, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for i, left := range n.Lhs {
				if assigned[left] = n.Tok == token.ASSIGN; len(n.Lhs) == len(n.Rhs) {
					m.assignment(left, n.Rhs[i], vars)
				}
			}
		case *ast.CallExpr:
			m.call(n, vars)
		case *ast.SelectorExpr:
			switch of := vars.of(n.X); {
			case of == next:
				m.Sets[n.Sel.Name] = true
			case assigned[n]:
			case of == old:
				m.Reads[n.Sel.Name] = true
			default:
				m.Others[n.Sel.Name] = true
			}
		case *ast.KeyValueExpr:
			if key, ok := n.Key.(*ast.Ident); ok && m.Replaces {
				m.Sets[key.Name] = true
			}
		case *ast.Ident:
			m.Names[n.Name] = true
		}
		return true
	})
}

func (m mentions) assignment(left, right ast.Expr, vars roles) {
	if name, ok := left.(*ast.Ident); ok && vars.of(right) != other {
		vars[name.Name] = vars.of(right)
	}
	if _, whole := left.(*ast.StarExpr); !whole || vars.of(left) != next || vars.of(right) == next {
		return
	}
	m.Replaces = true
	if call, ok := right.(*ast.CallExpr); ok && len(call.Args) == 1 && vars.of(call.Args[0]) == old {
		_, byValue := call.Args[0].(*ast.StarExpr)
		name, named := call.Fun.(*ast.Ident)
		m.Converts = byValue && named && m.funcs[name.Name] == nil
	}
}

func (m mentions) call(call *ast.CallExpr, vars roles) {
	name, receiver := "", other
	switch fun := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		name = fun.Name
	case *ast.SelectorExpr:
		name, receiver = fun.Sel.Name, vars.of(fun.X)
	}
	var args []role
	for _, arg := range call.Args {
		args = append(args, vars.of(arg))
	}
	for _, fn := range m.funcs[name] {
		m.function(fn, receiver, args)
	}
}
