package settings

import (
	"fmt"
	"slices"
	"strings"
)

// FileName is the name of the settings file in a shard's folder.
const FileName = "shard.toml"

const heading = `The settings of this shard. One that is commented out is shown with its default: to
	change it, remove the # and restart. The environment (UOKIT_NET_LISTEN for net.listen)
	wins over this file, and --set key=value over both.`

// File returns a file that describes every declared setting. It sets those that
// a source has given if withValues is true, and otherwise none.
func (s *Set) File(withValues bool) string {
	var sections []string
	for _, k := range s.keys {
		if !slices.Contains(sections, k.section) {
			sections = append(sections, k.section)
		}
	}
	var b strings.Builder
	comment(&b, heading)
	for _, section := range sections {
		fmt.Fprintf(&b, "\n[%s]\n", section)
		for _, k := range s.keys {
			if k.section != section {
				continue
			}
			b.WriteByte('\n')
			comment(&b, k.help)
			if name := strings.TrimPrefix(k.name, section+"."); withValues && k.origin != "" {
				fmt.Fprintf(&b, "%s = %s\n", name, k.final)
			} else {
				fmt.Fprintf(&b, "#%s = %s\n", name, k.initial)
			}
		}
	}
	return b.String()
}

func comment(b *strings.Builder, text string) {
	const width = 78
	line := "#"
	for word := range strings.FieldsSeq(text) {
		if len(line)+1+len(word) > width {
			b.WriteString(line + "\n")
			line = "#"
		}
		line += " " + word
	}
	if line != "#" {
		b.WriteString(line + "\n")
	}
}
