package transport

import (
	"errors"
	"strconv"
)

// Reasons for which the transport closes a connection. Test with [errors.Is].
var (
	// ErrHandshake means that the connection did not open with a login or a poll.
	ErrHandshake = errors.New("not a login or game connection")
	// ErrEncryption means that [Config.Encryption] forbids the client.
	ErrEncryption = errors.New("the encryption mode forbids this client")
	// ErrPacketLength means that a packet was shorter than its own header or
	// longer than [Config.MaxPacket].
	ErrPacketLength = errors.New("impossible packet length")
	// ErrOutputFull means that output passed [Config.MaxOutput], and was dropped.
	ErrOutputFull = errors.New("the client is not reading its output")
	// ErrServerClosed means that [Server.Close] was called.
	ErrServerClosed = errors.New("server closed")
)

// ErrBackend means that [Config.Backend] demands what this system does not allow.
var ErrBackend = errors.New("the io_uring back end is not available")

// An Event is something that happened to a connection. Each has one Opened, any
// number of Received, and one Closed, in that order.
type Event struct {
	Kind Kind
	Conn *Conn
	// Frame is the whole packet of a Received event, in the clear. The handler
	// may change its bytes but not keep them.
	Frame []byte
	// Err is the reason for a Closed event: what was passed to [Conn.Close], one
	// of this package's errors, io.EOF if the client hung up, or a network error.
	Err error
}

// A Kind says what an [Event] reports.
type Kind uint8

// The kinds of event.
const (
	Opened   Kind = iota // accepted, with its role still unknown
	Received             // a packet arrived
	Closed               // closed by either end
)

// String returns "opened", "received" or "closed".
func (k Kind) String() string { return enumName(k, "opened", "received", "closed") }

// enumName returns names[value], or the number if it has no name.
func enumName[E ~uint8](value E, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}
