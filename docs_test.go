package uokit_test

import (
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r", "")
}

// pages returns the text of each Markdown file, by its path.
func pages(t *testing.T) map[string]string {
	found := map[string]string{}
	require.NoError(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Ext(path) == ".md" {
			found[filepath.ToSlash(path)] = read(t, path)
		}
		return err
	}))
	return found
}

// words returns code with its indentation, alignment and blank lines taken out.
func words(code string) string {
	lines := "\n"
	for line := range strings.Lines(code) {
		if fields := strings.Fields(line); len(fields) > 0 {
			lines += strings.Join(fields, " ") + "\n"
		}
	}
	return lines
}

// looseCode lists the faults of a page's Go blocks. Each must follow one of these:
//
//	<!-- from FILE -->       and be consecutive lines of FILE
//	<!-- from FILE NAME -->  and be all that FILE has between "// docs:begin NAME" and "// docs:end"
//
// A block that names no language counts as Go if it parses as Go.
func looseCode(page string, source func(file string) (text string, compiled bool)) (faults []string) {
	block := regexp.MustCompile("(?ms)(?:<!-- from (\\S+)(?: (\\S+))? -->\\s*)?^[ \t]*(?:```|~~~) *(\\w*)[^\n]*\n(.*?)^[ \t]*(?:```|~~~)")
	for _, m := range block.FindAllStringSubmatch(page, -1) {
		file, name, language, code := m[1], m[2], strings.ToLower(m[3]), m[4]
		_, err := format.Source([]byte(code))
		if isGo := language == "go" || language == "golang" || language == "" && err == nil; !isGo {
			continue
		}
		shown := words(code)
		text, compiled := source(file)
		_, marked, _ := strings.Cut(text, "// docs:begin "+name+"\n")
		marked, _, _ = strings.Cut(marked, "// docs:end")
		var fault string
		switch {
		case file == "":
			fault = "has no <!-- from FILE --> above it"
		case !compiled:
			fault = "is from " + file + ", which the tests do not compile"
		case name == "" && !strings.Contains(words(text), shown), name != "" && words(marked) != shown:
			fault = "is not what " + file + " has"
		case strings.Count(code, "\n") >= 30:
			fault = "has 30 lines or more"
		default:
			continue
		}
		first, _, _ := strings.Cut(shown[1:], "\n")
		faults = append(faults, fmt.Sprintf("the block that begins %q %s", first, fault))
	}
	return faults
}

func TestTheManualsCodeIsCompiled(t *testing.T) {
	var files []string
	for _, p := range listPackages(t) {
		files = slices.Concat(files, p.sources, p.tests)
	}
	for path, page := range pages(t) {
		assert.Empty(t, looseCode(page, func(file string) (string, bool) {
			if !slices.Contains(files, file) {
				return "", false
			}
			return read(t, file), true
		}), path)
	}
}

func TestTheTutorialLeavesOutNoLine(t *testing.T) {
	page := read(t, "docs/tutorial.md")
	for _, file := range []string{"examples/flask/flask.go", "examples/flask/flask_test.go"} {
		var typed strings.Builder
		for _, m := range regexp.MustCompile("(?s)<!-- from "+file+" -->\n```go\n(.*?)```").FindAllStringSubmatch(page, -1) {
			typed.WriteString(m[1])
		}
		assert.Equal(t, words(read(t, file)), words(typed.String()))
	}
}

func TestLooseCodeIsFound(t *testing.T) {
	long := strings.Repeat("e()\n", 30)
	source := func(file string) (string, bool) {
		return "a()\n// docs:begin two\n\tb()\n\n\tc()\n// docs:end\n// d()\n" + long, file == "x.go"
	}
	for page, faults := range map[string]int{
		"<!-- from x.go -->\n```go\nb()\nc()\n```":             0,
		"<!-- from x.go two -->\n```go\nb()\nc()\n```":         0,
		"```sh\ngo test\n```":                                  0,
		"<!-- from x.go two -->\n```go\nb()\n```":              1,
		"<!-- from x.go tw -->\n```go\nb()\nc()\n```":          1,
		"<!-- from x.go -->\n```go\na()\nc()\n```":             1,
		"<!-- from x.go -->\n```go\nd()\n```":                  1,
		"<!-- from y.go -->\n```go\na()\n```":                  1,
		"<!-- from x.go -->\n```go\n" + long + "```":           1,
		"<!-- from x.go -->\nProse.\n```go\na()\n```":          1,
		"```go\na()\n```":                                      1,
		"```Golang\na()\n```":                                  1,
		"~~~ go\na()\n~~~":                                     1,
		"- A list:\n  ```go\n  a()\n  ```":                     1,
		"```\nx := a()\n```":                                   1,
		"```\nerror: no such file\n```":                        0,
		"```sh\nls\n```\na()\n```sh\nls\n```":                  0,
		"<!-- from x.go -->\n```go\na()\n```\n```go\na()\n```": 1,
	} {
		assert.Len(t, looseCode(page, source), faults, page)
	}
}

// anchors returns the names that GitHub gives a page's headings.
func anchors(page string) (names []string) {
	for _, m := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(page, -1) {
		kept := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(m[1]), "")
		names = append(names, strings.ReplaceAll(kept, " ", "-"))
	}
	return names
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	all := pages(t)
	for path, page := range all {
		for _, m := range regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`).FindAllStringSubmatch(page, -1) {
			target := path
			if m[1] != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(path), m[1]))
			}
			_, err := os.Stat(target)
			if assert.NoError(t, err, path) && m[2] != "" {
				assert.Contains(t, anchors(all[target]), m[2], "%s links to %s", path, target)
			}
		}
	}
}
