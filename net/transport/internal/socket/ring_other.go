package socket

import (
	"errors"
	"net"
)

// Ring fails, as there is no io_uring back end for this system.
func Ring([]*net.TCPListener, Config) (Backend, error) { return nil, errors.ErrUnsupported }
