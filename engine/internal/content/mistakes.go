package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
)

// The limits of content.
const (
	maxFileSize   = 4 << 20
	maxFolderSize = 32 << 20
	maxFiles      = 2000 // and folders, of any sort
	maxFolders    = 8    // within each other
	maxDepth      = 16   // of tables and lists within each other
	maxRecords    = 50_000
	maxExtends    = 32       // records that each extend, or name, the next
	maxList       = 1000     // entries of one list or table
	maxText       = 500      // bytes
	maxStatement  = 32 << 10 // bytes of one key with its value
	maxMistakes   = 200
)

type mistake struct {
	file  string
	line  int32
	text  string
	cause error // for errors.Is
}

func (m mistake) Unwrap() error { return m.cause }

func (m mistake) Error() string {
	if m.line == 0 {
		return m.file + ": " + m.text
	}
	return fmt.Sprintf("%s:%d: %s", m.file, m.line, m.text)
}

// mistakes are gathered so that all can be told at once.
type mistakes struct {
	list  []mistake
	count int // with repeats
}

func (m *mistakes) full() bool { return len(m.list) >= maxMistakes }

func (m *mistakes) addf(at *node, format string, args ...any) {
	m.add(*at.file, at.line, format, args...)
}

func (m *mistakes) add(file string, line int32, format string, args ...any) {
	if m.count++; m.full() {
		return
	}
	err := fmt.Errorf(format, args...)
	next := mistake{file, line, err.Error(), err}
	if !slices.ContainsFunc(m.list, func(old mistake) bool { return old.text == next.text && old.line == line && old.file == file }) {
		m.list = append(m.list, next)
	}
}

func (m *mistakes) join(others *mistakes) {
	for _, one := range others.list {
		m.add(one.file, one.line, "%w", one.cause)
	}
}

// err has a line for each, in the order of the files.
func (m *mistakes) err() error {
	slices.SortStableFunc(m.list, func(a, b mistake) int { return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line)) })
	var all []error
	for _, one := range m.list {
		all = append(all, one)
	}
	if m.full() {
		all = append(all, fmt.Errorf("there may be more mistakes than these %d", maxMistakes))
	}
	return errors.Join(all...)
}

// hint returns text to end a mistake with: a name that is near, or that ends so, or else all the names if they are few.
func hint(typed string, known []string) string {
	const few = 12
	name, near := suggest.Nearest(typed, known)
	ending := "." + fold(typed[strings.LastIndex(typed, ".")+1:])
	i := slices.IndexFunc(known, func(k string) bool { return strings.HasSuffix(k, ending) })
	switch {
	case i >= 0 && (!near || !strings.Contains(typed, ".")):
		return fmt.Sprintf("; did you mean %q?", known[i])
	case near:
		return fmt.Sprintf("; did you mean %q?", name)
	case len(known) == 0:
		return ""
	case len(known) <= few:
		return "; choose from " + strings.Join(known, ", ")
	}
	return fmt.Sprintf("; the nearest is %q", name)
}
