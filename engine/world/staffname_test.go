package world_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestNamesThatPassForStaff(t *testing.T) {
	for _, name := range []string{
		"GM", "GM Anna", "gm anna", "Anna.gm", "Anna-GM", "Anna the GM", "G.M. Anna", "GMAnna", "AnnaGM", "Game Master Al",
		"Counselor Anna", "Counsellor Anna", "Ádmin Anna", "aDmIn", "Seer Anna", "SeerAnna", "Staff Anna", "System",
	} {
		assert.True(t, world.PassesForStaff(name), name)
	}
	for _, name := range []string{
		"", "Sigmund", "DOGMA", "Meg Moor", "Badminton", "Admina", "Seerah", "Overseer Anna", "Anna the Seer", "Staffan Berg",
		"Black Staff", "Master Anna", "Lord McGmain", "G. Martin",
	} {
		assert.False(t, world.PassesForStaff(name), name)
	}
}

func TestOnlyStaffMakeACharacterThatPassesForStaff(t *testing.T) {
	s := shardtest.New(t)
	assert.Equal(t, "Generic Player", s.Join("GM Anna").Mobile.Name())
	assert.Equal(t, "GM Bruno", s.JoinAs(shardtest.Login{Name: "GM Bruno", Access: world.AccessCounselor}).Mobile.Name())
}
