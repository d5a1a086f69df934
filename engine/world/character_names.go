package world

import (
	"slices"
	"strings"
)

// namesakes are the characters under their names in lower case.
type namesakes map[string][]*Mobile

func (n namesakes) add(m *Mobile) {
	if m.account != nil {
		name := strings.ToLower(m.Name())
		n[name] = append(n[name], m)
	}
}

func (n namesakes) remove(m *Mobile) {
	if m.account != nil {
		name := strings.ToLower(m.Name())
		if n[name] = slices.DeleteFunc(n[name], func(other *Mobile) bool { return other == m }); len(n[name]) == 0 {
			delete(n, name)
		}
	}
}

// CharactersNamed returns the characters with a name, in any letter case, that known
// lets through. Names are not unique, so if any of them are being played it returns only those.
func (w *World) CharactersNamed(name string, known func(*Mobile) bool) []*Mobile {
	var playing, away []*Mobile
	for _, m := range slices.Clone(w.named[strings.ToLower(name)]) {
		switch {
		case !known(m):
		case m.client != nil:
			playing = append(playing, m)
		default:
			away = append(away, m)
		}
	}
	if len(playing) == 0 {
		return away
	}
	return playing
}
