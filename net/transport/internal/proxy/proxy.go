// Package proxy parses the header of HAProxy's PROXY protocol, with which a proxy
// says whose connection it passes on.
package proxy

import (
	"bytes"
	"errors"
	"net/netip"
)

// MaxSize is the size of the longest header that is accepted. The specification
// expects 536 bytes to be enough, but lets version 2 claim 64 KiB.
const MaxSize = 4096

// A Header holds the ends of the client's connection. They are zero if the proxy
// speaks for itself, or for a client that is not on TCP.
type Header struct {
	Source, Destination netip.AddrPort
	Size                int // in bytes
}

// Parse reads the header, of version 1 or 2, at the start of b. It returns the
// zero Header if it needs more bytes, which it never does beyond [MaxSize]. More
// bytes change no other result.
func Parse(b []byte) (Header, error) {
	switch {
	case mayBegin(b, textSignature):
		return parseText(b)
	case mayBegin(b, binarySignature):
		return parseBinary(b)
	}
	return Header{}, errors.New("no PROXY header")
}

// mayBegin reports whether b and the signature agree as far as both go.
func mayBegin(b []byte, signature string) bool {
	n := min(len(b), len(signature))
	return bytes.Equal(b[:n], []byte(signature[:n]))
}
