package firewall

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/uokit/uokit/textfile"
)

// LoadList is [ReadList] for the file at path.
func LoadList(path string) (*List, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	return ReadList(path, f)
}

// ReadList reads a block list: one entry on each line, as [ParseRange] takes it.
// Blank lines are skipped, and so is all from a # or a ; to the end of its line.
// The text may have any line ends, and may be UTF-16 if it has a byte order mark.
//
// It stops at the first bad line, with an error that begins "name:line:".
func ReadList(name string, r io.Reader) (*List, error) {
	lines := bufio.NewScanner(textfile.NewReader(r))
	lines.Split(anyLineEnd)
	entries, line := new(draft), 1
	for ; lines.Scan(); line++ {
		text := lines.Text()
		if strings.Contains(text, "\x00") {
			return nil, fmt.Errorf("%s:%d: not text, or UTF-16 with no byte order mark: save it as UTF-8", name, line)
		}
		if i := strings.IndexAny(text, "#;"); i >= 0 {
			text = text[:i]
		}
		// Files that were joined keep their marks.
		if text = strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF")); text == "" {
			continue
		}
		entry, err := ParseRange(text)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, line, err)
		}
		entries.add(entry)
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, fmt.Errorf("%s:%d: the line is over 64 KiB: put each entry on a line of its own", name, line)
	} else if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, line, err)
	}
	return entries.list(), nil
}

// anyLineEnd is bufio.ScanLines, but also ends a line at a lone CR.
func anyLineEnd(data []byte, atEOF bool) (advance int, line []byte, err error) {
	switch i := bytes.IndexAny(data, "\r\n"); {
	case i < 0:
		return bufio.ScanLines(data, atEOF)
	case bytes.HasPrefix(data[i:], []byte("\r\n")):
		return i + 2, data[:i], nil
	case data[i] == '\r' && i == len(data)-1 && !atEOF:
		return 0, nil, nil // an LF may follow
	default:
		return i + 1, data[:i], nil
	}
}
