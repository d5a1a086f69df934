// Package tools has helpers that know nothing of parts.
package tools

type Counts []int

func (c Counts) Reset()     { clear(c) }
func (c Counts) First() int { return c[0] }

func Fill[S ~[]E, E any](s S, x E) {
	for i := range s {
		s[i] = x
	}
}

func Tail[E any](s []E) []E { return s[1:] }

func Filter[E any](s []E, keep func(E) bool) (kept []E) {
	for _, e := range s {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	return kept
}

func Each[E any](s []E, f func(E)) {
	for _, e := range s {
		f(e)
	}
}

func Sum(s []int) (n int) {
	for _, x := range s {
		n += x
	}
	return n
}
