package cli

import (
	"context"
	"os"

	"golang.org/x/term"
)

// isTerminal takes a reader or a writer.
func isTerminal[S any](stream S) bool {
	f, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// interruptible returns what read does, unless ctx ends first. The read is then
// abandoned, since the program is about to exit.
func interruptible(ctx context.Context, read func() (string, error)) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
