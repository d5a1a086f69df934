// Package creatures has animals and monsters, and the brains that move them.
package creatures

// Name is the plugin's name, for another's Needs.
const Name = "creatures"
