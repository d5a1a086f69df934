//go:build !linux

package socket

import (
	"errors"
	"net"
)

// Ring fails, as only Linux has io_uring.
func Ring([]*net.TCPListener, int, Config) (Backend, error) {
	return nil, errors.New("only Linux has io_uring")
}
