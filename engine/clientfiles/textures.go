package clientfiles

import (
	"strconv"
	"strings"

	"github.com/uokit/uokit/textfile"
)

// textures says which land textures the client has. It is nil if unknown.
type textures []bool

func (t textures) has(id uint16) bool {
	if t == nil {
		return id != 0
	}
	return int(id) < len(t) && t[id]
}

// readTextures reads texidx.mul and TexTerr.def, both of which are optional.
func readTextures(ds folders) (textures, error) {
	path := ds.find("texidx.mul")
	if path == "" {
		return nil, nil
	}
	index, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer index.release()
	if len(index.data) == 0 || len(index.data)%indexSize != 0 {
		return nil, index.errorf("has %d bytes, expected whole index records of %d", len(index.data), indexSize)
	}
	t := make(textures, min(len(index.data)/indexSize, 1<<16))
	for id := range t {
		t[id] = extentAt(index.data, id).length > 0
	}
	if path = ds.find("TexTerr.def"); path == "" {
		return t, nil
	}
	aliases, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer aliases.release()
	if len(aliases.data) > maxTextSize {
		return nil, aliases.errorf("has %d bytes, expected at most %d of text", len(aliases.data), maxTextSize)
	}
	for line := range strings.Lines(string(textfile.Decode(aliases.data))) {
		t.alias(line)
	}
	return t, nil
}

// alias applies a line such as "20 {3, 4} 0", which makes texture 20 stand for
// the last valid one in the braces. Other lines are comments.
func (t textures) alias(line string) {
	head, rest, _ := strings.Cut(line, "{")
	group, _, _ := strings.Cut(rest, "}")
	id, ok := t.parseID(head)
	if !ok {
		return
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(group, ",", " ")) {
		if other, ok := t.parseID(word); ok {
			t[id] = t[other]
		}
	}
}

func (t textures) parseID(word string) (int, bool) {
	id, err := strconv.Atoi(strings.TrimSpace(word))
	return id, err == nil && id >= 0 && id < len(t)
}
