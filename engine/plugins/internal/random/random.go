// Package random has the rolls that several stock plugins make, with the world's random numbers.
package random

import "github.com/uokit/uokit/engine/world"

// Between returns a number from least to most. If most is not above least, it returns least.
func Between(w *world.World, least, most int) int { return least + w.Rand().IntN(max(most-least, 0)+1) }

// Pick returns one of some choices, each as often as its weight says. The weights must add up to more than zero.
func Pick[T any](w *world.World, choices []T, weight func(T) int) T {
	sum, i := 0, 0
	for _, c := range choices {
		sum += weight(c)
	}
	for roll := w.Rand().IntN(sum); roll >= weight(choices[i]); i++ {
		roll -= weight(choices[i])
	}
	return choices[i]
}

// One returns any of some choices, or the zero value if there are none.
func One[T any](w *world.World, choices []T) (one T) {
	if len(choices) == 0 {
		return one
	}
	return choices[w.Rand().IntN(len(choices))]
}
