package settings

import (
	"iter"
	"regexp"
	"strings"
)

// token matches at any place in TOML. A string that is never closed matches too.
var token = regexp.MustCompile(`^(?s:` + strings.Join([]string{
	`"""(?:[^\\]|\\.?)*?(?:"{3,5}|$)`, `'''.*?(?:'{3,5}|$)`, // strings of several lines
	`"(?:[^"\\\n]|\\[^\n])*"?`, `'[^'\n]*'?`,
	`#[^\n]*`,
	`([\w+:.-]+(?: \d\d:[\w+:.-]+)?)`, // a bare word; a date and its time may have a space between them
	`.`,
}, "|") + `)`)

// statements yields each header, and each key with its value, and the line that it
// begins on. The library's stable API gives neither lines nor a value as it was written,
// so each statement is decoded by itself, and bare values are put in quotes: 7.0 must not become 7.
func statements(document string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var (
			statement   strings.Builder
			open        []string // the brackets of the value
			wantsValue  bool
			first, line = 1, 1
		)
		for rest := document + "\n"; rest != ""; {
			match := token.FindStringSubmatch(rest)
			text, bare := match[0], match[1] != ""
			rest, line = rest[len(text):], line+strings.Count(text, "\n")
			switch {
			case text == "=":
				wantsValue = true
			case text == "{", text == "[" && wantsValue:
				open, wantsValue = append(open, text), text == "["
			case (text == "}" || text == "]") && len(open) > 0:
				open = open[:len(open)-1]
			case text == "," && len(open) > 0:
				wantsValue = open[len(open)-1] == "["
			case bare && wantsValue:
				text = quote(text)
			}
			statement.WriteString(text)
			if text == "\n" && len(open) == 0 {
				if !yield(first, statement.String()) {
					return
				}
				statement.Reset()
				first, wantsValue = line, false
			}
		}
	}
}
