package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestChangesKeepTheDataOrAreRefused(t *testing.T) {
	m := newModule(t)
	m.extract("changes.txtar", "all/")
	m.extract("changes.txtar", "first/")
	m.generate()
	m.runGo("run", ".")

	m.extract("changes.txtar", "careless/")
	m.expect("changes.txtar", "careless/messages", m.problems(false))

	m.extract("changes.txtar", "sound/")
	m.remove("schemas/forgotten.v1.json", "schemas/marshalled.v1.json")
	assert.Regexp(t, `^types.go:\d+: schemas/marshalled.v1.json is missing, and records made with it could be misread; .*\n$`, m.problems(false))
	m.remove("saved_gen.go")
	for range 2 { // the tags stay, and the save has been written anew
		m.generate()
		assert.Equal(t, m.read("output"), m.runGo("run", "."))
	}

	m.edit("types.go", "Tin metal = iota", "Lead metal = iota\nTin")
	out, err := m.tryGo("build", ".")
	assert.Error(t, err, "output that has other values for the constants must not compile")
	assert.Contains(t, out, "saved_gen.go")
}

func TestOldTagsDoNotTradeNamesAgain(t *testing.T) {
	m := newModule(t)
	const tagged, bare = "a int `save:\"was=b\"`; b int `save:\"was=a\"`", "a, b int"
	declare := func(fields string) { m.write("t.go", "package t\n\n//uokit:saved t v1\ntype t struct{"+fields+"}\n") }
	for _, fields := range []string{bare, tagged, tagged, bare} {
		declare(fields)
		m.generate()
	}
	assert.Contains(t, m.read("schemas/t.v1.json"), `{"number": 1, "name": "b", "aliases": ["a"], "id": "a", "type": "int"}`)
	declare(tagged)
	assert.Contains(t, m.problems(false), "a has traded names before")
}

func TestAMovedTypeTakesItsSchemaAlong(t *testing.T) {
	m := newModule(t)
	m.write("old/t.go", "package old\n\n//uokit:saved t v1\ntype T struct{ a, b int }\n")
	m.generate()
	m.write("old/t.go", "package old\n")
	m.write("now/t.go", "package now\n\n//uokit:saved t v1\ntype T struct{ b, a int }\n")
	out, err := m.tryGo("tool", tool, "./now")
	assert.Error(t, err)
	assert.Contains(t, out, "t has no schema file here, and old/schemas/t.v1.json has no type; move that file")

	require.NoError(t, os.Rename(m.path("old/schemas"), m.path("now/schemas")))
	m.generate()
	assert.Contains(t, m.read("now/schemas/t.v1.json"), `{"number": 1, "name": "a"`)
	assert.NoFileExists(t, m.path("old/saved_gen.go"))
}

func TestAConflictInASchemaIsResolved(t *testing.T) {
	m := newModule(t)
	m.write("t.go", `package t

import "github.com/uokit/uokit/engine/world"

//uokit:saved t v1
type T struct {
	world.ItemPart
	title, silver, gold int
}
`)
	m.write("schemas/t.v1.json", strings.ReplaceAll(`{"name": "t", "version": 1, "fields": [
<<<<<<< main
  {"number": 1, "name": "name", "type": "int"},
  {"number": 2, "name": "gold", "type": "int"}
||||||| base
  {"number": 1, "name": "name", "type": "int"}
=======
  {"number": 1, "name": "title", "aliases": ["name"], "id": "name", "type": "int"},
  {"number": 2, "name": "silver", "type": "int"}
>>>>>>> branch
]}
`, "\n", "\r\n"))
	assert.Contains(t, m.problems(true), "schemas/t.v1.json:1: the file is out of date")
	m.generate()
	assert.Equal(t, `{"name": "t", "version": 1, "fields": [
  {"number": 1, "name": "title", "aliases": ["name"], "id": "name", "type": "int"},
  {"number": 2, "name": "gold", "type": "int"},
  {"number": 3, "name": "silver", "type": "int"}
]}
`, m.read("schemas/t.v1.json"))
}

// The constants of a package that is imported only by way of another count too.
func TestAnEnumIsTheSameWhateverElseIsGenerated(t *testing.T) {
	m := newModule(t)
	m.write("metals/a.go", "package metals\n\ntype Metal int\n\nconst (\nIron Metal = iota\nGold\n)\n")
	m.write("ores/a.go", "package ores\n\nimport \"example.com/shard/metals\"\n\ntype Ore struct{ Metal metals.Metal }\n")
	m.write("mine/a.go", "package mine\n\nimport \"example.com/shard/ores\"\n\n//uokit:saved mine v1\ntype mine struct{ ore ores.Ore }\n")
	m.runGo("tool", tool, "./mine")
	assert.Contains(t, m.read("mine/schemas/mine.v1.json"), `{"name": "Gold", "value": 1}`)
	m.runGo("build", "./...")
}

func TestTypesMayHaveTheNamesOfVariables(t *testing.T) {
	m := newModule(t)
	m.extract("short_names.txtar", "")
	m.generate()
	m.runGo("build", "./...")
}
