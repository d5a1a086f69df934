//go:build unix

package doctor

import "golang.org/x/sys/unix"

const errInUse, errNotOurs, errForbidden = unix.EADDRINUSE, unix.EADDRNOTAVAIL, unix.EACCES

// fileLimit is the soft limit, which Go's runtime has raised to the hard one.
func fileLimit() (uint64, error) {
	var limit unix.Rlimit
	err := unix.Getrlimit(unix.RLIMIT_NOFILE, &limit)
	return uint64(limit.Cur), err //nolint:unconvert // it is signed on some systems
}

func writable(path string) error { return unix.Access(path, unix.R_OK|unix.W_OK) }
