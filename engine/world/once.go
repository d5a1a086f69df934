package world

import "fmt"

// onceRecord holds the names of what [Once] has done.
//
//uokit:saved engine.once v1
type onceRecord struct {
	WorldPart
	done map[string]struct{}
}

// Once calls fn unless that has been done in this world, at any boot. It is for
// a plugin's Start to place its vendors and spawners: they are saved, and what staff
// then move or delete stays so. The save knows the deed by its name, such as
// "swamp.camp". If fn fails it does not count as done, and Once returns the error.
func Once(w *World, name string, fn func() error) error {
	record, err := EnsurePart[*onceRecord](w)
	if err != nil {
		return err
	}
	if _, done := record.done[name]; done {
		return nil
	}
	if err := fn(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	record.addToDone(name)
	return nil
}
