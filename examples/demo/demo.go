// Package demo lets an Example use package shardtest, which needs a test.
package demo

import (
	"fmt"
	"os"
	"slices"
	"testing"
)

// T stands in for a *testing.T. It has the methods that package shardtest calls, and any other panics.
// An error is printed, so that the Example's output no longer matches.
type T struct {
	testing.TB
	cleanups []func()
	failed   bool
}

// Done does what the end of a test does.
func (t *T) Done() {
	for _, fn := range slices.Backward(t.cleanups) {
		fn()
	}
}

// Cleanup has Done call fn.
func (t *T) Cleanup(fn func()) { t.cleanups = append(t.cleanups, fn) }

// TempDir makes a folder, which Done removes.
func (t *T) TempDir() string {
	dir, err := os.MkdirTemp("", "demo")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// Helper does nothing.
func (*T) Helper() {}

// Failed reports whether there has been an error.
func (t *T) Failed() bool { return t.failed }

// Logf prints a line.
func (*T) Logf(format string, args ...any) { fmt.Printf(format+"\n", args...) }

// Errorf prints an error.
func (t *T) Errorf(format string, args ...any) {
	t.failed = true
	t.Logf(format, args...)
}

// Fatal panics.
func (t *T) Fatal(args ...any) {
	t.failed = true
	panic(fmt.Sprint(args...))
}

// Fatalf panics.
func (t *T) Fatalf(format string, args ...any) { t.Fatal(fmt.Sprintf(format, args...)) }
