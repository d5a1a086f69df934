// Package settings fills typed structs from a TOML file, the environment and
// key=value overrides, and says where a bad value came from.
package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/uokit/uokit/engine/internal/tomltext"
	"github.com/uokit/uokit/textfile"
)

// MaxFileSize is the size of the largest settings file, in bytes.
const MaxFileSize = 1 << 20

// An entry is one key as some source gives it.
type entry struct {
	key    string // normalised
	origin string // such as shard.toml:12
	texts  []string
	list   bool // the file gave an array
	loose  bool // a list may be written with commas
	fault  error
	used   bool
}

func normalise(key string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(key)), "-", "_")
}

// ReadFile adds the settings of a TOML file, which may be in UTF-8 or, with a
// byte order mark, UTF-16. The name is for errors.
func (s *Set) ReadFile(name string, r io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > MaxFileSize {
		return fmt.Errorf("%s: it is larger than %d bytes", name, MaxFileSize)
	}
	data = textfile.Decode(data)
	if line, err := tomltext.CheckEncoding(data); err != nil {
		return fmt.Errorf("%s:%d: %w", name, line, err)
	}
	syntax := checkSyntax(name, data)
	// The walk stops at a syntax error, and has better words for what comes before it.
	return cmp.Or(s.walk(name, data), syntax)
}

// checkSyntax finds what TOML forbids. It mends True and FALSE in place, since
// letter case matters nowhere else.
func checkSyntax(name string, data []byte) error {
	const mostMended = 200
	for mended := 0; ; mended++ {
		var whole map[string]any
		err := toml.Unmarshal(data, &whole)
		bad, located := errors.AsType[*toml.DecodeError](err)
		switch {
		case err == nil:
			return nil
		case !located:
			return fmt.Errorf("%s: %w", name, err)
		}
		line, column := bad.Position()
		lines := bytes.Split(data, []byte("\n"))
		text := lines[min(max(line, 1), len(lines))-1]
		if mended == mostMended || !tomltext.LowerBool(text[min(max(column, 1)-1, len(text)):]) {
			return fmt.Errorf("%s:%d: %w%s", name, line, err, tomltext.SyntaxHint(string(text)))
		}
	}
}

// walk adds the keys of a document, up to a statement that makes no sense.
func (s *Set) walk(name string, data []byte) error {
	var section []string
	seen := map[string]string{}
	for line, statement := range statements(string(data)) {
		var tree map[string]any
		if toml.Unmarshal([]byte(statement), &tree) != nil {
			break // checkSyntax has the error
		}
		origin := fmt.Sprintf("%s:%d", name, line)
		switch statement = strings.TrimSpace(statement); {
		case strings.HasPrefix(statement, "[["):
			return fmt.Errorf("%s: write the section as [%s], with single brackets", origin, strings.Join(headerOf(tree), "."))
		case strings.HasPrefix(statement, "["):
			section = headerOf(tree)
			continue
		}
		for _, e := range appendEntries(nil, section, tree) {
			if first, twice := seen[e.key]; twice {
				return fmt.Errorf("%s: %s is set already, at %s", origin, e.key, first)
			}
			e.origin, seen[e.key] = origin, origin
			s.file = append(s.file, e)
		}
	}
	return nil
}

// headerOf returns the parts of a section's name, given its header as decoded by itself.
func headerOf(tree map[string]any) (path []string) {
	for len(tree) > 0 {
		part := slices.Collect(maps.Keys(tree))[0]
		path = append(path, normalise(part))
		tree, _ = tree[part].(map[string]any)
	}
	return path
}

// appendEntries appends an entry for each key in a decoded value, which is at a path.
func appendEntries(entries []*entry, path []string, value any) []*entry {
	if table, ok := value.(map[string]any); ok {
		for _, part := range slices.Sorted(maps.Keys(table)) {
			entries = appendEntries(entries, append(path, normalise(part)), table[part])
		}
		return entries
	}
	values, isList := value.([]any)
	if !isList {
		values = []any{value}
	}
	e := &entry{key: strings.Join(path, "."), list: isList}
	for _, v := range values {
		text, ok := v.(string)
		if !ok {
			e.fault = errors.New("a list cannot hold lists or tables")
		}
		e.texts = append(e.texts, text)
	}
	return append(entries, e)
}

// envPrefix begins the name of every variable that is a setting.
const envPrefix = "UOKIT_"

func envName(key string) string {
	return envPrefix + strings.ToUpper(strings.ReplaceAll(key, ".", "_"))
}

// ReadEnv adds the settings among variables in the form of os.Environ.
func (s *Set) ReadEnv(variables []string) {
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		if key := strings.ToUpper(name); strings.HasPrefix(key, envPrefix) {
			s.env = append(s.env, &entry{key: key, origin: "environment variable " + name, texts: []string{value}, loose: true})
		}
	}
}

// ReadOverrides adds settings in the form key=value. A later one wins.
func (s *Set) ReadOverrides(overrides []string) error {
	for _, override := range overrides {
		key, value, ok := strings.Cut(override, "=")
		if !ok {
			return fmt.Errorf("--set %.80q: write it as key=value", override)
		}
		key = normalise(key)
		s.overrides = append(s.overrides, &entry{key: key, origin: "--set " + key, texts: []string{value}, loose: true})
	}
	return nil
}
