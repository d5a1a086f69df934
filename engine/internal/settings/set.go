package settings

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
	"github.com/uokit/uokit/engine/internal/tomltext"
)

// A Set holds the sources of one shard's settings, and the keys that have been
// declared. Overrides win over the environment, and that over the file.
type Set struct {
	file, env, overrides []*entry
	keys                 []key
	questions            []Question
	ignored              []*entry // of the file, for sections that no one declares
}

// A key is one declared setting.
type key struct {
	name, section, help string
	initial, final      string // as TOML, before and after the sources
	origin              string // of its value, if any source gave one
}

// Fill declares a section, and overwrites each field of the struct at target
// that a source sets. A field's key is its name in snake case, or its setting
// tag; "-" leaves it out. The tags help, min and max describe and bound it.
func (s *Set) Fill(section string, target reflect.Value) error {
	if target.Kind() != reflect.Struct {
		return fmt.Errorf("settings %s: a %v is not a struct", section, target.Type())
	}
	var faults []error
	for field, value := range target.Fields() {
		name := field.Tag.Get("setting")
		if name == "" {
			name = tomltext.Snake(field.Name)
		}
		if !field.IsExported() || name == "-" {
			continue
		}
		if name = strings.TrimPrefix(normalise(section+"."+name), "."); isSection(value) {
			faults = append(faults, s.Fill(name, value))
		} else {
			faults = append(faults, s.fill(name, field.Tag, value))
		}
	}
	return errors.Join(faults...)
}

func (s *Set) fill(name string, tag reflect.StructTag, value reflect.Value) error {
	initial, err := format(value)
	if err != nil {
		return fmt.Errorf("setting %s: %w", name, err)
	}
	if s.find(name) != nil {
		return fmt.Errorf("setting %s: it is declared twice", name)
	}
	k := key{name: name, section: name[:max(strings.LastIndexByte(name, '.'), 0)], help: tag.Get("help"), initial: initial}
	var faults []error
	for _, e := range slices.Concat(s.file, s.env, s.overrides) {
		if e.key == name || e.key == envName(name) {
			e.used, k.origin = true, e.origin
			if err := assign(value, e); err != nil {
				faults = append(faults, fmt.Errorf("%s: %s: %w", e.origin, name, err))
			}
		}
	}
	k.final, _ = format(value) // its type has been formatted once
	s.keys = append(s.keys, k)
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	return s.Blame(name, bound(value, tag))
}

func (s *Set) find(name string) *key {
	if i := slices.IndexFunc(s.keys, func(k key) bool { return k.name == normalise(name) }); i >= 0 {
		return &s.keys[i]
	}
	return nil
}

// Blame adds to an error about a setting's value its key and its source. It returns nil for nil.
func (s *Set) Blame(name string, err error) error {
	if err == nil {
		return nil
	}
	if k := s.find(name); k != nil && k.origin != "" {
		return fmt.Errorf("%s: %s: %w", k.origin, name, err)
	}
	return fmt.Errorf("setting %s: %w", name, err)
}

// Ignore keeps [Set.Unknown] from reporting the keys of a section, and returns where they were set.
func (s *Set) Ignore(section string) (origins []string) {
	for _, e := range slices.Concat(s.file, s.env, s.overrides) {
		if !e.used && (strings.HasPrefix(e.key, section+".") || strings.HasPrefix(e.key, envName(section)+"_")) {
			e.used, origins = true, append(origins, e.origin)
			if slices.Contains(s.file, e) {
				s.ignored = append(s.ignored, e)
			}
		}
	}
	return origins
}

// Unknown returns an error for each key that a source gives and no one has declared.
func (s *Set) Unknown() error {
	var names, variables []string
	for _, k := range s.keys {
		names, variables = append(names, k.name), append(variables, envName(k.name))
	}
	var faults []error
	for _, e := range slices.Concat(s.file, s.overrides) {
		if !e.used {
			faults = append(faults, fmt.Errorf("%s: unknown setting %q; the nearest is %q", e.origin, e.key, nearest(e.key, names)))
		}
	}
	for _, e := range s.env {
		// Others set variables with the prefix too, as Kubernetes does for a service named uokit.
		meant, near := suggest.Nearest(e.key[len(envPrefix):], trimAll(variables, envPrefix))
		inSection := func(k key) bool { return strings.HasPrefix(e.key, envName(k.section)+"_") }
		if !e.used && (near || slices.ContainsFunc(s.keys, inSection)) {
			faults = append(faults, fmt.Errorf("%s: unknown setting; the nearest is %s", e.origin, envPrefix+meant))
		}
	}
	return errors.Join(faults...)
}

// nearest prefers the key that has the same last word, since the usual slip is the wrong section.
func nearest(typed string, names []string) string {
	if name, near := suggest.Nearest(typed, names); near {
		return name
	}
	last := func(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }
	if i := slices.IndexFunc(names, func(name string) bool { return last(name) == last(typed) }); i >= 0 {
		return names[i]
	}
	name, _ := suggest.Nearest(typed, names)
	return name
}

func trimAll(names []string, prefix string) (trimmed []string) {
	for _, name := range names {
		trimmed = append(trimmed, strings.TrimPrefix(name, prefix))
	}
	return trimmed
}
