// Package uo is the vocabulary of Ultima Online: serials, points, directions,
// layers, skills, client versions and expansions. Each value is numbered as on
// the wire. The package holds no state.
package uo
