package world

import "errors"

// The reasons for which a verb or a move fails. Nothing has changed when one is
// returned, except that a failed drop or equip bounces the held item.
var (
	ErrGone        = errors.New("that is deleted or not in the world")
	ErrUnseen      = errors.New("that cannot be seen")
	ErrOutOfSight  = errors.New("something is in the way of that")
	ErrTooFar      = errors.New("that is too far away")
	ErrNotYours    = errors.New("that belongs to someone else")
	ErrImmovable   = errors.New("that cannot be moved")
	ErrHandsFull   = errors.New("an item is held already")
	ErrHandsEmpty  = errors.New("no item is held")
	ErrInterrupted = errors.New("a hook changed what the action was about")
	ErrBlocked     = errors.New("the way is blocked")
	ErrBadPlace    = errors.New("that cannot go there")
	ErrLayerTaken  = errors.New("something is worn there already")
	ErrFull        = errors.New("the container cannot hold more items")
	ErrTooHeavy    = errors.New("the container cannot hold more weight")
	ErrBadAmount   = errors.New("the item cannot have that amount")
	ErrUnknownKind = errors.New("no plugin registers the kind")
)

// ErrNoRoom says that an item fits in neither a character's backpack nor its bank box. It is also an [ErrFull].
var ErrNoRoom error = noRoomError{}

type noRoomError struct{}

func (noRoomError) Error() string { return "there is no room in the backpack or the bank box" }
func (noRoomError) Unwrap() error { return ErrFull }

// A DeniedError says that a hook stopped an action.
type DeniedError struct {
	Reason string // for the player; may be empty
}

// Denied returns a [*DeniedError], for an action of a plugin's own. [Mobile.Explain] tells the player its reason.
func Denied(reason string) error { return &DeniedError{Reason: reason} }

func (e *DeniedError) Error() string {
	if e.Reason == "" {
		return "denied by a hook"
	}
	return "denied: " + e.Reason
}

// Explain tells the player why an action failed, where that is not plain to see.
// It says nothing for nil, or for an error that is not this package's.
func (m *Mobile) Explain(err error) {
	if err == nil {
		return
	}
	if denial, ok := errors.AsType[*DeniedError](err); ok {
		if denial.Reason != "" {
			m.Tell(denial.Reason)
		}
		return
	}
	switch {
	case errors.Is(err, ErrTooFar):
		m.Tell("That is too far away.")
	case errors.Is(err, ErrOutOfSight):
		m.Tell("You cannot see that.")
	case errors.Is(err, ErrNotYours):
		m.Tell("That is not accessible.")
	case errors.Is(err, ErrLayerTaken):
		m.Tell("You are wearing something there already.")
	case errors.Is(err, ErrNoRoom):
		m.Tell("There is no room in your backpack or your bank box.")
	case errors.Is(err, ErrFull):
		m.Tell("That container cannot hold more items.")
	case errors.Is(err, ErrTooHeavy):
		m.Tell("That container cannot hold more weight.")
	case errors.Is(err, ErrLapsed):
		m.Tell("You can no longer do that.")
	case errors.Is(err, ErrBadAnswer):
		m.Tell("You cannot choose that.")
	}
}
