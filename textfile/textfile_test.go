package textfile_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/uokit/uokit/textfile"
)

func ExampleDecode() {
	fromNotepad := []byte("\xff\xfeH\x00\xe9\x00\r\x00\n\x00")
	fmt.Printf("%q\n", textfile.Decode(fromNotepad))
	// Output: "Hé\n"
}

func TestOnlyAMarkChangesTheEncoding(t *testing.T) {
	for saved, want := range map[string]string{
		"":                     "",
		"a":                    "a",
		"a\r\nb\rc\n\x1a":      "a\nb\nc\n",
		"\uFEFFé":              "é",
		"\xfe\xff\x00\xe9":     "é",
		"\xff\xfe\xe9\x00\x41": "é\uFFFD",
		"caf\xe9":              "caf\xe9",
		"a\x00b\x00":           "a\x00b\x00",
	} {
		assert.Equal(t, want, string(textfile.Decode([]byte(saved))), "%q", saved)
	}
}
