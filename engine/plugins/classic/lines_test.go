package classic_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/require"
)

var (
	gameSource = regexp.MustCompile(`^(engine/(world/|internal/.+/|plugins/.+/)?|gump/)\w+\.go$`)
	unseen     = regexp.MustCompile(`_(test|gen)\.go$|/(rig|staff|console|importer|monitor)/|/(raffle/(edit|manage)|spawners/editor)\.go$`)
	sink       = regexp.MustCompile(`^(Tell|TellFrom|TellAll|Say|Notify|Deny|Denied|Prompt|Wait)$`) // functions and fields
	variable   = regexp.MustCompile(`\{\d+\}|%[-+#\d.]*[a-zA-Z]`)
	word       = regexp.MustCompile(`[a-zA-Z]`)
)

const hole = "{0}" // a variable part that has no number yet

// textOf returns what an expression spells, with a hole for all but string literals.
func textOf(n ast.Node) string {
	switch n := n.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(n.Value); err == nil && n.Kind == token.STRING {
			return text
		}
	case *ast.BinaryExpr:
		return textOf(n.X) + textOf(n.Y)
	case *ast.CallExpr:
		if nameOf(n.Fun) == "Sprintf" {
			return strings.ReplaceAll(variable.ReplaceAllString(textOf(n.Args[0]), hole), "%%", "%")
		}
	}
	return hole
}

func nameOf(e ast.Expr) string {
	if selector, ok := e.(*ast.SelectorExpr); ok {
		e = selector.Sel
	}
	return fmt.Sprint(e) // an identifier prints as its name
}

// readSource returns the lines that go straight to a player, with their positions, and the fixed pieces of all literals.
func readSource(t *testing.T) (told map[string]token.Position, pieces map[string]bool) {
	told, pieces = map[string]token.Position{}, map[string]bool{}
	positions := token.NewFileSet()
	pass := func(to ast.Expr, values ...ast.Expr) {
		for _, v := range values {
			if text, n := textOf(v), 0; sink.MatchString(nameOf(to)) && word.MatchString(text) {
				told[variable.ReplaceAllStringFunc(text, func(string) string { n++; return fmt.Sprintf("{%d}", n) })] = positions.Position(v.Pos())
			}
		}
	}
	visit := func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			pass(n.Fun, n.Args...)
		case *ast.KeyValueExpr:
			pass(n.Key, n.Value)
		case *ast.AssignStmt:
			for i, v := range n.Rhs {
				pass(n.Lhs[i], v)
			}
		case *ast.BasicLit:
			for _, piece := range variable.Split(textOf(n), -1) {
				pieces[strings.ReplaceAll(piece, "%%", "%")] = true
			}
		}
		return true
	}
	t.Chdir("../../..")
	require.NoError(t, fs.WalkDir(os.DirFS("."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && gameSource.MatchString(path) && !unseen.MatchString(path) {
			f, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			require.NoError(t, err)
			ast.Inspect(f, visit)
		}
		return err
	}))
	return told, pieces
}

// madeOf reports whether a text is some of the pieces, end to end.
func madeOf(text string, pieces map[string]bool) bool {
	for i := len(text); i > 0; i-- {
		if pieces[text[:i]] && madeOf(text[i:], pieces) {
			return true
		}
	}
	return text == ""
}

func TestTheLinesAreThoseOfTheSource(t *testing.T) {
	var file struct{ Line map[string]int }
	names, err := filepath.Glob("common/lines/*.toml")
	require.NoError(t, err)
	for _, name := range names {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		require.NoError(t, toml.Unmarshal(data, &file), name)
	}
	var trades struct {
		Station map[string]struct{ Name string }
	}
	data, err := os.ReadFile("crafting/trades.toml")
	require.NoError(t, err)
	require.NoError(t, toml.Unmarshal(data, &trades))
	told, pieces := readSource(t)
	for _, station := range trades.Station {
		pieces[station.Name] = true
	}
	require.NotEmpty(t, told)
	for line, at := range told {
		// A line whose variable part is one of a few phrases is listed once for each.
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(variable.ReplaceAllString(line, "\x00")), "\x00", ".+") + "$")
		variants := slices.DeleteFunc(slices.Collect(maps.Keys(file.Line)), func(s string) bool { return !pattern.MatchString(s) })
		if _, listed := file.Line[line]; !listed && len(variants) < 2 {
			t.Errorf("%v: add to common/lines: %q = 0", at, line)
		}
	}
	users := map[int]string{}
	for line, cliloc := range file.Line {
		if slices.ContainsFunc(variable.Split(line, -1), func(s string) bool { return !madeOf(s, pieces) }) {
			t.Errorf("the source no longer has %q: remove it from common/lines", line)
		}
		require.False(t, cliloc != 0 && users[cliloc] != "", "%q and %q have the same cliloc", line, users[cliloc])
		users[cliloc] = line
	}
}
