package serial

import "slices"

// Identity returns what identifies a field among those of its struct: its ID,
// or else its name. It returns "" for a field without an ID that has changed
// its name or shares it, as only its number then tells which one it is.
func Identity(f *Field, among []Field) string {
	if f.ID != "" {
		return f.ID
	}
	shares := func(other Field) bool { return other.Number != f.Number && other.ID == "" && other.knownAs(f.Name) }
	if len(f.Aliases) > 0 || slices.ContainsFunc(among, shares) {
		return ""
	}
	return f.Name
}

func (f *Field) knownAs(name string) bool { return f.Name == name || slices.Contains(f.Aliases, name) }

// Pair returns, for each field of one form of a struct, the same field in
// another form, which may have renamed, renumbered or dropped it. The entry is
// nil if there is none, or if it is not certain which it is.
func Pair(from, to []Field) []*Field {
	identities := func(fields []Field) (ids []string) {
		for i := range fields {
			ids = append(ids, Identity(&fields[i], fields))
		}
		return ids
	}
	fromIDs, toIDs := identities(from), identities(to)
	pairs, taken := make([]*Field, len(from)), make([]bool, len(to))
	for _, same := range []func(i, j int) bool{
		func(i, j int) bool { return fromIDs[i] != "" && fromIDs[i] == toIDs[j] },
		func(i, j int) bool {
			// Names count both ways, so that code can be rolled back past a renaming.
			related := to[j].knownAs(from[i].Name) || from[i].knownAs(to[j].Name)
			return (fromIDs[i] == "" || toIDs[j] == "") && from[i].Number == to[j].Number && related
		},
		func(i, j int) bool { return from[i].Name == to[j].Name && !from[i].Dropped && !to[j].Dropped },
	} {
		for i := range from {
			for j := 0; j < len(to) && pairs[i] == nil; j++ {
				if !taken[j] && same(i, j) {
					pairs[i], taken[j] = &to[j], true
				}
			}
		}
	}
	for i, was := range from {
		// If another field has the name, and this one never had it, either could be meant.
		hasName := func(other Field) bool { return other.Name == was.Name && !other.Dropped }
		if now := pairs[i]; now != nil && !was.Dropped && !now.knownAs(was.Name) && slices.ContainsFunc(to, hasName) {
			pairs[i] = nil
		}
	}
	return pairs
}
