//go:build linux || darwin || freebsd

package store

import "golang.org/x/sys/unix"

func freeSpace(dir string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return uint64(max(disk.Bavail, 0)) * uint64(disk.Bsize), err //nolint:unconvert // the types differ between systems
}
