// Package suggest finds the name that someone probably meant.
package suggest

import (
	"fmt"
	"strings"
)

// Nearest returns the known name that takes the fewest edits to reach from
// typed, in any letter case, and whether it is near enough to be a slip.
func Nearest(typed string, known []string) (name string, near bool) {
	const longest = 200
	typed = strings.ToLower(typed[:min(len(typed), longest)])
	best := -1
	for _, candidate := range known {
		if d := distance(typed, strings.ToLower(candidate)); best < 0 || d < best {
			name, best = candidate, d
		}
	}
	return name, best >= 0 && best <= max(2, len(typed)/3)
}

// Hint returns text to end an error with, or nothing if no name is near.
func Hint(typed string, known []string) string {
	if name, near := Nearest(typed, known); near {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return ""
}

// distance counts the bytes to insert, delete or replace to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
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
	}
	return row[len(b)]
}
