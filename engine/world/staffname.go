package world

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// PassesForStaff reports whether a name that a player chose has a title of the staff in
// it, as "GM Anna", "Anna.gm" and "G.M. Anna" have, but not "Sigmund". A title that is
// also an everyday word counts only in front: in "Seer Anna", but not in "Anna the Seer".
func PassesForStaff(name string) bool {
	words := wordsOfName(name)
	for first := range words {
		joined := ""
		for last := first; last < len(words) && len(joined) < len("administrator"); last++ {
			switch joined += words[last]; joined {
			case "gm", "gamemaster", "admin", "administrator", "counselor", "counsellor", "moderator", "system":
				return true
			case "seer", "staff", "developer", "owner":
				if first == 0 && last < len(words)-1 {
					return true
				}
			}
		}
	}
	return false
}

// wordsOfName returns the words in lower case and without accents. A capital can
// begin one too, as in "AnnaGM" and "GMAnna".
func wordsOfName(name string) []string {
	letters := slices.DeleteFunc([]rune(norm.NFD.String(name)), unicode.IsMark)
	lowerAt := func(i int) bool { return i >= 0 && i < len(letters) && unicode.IsLower(letters[i]) }
	var spaced strings.Builder
	for i, r := range letters {
		if unicode.IsUpper(r) && (lowerAt(i-1) || lowerAt(i+1)) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}
