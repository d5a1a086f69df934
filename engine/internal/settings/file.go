package settings

import (
	"encoding/json"
	"fmt"
	"regexp"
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
	if withValues {
		s.keepIgnored(&b)
	}
	return b.String()
}

// keepIgnored writes what the file had for plugins that are left out, for when they return.
func (s *Set) keepIgnored(b *strings.Builder) {
	last := ""
	for _, e := range s.ignored {
		section, name, _ := strings.Cut(e.key, ".")
		if section != last {
			fmt.Fprintf(b, "\n# This plugin is left out.\n[%s]\n", section)
			last = section
		}
		values := make([]string, len(e.texts))
		for i, text := range e.texts {
			values[i] = literal(text)
		}
		value := strings.Join(values, ", ")
		if e.list {
			value = "[" + value + "]"
		}
		fmt.Fprintf(b, "%s = %s\n", dotted(name), value)
	}
}

var (
	bareValue = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d{0,17})(\.\d{1,17})?)$`)
	bareKey   = regexp.MustCompile(`^\w+(\.\w+)*$`)
)

// literal writes a value of no known type. Any type can be read from a string.
func literal(text string) string {
	if bareValue.MatchString(text) {
		return text
	}
	return quote(text)
}

func dotted(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return quote(key)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // strings always marshal, and a JSON string is a TOML one
	return string(quoted)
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
