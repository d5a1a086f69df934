package staff

import (
	"context"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// sortedATurn is how many names are sorted on the loop.
const sortedATurn = 2000

// A named is a value that can be searched for and sorted off the loop.
type named[T any] struct {
	name  string
	value T
}

// sift calls then with the values that have some text in their names, in the order of those.
// For a long list that is some ticks later, and only if the caller has kept their rank.
func sift[T any](c *engine.Call, all []named[T], text string, then func([]T)) {
	work := func() []T {
		wanted := strings.ToLower(strings.TrimSpace(text))
		for i := range all {
			all[i].name = strings.ToLower(all[i].name)
		}
		return byName(slices.DeleteFunc(all, func(n named[T]) bool { return !strings.Contains(n.name, wanted) }))
	}
	if len(all) <= sortedATurn {
		then(work())
		return
	}
	had := rank(c)
	world.Go(c.World, func(t *world.Task) {
		found, err := world.Await(t, func(context.Context) ([]T, error) { return work(), nil })
		if err == nil && rank(c) >= had {
			then(found)
		}
	})
}

func byName[T any](all []named[T]) []T {
	slices.SortFunc(all, func(a, b named[T]) int { return strings.Compare(a.name, b.name) })
	values := make([]T, len(all))
	for i, n := range all {
		values[i] = n.value
	}
	return values
}
