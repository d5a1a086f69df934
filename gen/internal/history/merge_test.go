package history

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// A file is refused, or gives a schema that can be written and read again.
func FuzzParse(f *testing.F) {
	f.Add(`{"name": "t", "version": 1, "fields": [
<<<<<<< main
  {"number": 1, "name": "a", "type": "set[int]", "keys": [{"type": "e", "constants": [{"name": "x", "value": 0}]}]},
  {"number": 2, "name": "b", "type": "struct", "fields": [{"number": 1, "name": "c", "type": "int"}]}
=======
  {"number": 1, "name": "d", "aliases": ["a"], "id": "a", "type": "set[int]"},
  {"number": 2, "name": "e", "type": "int"}
>>>>>>> branch
]}`)
	f.Fuzz(func(t *testing.T, text string) {
		merged := file{path: "t.v1.json"}
		if _, err := merged.parse([]byte(text)); err != nil {
			return
		}
		again := file{path: merged.path}
		_, err := again.parse(format(&merged.schema))
		require.NoError(t, err)
	})
}
