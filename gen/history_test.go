package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var historySeed = flag.Uint64("seed", 1, "of TestRandomHistories")

// A checkout is one branch of a project with many saved types.
type checkout struct {
	subjects map[string]subject
	schemas  map[string]string // the files, by name
	saves    []string          // those that the branch has made, oldest first
	changes  map[string]change // the last that was accepted, by type
}

type project struct {
	module
	author *author
	names  []string
	values map[string]map[string]map[string]string // by save, type and field
	lost   map[[2]string]bool                      // by save and type: the type has not followed that branch
	tally  map[string]int
}

// Many types each have a history of their own, and advance in step so that one
// build serves them all. After every step the program loads every earlier save.
func TestRandomHistories(t *testing.T) {
	p := &project{
		module: newModule(t), author: &author{Rand: rand.New(rand.NewPCG(*historySeed, 0))},
		values: map[string]map[string]map[string]string{}, lost: map[[2]string]bool{}, tally: map[string]int{},
	}
	p.extract("history.txtar", "")
	main := checkout{subjects: map[string]subject{}}
	for i := range 60 {
		name := fmt.Sprint("h", i)
		p.names, main.subjects[name] = append(p.names, name), p.author.subject(name, i%3 > 0)
	}
	require.Empty(t, p.try(&main))
	p.run(&main)
	for range 2 {
		main = p.step(p.step(main, nil), nil)
		ours := p.step(main, nil)
		main = p.merge(main, ours, p.step(main, ours.changes))
	}
	p.step(main, nil)

	t.Log(p.tally)
	for _, kind := range []string{"add", "drop", "rename", "reuse", "swap", "widen", "retype", "default", "insert", "relabel", "merge", "refused step"} {
		assert.Positive(t, p.tally[kind], kind)
	}
	assert.Greater(t, p.tally["merge"], 4*p.tally["refused merge"])
}

// step changes each type, and takes back what the generator refuses.
func (p *project) step(from checkout, otherBranch map[string]change) checkout {
	to := checkout{subjects: map[string]subject{}, schemas: from.schemas, saves: from.saves, changes: map[string]change{}}
	for _, name := range p.names {
		s := from.subjects[name].clone()
		s.settle(p.author.Rand)
		c := p.author.change(&s, otherBranch[name].touches)
		c.apply(&s)
		to.subjects[name], to.changes[name] = s, c
	}
	for name, why := range p.try(&to) {
		require.True(p.t, to.changes[name].careless || to.changes[name].doubtful, "%s was refused after a sound %s:\n%s", name, to.changes[name].kind, why)
		p.tally["refused step"]++
		to.subjects[name] = from.subjects[name]
		delete(to.changes, name)
	}
	for _, c := range to.changes {
		p.tally[c.kind]++
	}
	require.Empty(p.t, p.try(&to))
	p.run(&to)
	return to
}

// merge unites two branches as the manual says: git merges the schema files,
// and where both have made a version, ours keeps the number.
func (p *project) merge(base, ours, theirs checkout) checkout {
	theirSave := theirs.saves[len(theirs.saves)-1]
	merged := checkout{subjects: map[string]subject{}, schemas: map[string]string{}, saves: append(slices.Clip(ours.saves), theirSave)}
	maps.Copy(merged.schemas, ours.schemas)
	for _, name := range p.names {
		s := ours.subjects[name].clone()
		c, changed := theirs.changes[name]
		if changed {
			c.apply(&s)
		}
		for i, m := range base.subjects[name].migrations {
			if edited := theirs.subjects[name].migrations[i]; edited != m {
				s.migrations[i] = edited
			}
		}
		if merged.subjects[name] = s; c.raises && ours.changes[name].raises {
			p.lost[[2]string{theirSave, name}] = true
			continue
		}
		for file, text := range theirs.schemas {
			if strings.HasPrefix(file, name+".") {
				merged.schemas[file] = p.mergeFile(base.schemas[file], ours.schemas[file], text)
			}
		}
	}
	keepOurs := func(name string) {
		maps.DeleteFunc(merged.schemas, func(file, _ string) bool { return strings.HasPrefix(file, name+".") })
		for file, text := range ours.schemas {
			if strings.HasPrefix(file, name+".") {
				merged.schemas[file] = text
			}
		}
	}
	for name, why := range p.try(&merged) {
		if !merged.subjects[name].part && strings.Contains(why, "keep the side") {
			keepOurs(name)
			p.lost[[2]string{theirSave, name + ".bare"}] = true
		}
	}
	refused := p.try(&merged)
	for name, why := range refused {
		p.t.Logf("%s with %s: %s", ours.changes[name].kind, theirs.changes[name].kind, why)
		keepOurs(name)
		merged.subjects[name], p.lost[[2]string{theirSave, name}] = ours.subjects[name], true
	}
	p.tally["refused merge"] += len(refused)
	p.tally["merge"] += len(p.names) - len(refused)
	require.Empty(p.t, p.try(&merged))
	p.run(&merged)
	return merged
}

func (p *project) mergeFile(base, ours, theirs string) string {
	switch {
	case ours == base:
		return theirs
	case theirs == base:
		return ours
	}
	for name, text := range map[string]string{"base": base, "ours": ours, "theirs": theirs} {
		p.write("merge/"+name, text)
	}
	git := exec.CommandContext(p.t.Context(), "git", "merge-file", "--stdout", "ours", "base", "theirs")
	git.Dir = p.path("merge")
	out, err := git.Output() // its status is the number of conflicts
	require.NotEmpty(p.t, out, err)
	return string(out)
}

// try checks out a branch and generates. It returns the complaints, by type.
func (p *project) try(c *checkout) map[string]string {
	require.NoError(p.t, os.RemoveAll(p.path("schemas")))
	require.NoError(p.t, os.RemoveAll(p.path("saved_gen.go")))
	for file, text := range c.schemas {
		p.write("schemas/"+file, text)
	}
	values := map[string]map[string]string{}
	for _, name := range p.names {
		s := c.subjects[name]
		var text string
		text, values[name] = s.source(p.author.Rand)
		p.write(name+".go", text)
	}
	p.values[""] = values
	refused := map[string]string{}
	for line := range strings.Lines(p.problems(false)) {
		name := regexp.MustCompile(`^(?:schemas/)?(h\d+)\.`).FindStringSubmatch(line)
		require.NotNil(p.t, name, line)
		refused[name[1]] += line
	}
	return refused
}

// run makes a save with what try has generated, and checks what every save loads as.
func (p *project) run(c *checkout) {
	save := fmt.Sprint("save", len(p.values))
	p.values[save], c.schemas = p.values[""], map[string]string{}
	files, err := filepath.Glob(p.path("schemas/*"))
	require.NoError(p.t, err)
	for _, file := range files {
		c.schemas[filepath.Base(file)] = p.read("schemas/" + filepath.Base(file))
	}
	require.Empty(p.t, p.problems(true), "a second run changes nothing")

	var loaded map[string]map[string]map[string]string
	out := p.runGo(slices.Concat([]string{"run", "-gcflags=-N -l", ".", save}, c.saves)...)
	require.NoError(p.t, json.Unmarshal([]byte(out), &loaded), out)
	c.saves = append(slices.Clip(c.saves), save)
	for _, save := range c.saves {
		for _, name := range p.names {
			s := c.subjects[name]
			p.compare(save, &s, loaded[save][name], p.lost[[2]string{save, name}])
			// A bare record says nothing of its branch, so only those of the side that was kept are promised.
			if !s.part && !p.lost[[2]string{save, name}] && !p.lost[[2]string{save, name + ".bare"}] {
				p.compare(save, &s, loaded[save][name+".bare"], false)
			}
		}
	}
}

func (p *project) compare(save string, s *subject, got map[string]string, mayRefuse bool) {
	if got == nil && mayRefuse {
		p.tally["refused load"]++
		return
	}
	history := func() string {
		files, _ := filepath.Glob(p.path("schemas/" + s.name + ".*"))
		text := p.read(s.name + ".go")
		for _, file := range files {
			text += p.read("schemas/" + filepath.Base(file))
		}
		return text
	}
	if got == nil {
		require.FailNow(p.t, "a save was refused", "%s of %s:\n%s", s.name, save, history())
	}
	for _, f := range s.fields {
		id := fmt.Sprint(f.id)
		want, saved := p.values[save][s.name][id]
		fresh := []string{"", "[]", "map[]"}
		for _, n := range f.defaults {
			fresh = append(fresh, fmt.Sprint(n))
		}
		// An enum starts at the constant that was first in some version.
		if saved && got[id] != want || !saved && f.typ != "E" && !slices.Contains(fresh, got[id]) {
			require.FailNow(p.t, "a value did not arrive", "%s of %s is %q, and was %q:\n%s", f.name, save, got[id], want, history())
		}
		p.tally["value"]++
	}
}
