package settings

import (
	"fmt"
	"slices"
	"strings"
)

// A Question asks for one setting when a shard is first set up.
type Question struct {
	Key, Prompt string
}

// Ask adds a question about a setting that has been declared.
func (s *Set) Ask(name, prompt string) error {
	if s.find(name) == nil {
		return fmt.Errorf("a question asks for the setting %s, which has not been declared", name)
	}
	s.questions = append(s.questions, Question{normalise(name), prompt})
	return nil
}

// Questions returns the questions in the order that they were added.
func (s *Set) Questions() []Question { return s.questions }

// Overridden reports whether an override gives a setting.
func (s *Set) Overridden(name string) bool {
	return slices.ContainsFunc(s.overrides, func(e *entry) bool { return e.key == name })
}

// Shown returns a declared setting's value as a person would type it.
func (s *Set) Shown(name string) string {
	final := s.find(name).final
	if strings.HasPrefix(final, "[") {
		final = final[1 : len(final)-1]
	}
	return strings.NewReplacer(`"`, "", `\\`, `\`).Replace(final)
}
