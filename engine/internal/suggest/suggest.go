// Package suggest finds the name that someone probably meant.
package suggest

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Nearest returns the known name that takes the fewest edits to reach from
// typed, in any letter case, and whether it is near enough to be a slip.
func Nearest(typed string, known []string) (name string, near bool) {
	const longest = 200
	typed = strings.ToLower(typed[:min(len(typed), longest)])
	best, row := math.MaxInt, make([]int, len(typed)+1)
	for _, candidate := range known {
		if d := distance(strings.ToLower(candidate), typed, row, best); d < best {
			name, best = candidate, d
		}
	}
	return name, best <= max(2, len(typed)/3)
}

// Hint returns text to end an error with, or nothing if no name is near.
func Hint(typed string, known []string) string {
	if name, near := Nearest(typed, known); near {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return ""
}

// distance counts the bytes to insert, delete or replace to turn a into b, or returns
// enough as soon as they are that many. The row is for its own use, and one longer than b.
func distance(a, b string, row []int, enough int) int {
	if max(len(a)-len(b), len(b)-len(a)) >= enough {
		return enough
	}
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			row[j+1], diagonal = min(diagonal, row[j]+1, row[j+1]+1), row[j+1]
		}
		if slices.Min(row) >= enough {
			return enough
		}
	}
	return row[len(b)]
}
