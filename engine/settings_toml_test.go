package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
)

// tangled has brackets, quotes and line ends wherever TOML allows them.
const tangled = `[ "shard" ] # [
name = 7.10
[arena]
judges = [ # ]
  0x21, 1979-05-27 07:32:00, "]\"#", '[',
  """
[net]
"""", '''a'''',
]
doors = { "locked" = true }
`

func TestValuesAreReadAsTheyAreWritten(t *testing.T) {
	set, arena, err := load(t.TempDir(), tangled, engine.Config{})
	require.NoError(t, err)
	require.Equal(t, "7.10", set.Shard.Name)
	require.Equal(t, []string{"0x21", "1979-05-27 07:32:00", `]"#`, "[", "[net]\n\"", "a'"}, arena.Judges)
	require.True(t, arena.Doors.Locked)
}

func TestALineIsNamedAfterValuesOfSeveralLines(t *testing.T) {
	_, _, err := load(t.TempDir(), tangled+"rounds = 11", engine.Config{})
	require.ErrorContains(t, err, "shard.toml:11: arena.rounds")
}
