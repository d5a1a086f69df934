package content

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/uokit/uokit/engine/internal/tomltext"
	"github.com/uokit/uokit/textfile"
)

// A piece is some whole statements of a file. One that has a fault is a single statement.
type piece struct {
	text  string
	line  int32
	fault string
}

// parse returns what it can read of a file. Go-toml decides what is valid, on a goroutine of its own.
func parse(name string, data []byte, m *mistakes) *node {
	data = textfile.Decode(data)
	t := newTree(&name, m)
	if line, err := tomltext.CheckEncoding(data); err != nil {
		m.add(name, int32(line), "%v", err)
		return t.root
	}
	pieces := make(chan piece, 64)
	go func() {
		defer close(pieces)
		checkSyntax(data, pieces)
	}()
	for p := range pieces {
		if p.fault == "" {
			t.read(p.text, p.line)
			continue
		}
		if m.add(name, p.line, "%.300s", p.fault); strings.HasPrefix(strings.TrimSpace(p.text), "[") {
			t.in = t.newNode("") // so that its keys do not join the record before it
		}
		t.in.broken = true
	}
	return t.root
}

// checkSyntax gives the library a few statements at a time, since it takes time in the square of a table's
// keys. If it refuses them it gets each by itself, so that one error hides no other. The tree finds keys that are given twice.
func checkSyntax(text []byte, to chan<- piece) {
	const batch = 4 << 10
	faults := 0
	for line := int32(1); len(text) > 0 && faults < maxMistakes; {
		size := 0
		for size < batch && size < len(text) {
			size += statementSize(text[size:])
		}
		some := text[:size]
		text = text[size:]
		whole := size <= maxStatement && toml.Unmarshal(some, new(struct{})) == nil
		for len(some) > 0 {
			p := piece{line: line}
			if !whole {
				size = statementSize(some)
				p.line, p.fault = checkStatement(some[:size], line)
			}
			if p.fault != "" {
				faults++
			}
			p.text, some = string(some[:size]), some[size:]
			line += int32(strings.Count(p.text, "\n"))
			to <- p
		}
	}
}

// checkStatement mends True and FALSE in place. It returns the line of any other fault, or else the first.
func checkStatement(text []byte, first int32) (line int32, fault string) {
	if len(text) > maxStatement {
		return first, fmt.Sprintf("this value is longer than %d KiB, or a bracket or a quote in it is not closed", maxStatement>>10)
	}
	const mostMended = 100
	for mended := 0; ; mended++ {
		err := toml.Unmarshal(text, new(struct{}))
		if err == nil {
			return first, ""
		}
		lines, row, column := bytes.Split(bytes.TrimRight(text, " \t\n"), []byte("\n")), 1, 1
		if bad, located := errors.AsType[*toml.DecodeError](err); located {
			row, column = bad.Position()
		}
		row = min(max(row, 1), len(lines))
		at := lines[row-1]
		if mended == mostMended || !tomltext.LowerBool(at[min(max(column, 1)-1, len(at)):]) {
			fault = strings.TrimPrefix(err.Error(), "toml: ")
			if len(lines) == 1 || bytes.ContainsAny(at, "=“”‘’\u00A0") {
				fault += tomltext.SyntaxHint(string(at))
			}
			return first + int32(row) - 1, fault
		}
	}
}

// header matches a line that can only be a header. Within a list, it shows that a bracket was left open.
var header = regexp.MustCompile(`^[ \t]*\[\[?[ \t]*[A-Za-z]+[ \t]*(\.|\]\]?[ \t]*\n)`)

var listOfOne = regexp.MustCompile(`(?i)^[ \t\[]*(true|false|inf|nan)\b`)

// statementSize returns the length of the first line of some text, with the lines that its value goes on over.
func statementSize(text []byte) int {
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '#':
			for i+1 < len(text) && text[i+1] != '\n' {
				i++
			}
		case '"', '\'':
			i += quotedSize(text[i:]) - 1
		case '\n':
			if rest := text[i+1 : min(i+100, len(text))]; depth <= 0 || header.Match(rest) && !listOfOne.Match(rest) {
				return i + 1
			}
		}
	}
	return len(text)
}

// quotedSize returns the length of the string that some text begins with. One that is not closed ends with its line or, if it can have several, with the text.
func quotedSize[T string | []byte](text T) int {
	mark, width := text[0], 1
	if len(text) > 2 && text[1] == mark && text[2] == mark {
		width = 3
	}
	for i, marks := width, 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == mark:
			if marks++; width == 1 || marks >= 3 && (i+1 == len(text) || text[i+1] != mark) {
				return i + 1
			}
			continue
		case c == '\n' && width == 1:
			return i
		case c == '\\' && mark == '"' && i+1 < len(text) && text[i+1] != '\n':
			i++
		}
		marks = 0
	}
	return len(text)
}
