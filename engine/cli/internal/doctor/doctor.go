// Package doctor looks for what would keep a shard from starting, or players from
// reaching it, and says how to mend it. It writes no file and connects to nothing.
package doctor

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// A Patient is the shard to examine.
type Patient struct {
	Config engine.Config
	// Configure makes a shard with the program's plugins, and returns its empty world.
	Configure func(engine.Config) (*engine.Shard, *world.World, error)
	Host      Host
}

type grade string

const (
	sound   grade = "ok"
	skipped grade = "skipped"
	warning grade = "warning"
	fault   grade = "FAULT"
)

type exam struct {
	Patient
	out   io.Writer
	topic string
	found map[grade]int

	set      *engine.Settings // nil if they cannot be read at all
	world    *world.World     // nil if the shard cannot be configured
	filesErr error            // why it cannot, if the client's files are to blame
	running  bool
}

// Examine writes each finding as it is made. It returns an error if any is a fault.
func Examine(ctx context.Context, p Patient, out io.Writer) error {
	e := &exam{Patient: p, out: out, found: map[grade]int{}}
	for _, step := range []struct {
		topic         string
		check         func(context.Context)
		needsSettings bool
	}{
		{"settings", e.checkSettings, false},
		{"client files", e.checkClientFiles, true},
		{"process", e.checkProcess, false},
		{"listen", e.checkListen, true},
		{"relay", e.checkRelay, true},
		{"file limit", e.checkFileLimit, false},
		{"disk", e.checkDisk, false},
		{"save", e.checkSave, false},
	} {
		if e.topic = step.topic; step.needsSettings && e.set == nil {
			e.note(skipped, "the settings cannot be read")
		} else {
			step.check(ctx)
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	faults, warnings := count(e.found[fault], "fault"), count(e.found[warning], "warning")
	if e.found[fault] > 0 {
		return fmt.Errorf("doctor found %s and %s", faults, warnings)
	}
	_, err := fmt.Fprintf(out, "\nNo faults, and %s.\n", warnings)
	return err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// note reports a finding. A closed output is no reason to stop.
func (e *exam) note(g grade, finding string) {
	const indent = "\n                       "
	e.found[g]++
	_, _ = fmt.Fprintf(e.out, "%-8s %-13s %s\n", g, e.topic, strings.ReplaceAll(finding, "\n", indent))
}

func (e *exam) warn(finding, mend string) { e.note(warning, finding+"\n-> "+mend) }
func (e *exam) fail(finding, mend string) { e.note(fault, finding+"\n-> "+mend) }
