//go:build unix

package cli

import (
	"os"
	"syscall"
)

// replacer returns a function that starts the program's file anew in this process,
// so that a restart takes up a new build. That returns only if it fails.
func replacer() func() error {
	path, err := os.Executable() // now, as the file may be moved aside later
	return func() error {
		if err != nil {
			return err
		}
		return syscall.Exec(path, os.Args, os.Environ())
	}
}
