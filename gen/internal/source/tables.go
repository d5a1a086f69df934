package source

import (
	"go/ast"
	"go/constant"
	"go/types"

	"github.com/uokit/uokit/gen/internal/model"
)

// readTables finds the tables that the unit opens, renames and discards by constant names.
func (r *reader) readTables() {
	r.unit.Retired = map[string]string{}
	for _, file := range r.files {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			switch fun := call.Fun.(type) {
			case *ast.IndexListExpr:
				if name, ok := fun.X.(*ast.SelectorExpr); ok && name.Sel.Name == "TableOf" && len(fun.Indices) == 2 && len(call.Args) == 2 {
					r.readTable(call.Args[1], fun.Indices[0], fun.Indices[1])
				}
			case *ast.SelectorExpr:
				if fun.Sel.Name == "RenameTable" && len(call.Args) == 2 {
					r.unit.Retired[r.constantText(call.Args[0])] = r.constantText(call.Args[1])
				} else if fun.Sel.Name == "DiscardTable" && len(call.Args) == 1 {
					r.unit.Retired[r.constantText(call.Args[0])] = ""
				}
			}
		}
	}
}

func (r *reader) readTable(name, key, value ast.Expr) {
	t := model.Table{Pos: r.fset.Position(name.Pos()), Name: r.constantText(name)}
	keyType := r.evaluate(key).Type
	if t.Name == "" || keyType == nil {
		return
	}
	if t.Key = leafName(keyType); t.Key == "" {
		return // a type parameter
	}
	if model.NameIn(keyType, model.WorldPath) == "ID" {
		t.Key = "id"
	} else if e := r.readEnum(keyType); e != nil && !model.IsSparse(e.Constants) {
		t.Enum = e.Enum
	}
	if pointer, ok := types.Unalias(r.evaluate(value).Type).(*types.Pointer); ok {
		for _, record := range r.unit.Records {
			if types.Identical(record.Root.Go, pointer.Elem()) {
				t.Value = record.Name
			}
		}
	}
	r.unit.Tables = append(r.unit.Tables, t)
}

// evaluate knows only the names outside functions. For others its result is empty.
func (r *reader) evaluate(e ast.Expr) types.TypeAndValue {
	info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	if types.CheckExpr(r.fset, r.unit.Package, e.Pos(), e, &info) != nil {
		return types.TypeAndValue{}
	}
	return info.Types[e]
}

func (r *reader) constantText(e ast.Expr) string {
	if v := r.evaluate(e).Value; v != nil && v.Kind() == constant.String {
		return constant.StringVal(v)
	}
	return ""
}
