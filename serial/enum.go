package serial

import (
	"fmt"
	"math/bits"
	"slices"
)

// An Enum names the values of an integer type. Records hold the numbers, and
// are read by name once those have changed. The zero Enum names none.
type Enum struct {
	Type      string     `json:"type,omitempty"` // its name in Go
	Constants []Constant `json:"constants,omitempty"`
}

// A Constant is one named value. A uint64 has the int64 of the same bits.
type Constant struct {
	Name    string   `json:"name"`
	Value   int64    `json:"value"`
	Aliases []string `json:"aliases,omitempty"` // former names of those that it stands for
}

func (c Constant) knownAs(name string) bool {
	return c.Name == name || slices.Contains(c.Aliases, name)
}

// Find returns the constant of e that stands for one of another form of the enum, or nil.
func (e Enum) Find(c Constant, of Enum) *Constant {
	only := func(is func(Constant) bool) (found *Constant, count int) {
		for i := range e.Constants {
			if is(e.Constants[i]) {
				found, count = &e.Constants[i], count+1
			}
		}
		if count > 1 {
			return nil, count
		}
		return found, count
	}
	// A renaming that the other form has had too was that of an earlier holder of the name.
	renamed := func(now Constant) bool {
		had := func(old Constant) bool { return slices.Contains(old.Aliases, c.Name) && now.knownAs(old.Name) }
		return slices.Contains(now.Aliases, c.Name) && !slices.ContainsFunc(of.Constants, had)
	}
	sameName := func(now Constant) bool { return now.Name == c.Name }
	rolledBack := func(now Constant) bool { return now.Value == c.Value && c.knownAs(now.Name) }
	for _, is := range []func(Constant) bool{renamed, sameName, rolledBack} {
		if found, count := only(is); count > 0 {
			return found
		}
	}
	return nil
}

// renumbering returns what turns the numbers of one form of an enum into those
// of another, or nil if they are the same. Then moved names one that is not.
func renumbering(from, to Enum) (renumber func(int64) (int64, error), moved string) {
	if len(from.Constants) == 0 || len(to.Constants) == 0 {
		return nil, ""
	}
	names, values, taken := map[int64]string{}, map[int64]int64{}, map[int64]bool{}
	flags, allFlags := int64(0), true
	for _, c := range from.Constants {
		now := to.Find(c, from)
		if names[c.Value] = c.Name; now != nil {
			values[c.Value], taken[now.Value] = now.Value, true
		}
		if moved == "" && (now == nil || now.Value != c.Value) {
			moved = c.Name
		}
		if bits.OnesCount64(uint64(c.Value)) <= 1 {
			flags |= c.Value
		} else {
			allFlags = false
		}
	}
	if moved == "" {
		return nil, ""
	}
	named := func(v int64) (int64, error) {
		now, ok := values[v]
		if !ok {
			return 0, fmt.Errorf("the constant %s is unknown to this code", names[v])
		}
		return now, nil
	}
	return func(v int64) (now int64, err error) {
		switch union := v != 0 && v&^flags == 0; {
		case names[v] != "":
			return named(v)
		case union && allFlags:
			for ; v != 0 && err == nil; v &= v - 1 {
				var flag int64
				flag, err = named(v & -v)
				now |= flag
			}
			return now, err
		case union || taken[v] || allFlags && v != 0:
			return 0, fmt.Errorf("%d has no name in the saved %s, whose numbers have changed", v, from.Type)
		}
		return v, nil
	}, moved
}
