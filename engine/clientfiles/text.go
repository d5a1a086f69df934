package clientfiles

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// maxTextSize is the client's own limit on Prof.txt.
const maxTextSize = 1 << 20

// decodeText reads a file as an editor may have saved it, and ends its lines
// with "\n".
func decodeText(data []byte) string {
	var text string
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		text = decode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), data)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		text = decode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), data)
	default:
		text = narrowText(bytes.TrimPrefix(data, []byte("\uFEFF")))
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\x1A", "").Replace(text)
}

// narrowText reads UTF-8 or, failing that, Windows-1252.
func narrowText(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	return decode(charmap.Windows1252, data)
}

func decode(e encoding.Encoding, data []byte) string {
	text, _ := e.NewDecoder().Bytes(data) // decoders replace what is invalid
	return string(text)
}
