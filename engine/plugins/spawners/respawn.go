package spawners

import "github.com/uokit/uokit/engine/world"

// Respawn deletes all that holds a place in a spawner, and fills it anew. It fails with [ErrNoSpawner].
func Respawn(it *world.Item) error {
	s := spawnerOf(it)
	if s == nil {
		return ErrNoSpawner
	}
	s.clear()
	s.fill()
	return nil
}
