package client

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/net/packet"
)

var (
	// ErrProtocol means that the server did something that a real client does
	// not survive.
	ErrProtocol = errors.New("the server broke the protocol")
	// ErrDisconnected means that the server hung up, or the network failed.
	ErrDisconnected = errors.New("disconnected")
	// ErrClosed means that the client was closed.
	ErrClosed = errors.New("client closed")
	// ErrStepRefused means that the server put the player back, or elsewhere,
	// before it had accepted a step.
	ErrStepRefused = errors.New("step refused")
)

func violation(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrProtocol, fmt.Errorf(format, args...))
}

// A LoginError is a refusal of an account. It ends the connection.
type LoginError struct{ Reason packet.LoginRefusal }

func (e *LoginError) Error() string { return "login refused: " + e.Reason.String() }

// A NoticeError is a notice that came in place of the answer to a login, or to
// creating or playing a character.
type NoticeError struct{ Notice packet.Notice }

func (e *NoticeError) Error() string { return "refused: " + e.Notice.String() }

// A DeleteError is a refusal to delete a character.
type DeleteError struct{ Reason packet.DeleteRefusal }

func (e *DeleteError) Error() string { return "deletion refused: " + e.Reason.String() }
