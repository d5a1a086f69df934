//go:build !unix && !windows

package clientfiles

import (
	"io"
	"os"
)

// mapFile reads the whole file, on systems that cannot map one.
func mapFile(f *os.File, size int) ([]byte, error) {
	data := make([]byte, size)
	_, err := io.ReadFull(f, data)
	return data, err
}

func unmapFile([]byte) error { return nil }
