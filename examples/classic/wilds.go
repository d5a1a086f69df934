package main

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
)

// stock puts animals round the camp, and monsters further out: the further, the worse.
func stock(on *world.Map) error {
	for _, haunt := range []struct {
		dx, dy, count int
		kinds         []string
	}{
		{-30, 0, 3, []string{"animal.horse"}},
		{-24, -26, 5, []string{"animal.rabbit", "animal.dog", "animal.llama"}},
		{36, 0, 3, []string{"monster.mongbat"}},
		{30, 38, 4, []string{"monster.skeleton", "monster.zombie"}},
		{0, -48, 4, []string{"monster.orc"}},
		{70, -40, 2, []string{"monster.earth_elemental"}},
		{110, 90, 1, []string{"monster.dragon"}},
	} {
		spec := spawners.Spec{Count: haunt.count, Range: 4, HomeRange: 4, MinDelay: 2 * time.Minute}
		for _, kind := range haunt.kinds {
			spec.Entries = append(spec.Entries, spawners.Entry{Kind: kind})
		}
		if _, err := spawners.New(ground(on, haunt.dx, haunt.dy), spec); err != nil {
			return err
		}
	}
	return nil
}
