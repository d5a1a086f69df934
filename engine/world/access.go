package world

import (
	"fmt"
	"strings"
)

// Access is an account's rank. A higher rank may do all that a lower one may.
type Access uint8

// The ranks. All above AccessPlayer are staff.
const (
	AccessPlayer Access = iota
	AccessCounselor
	AccessGameMaster
	AccessSeer
	AccessAdministrator
	AccessDeveloper
	AccessOwner
)

var accessNames = [...]string{"player", "counselor", "gamemaster", "seer", "administrator", "developer", "owner"}

// String returns the rank's name in lower case, such as "gamemaster".
func (a Access) String() string {
	if a > AccessOwner {
		return fmt.Sprintf("access(%d)", uint8(a))
	}
	return accessNames[a]
}

// MarshalText writes the rank's name.
func (a Access) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a rank's name in any letter case, or "gm" or "admin".
func (a *Access) UnmarshalText(text []byte) error {
	name := strings.ToLower(string(text))
	switch name {
	case "gm":
		name = AccessGameMaster.String()
	case "admin":
		name = AccessAdministrator.String()
	}
	for rank, known := range accessNames {
		if name == known {
			*a = Access(rank)
			return nil
		}
	}
	return fmt.Errorf("%.40q is not an access level: use one of %s", text, strings.Join(accessNames[:], ", "))
}
