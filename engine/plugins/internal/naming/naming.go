// Package naming names the stock kinds.
package naming

import "strings"

// FromID returns the last part of an ID, with spaces for its underscores: "fancy shirt" for "clothing.fancy_shirt".
func FromID(id string) string {
	return strings.ReplaceAll(id[strings.LastIndex(id, ".")+1:], "_", " ")
}
