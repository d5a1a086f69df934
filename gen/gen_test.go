package main

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gen/internal/generate"
)

var update = flag.Bool("update", false, "rewrite the expected messages in testdata")

const tool = "github.com/uokit/uokit/gen"

// The committed output of the packages that test generated code is the golden file.
func TestCommittedOutputIsCurrent(t *testing.T) {
	t.Parallel()
	assert.NoError(t, generate.Run("..", []string{"./gen/internal/plaintest", "./engine/internal/parttest"}, true))
}

// A region's areas are of package image, which only package world imports.
func TestASavedTypeMayReachAPackageThatItsOwnDoesNotImport(t *testing.T) {
	t.Parallel()
	assert.NoError(t, generate.Run("..", []string{"./engine/plugins/regions"}, true))
}

// Each archive holds packages with mistakes, and then what is said of them.
func TestMessages(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"syntax", "markers", "builds", "output", "history", "merges", "names"} {
		t.Run(name, func(t *testing.T) {
			m, file := newModule(t), "errors_"+name+".txtar"
			m.extract(file, "")
			got := m.problems(false)
			m.expect(file, "messages", got)
			assert.NoFileExists(t, m.path("fine/saved_gen.go"), "nothing is written while there is a problem")
		})
	}
}

// Each step's program prints every save so far as it loads it, and adds its own.
func TestThreeVersions(t *testing.T) {
	m := newModule(t)
	m.extract("versions.txtar", "all/")
	for _, step := range []string{"v1", "v1-grown", "v2", "v3"} {
		m.extract("versions.txtar", step+"/")
		m.generate()
		assert.Equal(t, m.read("output"), m.runGo("run", "."), step)
	}
	assert.Empty(t, m.problems(true))
	schemas, err := filepath.Glob(m.path("schemas/*"))
	require.NoError(t, err)
	assert.Equal(t, []string{m.path("schemas/pet.animal.v1.json"), m.path("schemas/pet.animal.v2.json"), m.path("schemas/pet.animal.v3.json")}, schemas)

	// The oldest version is retired by deleting its schema and its migration.
	require.NoError(t, os.Remove(schemas[0]))
	m.extract("versions.txtar", "retired/")
	m.generate()
	assert.Equal(t, m.read("output"), m.runGo("run", "."))
}

func TestFromAnAuthorsModule(t *testing.T) {
	m := newModule(t)
	m.extract("author.txtar", "")
	m.runGo("generate", "./lantern")
	m.runGo("test", "-vet=off", "./lantern")

	vettool := "-vettool=" + strings.TrimSpace(m.runGo("tool", "-n", tool))
	out, err := m.tryGo("vet", vettool, "./lantern")
	assert.Error(t, err)
	assert.Regexp(t, `lantern.go:\d+:\d+: f.charges is saved`, out)
	assert.Equal(t, 1, strings.Count(out, "is saved"), out)

	m.edit("lantern/lantern.go", "access=gm", "access=seer")
	out, err = m.tryGo("build", "./lantern")
	assert.Error(t, err, "stale output must not compile")
	assert.Contains(t, out, "saved_gen.go")
	out, err = m.tryGo("tool", tool, "-check", "./lantern")
	assert.Error(t, err)
	assert.Contains(t, out, "saved_gen.go:1: the file is out of date; run go generate")
}

func TestFiles(t *testing.T) {
	m := newModule(t)
	const schema = "schemas/note.v1.json"
	m.write("note.go", "package note\n\n//uokit:saved note v1\ntype note struct{ text string }\n")
	assert.Equal(t, "saved_gen.go:1: the file is missing; run go generate\n"+schema+":1: the file is missing; run go generate\n", m.problems(true))
	assert.NoFileExists(t, m.path("saved_gen.go"))
	m.generate()
	code := m.read("saved_gen.go")
	assert.NotContains(t, code, "engine")

	for _, name := range []string{"note.go", "saved_gen.go", schema} {
		m.write(name, "\uFEFF"+strings.ReplaceAll(m.read(name), "\n", "\r\n"))
	}
	assert.Empty(t, m.problems(true), "as checked out on Windows")

	m.write("saved_gen.go", strings.Replace(code, "import (", "<<<<<<< ours\nimport (\n\"gone/away\"", 1))
	m.generate()
	assert.Equal(t, code, m.read("saved_gen.go"), "old output is ignored")

	m.write("note.go", "package note\n")
	assert.Contains(t, m.problems(false), schema+":1: no type here is marked note any more")
	require.NoError(t, os.Remove(m.path(schema)))
	assert.Equal(t, "saved_gen.go:1: the file is no longer needed; run go generate\n", m.problems(true))
	m.generate()
	assert.NoFileExists(t, m.path("saved_gen.go"))

	assert.Error(t, generate.Run(m.dir, []string{"./absent"}, false))
}
