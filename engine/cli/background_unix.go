//go:build unix

package cli

import (
	"io"
	"os/signal"
	"syscall"
)

// readyToRead has a read fail, and not freeze the shard, if that is a background job of its terminal.
func readyToRead(in io.Reader) {
	if isTerminal(in) {
		signal.Ignore(syscall.SIGTTIN)
	}
}
