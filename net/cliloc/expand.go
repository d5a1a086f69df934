package cliloc

import (
	"strconv"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// Expand returns a localized text as a client shows it, with any markup that it
// has. The lookup gives patterns, and may be nil. The few texts that uokit itself
// sends have an English pattern to fall back on. Any other is shown as its number
// and arguments, such as "#1060584 20".
func Expand(id uo.Cliloc, args string, lookup func(uo.Cliloc) (string, bool)) string {
	var values []string
	if args = strings.TrimLeft(args, "\t"); args != "" {
		values = strings.Split(args, "\t")
	}
	for i, value := range values {
		if digits, ok := strings.CutPrefix(value, "#"); ok {
			if n, err := strconv.ParseUint(digits, 10, 32); err == nil {
				values[i] = Expand(uo.Cliloc(n), "", lookup)
			}
		}
	}
	if lookup != nil {
		if pattern, ok := lookup(id); ok {
			return fill(pattern, values)
		}
	}
	if pattern := fallback(id); pattern != "" {
		return fill(pattern, values)
	}
	return strings.Join(append([]string{"#" + strconv.FormatUint(uint64(id), 10)}, values...), " ")
}

// fill puts values in slots such as ~1_NAME~. A slot with no value is left empty.
func fill(pattern string, values []string) string {
	var b strings.Builder
	for {
		before, rest, _ := strings.Cut(pattern, "~")
		slot, after, closed := strings.Cut(rest, "~")
		if !closed {
			return b.String() + pattern
		}
		b.WriteString(before)
		number, _, _ := strings.Cut(slot, "_")
		n, err := strconv.Atoi(number)
		switch {
		case err != nil:
			b.WriteByte('~')
			after = rest
		case 1 <= n && n <= len(values):
			b.WriteString(values[n-1])
		}
		pattern = after
	}
}

func fallback(id uo.Cliloc) string {
	switch id {
	case 1042971, 1070722, 1114057, 1114778, 1114779:
		return "~1~"
	case 1050039:
		return "~1~ ~2~"
	case 1050044:
		return "~1~ items, ~2~ stones"
	case 1050045:
		return "~1~~2~~3~"
	case 1072788:
		return "Weight: ~1~ stone"
	case 1072789:
		return "Weight: ~1~ stones"
	case 3006103:
		return "Buy"
	case 3006104:
		return "Sell"
	case 3006105:
		return "Open Bankbox"
	case 3006123:
		return "Open Paperdoll"
	case 3006145:
		return "Open Backpack"
	}
	return ""
}

// Plain returns text without the client's markup. A <br> becomes a line break.
func Plain(html string) string {
	var b strings.Builder
	for {
		before, rest, _ := strings.Cut(html, "<")
		tag, after, closed := strings.Cut(rest, ">")
		if !closed {
			return b.String() + html
		}
		b.WriteString(before)
		if strings.EqualFold(strings.Trim(tag, " /"), "br") {
			b.WriteByte('\n')
		}
		html = after
	}
}
