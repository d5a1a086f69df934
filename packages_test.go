package uokit_test

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A listed is one of the module's packages. Its paths start at the module's root.
type listed struct {
	dir, name      string
	sources, tests []string
}

func (p listed) public() bool {
	return p.name != "main" && len(p.sources) > 0 && !slices.Contains(strings.Split(p.dir, "/"), "internal")
}

func listPackages(t *testing.T) (all []listed) {
	const format = `{{.ImportPath}}/;{{.Name}};{{join .GoFiles " "}};{{join .TestGoFiles " "}} {{join .XTestGoFiles " "}}`
	out, err := exec.Command("go", "list", "-f", format, "./...").Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(line, ";")
		dir := path.Clean(strings.TrimPrefix(fields[0], module))
		paths := func(names string) (list []string) {
			for name := range strings.FieldsSeq(names) {
				list = append(list, path.Join(dir, name))
			}
			return list
		}
		all = append(all, listed{dir, fields[1], paths(fields[2]), paths(fields[3])})
	}
	return all
}

func parse(t *testing.T, paths []string, mode parser.Mode) (files []*ast.File) {
	positions := token.NewFileSet()
	for _, p := range paths {
		f, err := parser.ParseFile(positions, p, nil, mode|parser.ParseComments)
		require.NoError(t, err)
		files = append(files, f)
	}
	return files
}

func TestEachPublicPackageOpensWithItsJobAndHasAnExample(t *testing.T) {
	// An Example that prints only a nil error shows nothing at work.
	shows := func(e *doc.Example) bool { return strings.TrimSpace(strings.ReplaceAll(e.Output, "<nil>", "")) != "" }
	public := slices.DeleteFunc(listPackages(t), func(p listed) bool { return !p.public() })
	require.NotEmpty(t, public)
	for _, p := range public {
		var comments []string
		for _, f := range parse(t, p.sources, parser.PackageClauseOnly) {
			if f.Doc != nil {
				comments = append(comments, f.Doc.Text())
			}
		}
		if assert.Len(t, comments, 1, "%s needs one package comment", p.dir) {
			assert.Regexp(t, `^Package `+p.name+`(\s+\S+){3}`, comments[0], p.dir)
		}
		if within(p.dir, "examples/myshard") {
			continue // its files are copied into each new shard, and its test shows it at work
		}
		assert.True(t, slices.ContainsFunc(doc.Examples(parse(t, p.tests, 0)...), shows), "%s needs an Example with an Output", p.dir)
	}
}
