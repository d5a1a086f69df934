package clientfiles

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

const (
	clilocHeader  = "\x02\x00\x00\x00\x01\x00"
	clilocRecord  = 7 // number, flag and length
	maxClilocSize = 64 << 20
	english       = "enu"
)

// Cliloc reads the client's texts in a language, named as in the file's
// extension: "enu", "deu", "fra" and so on. The empty name means English, which
// also fills the gaps of other languages. Each call reads the files anew.
//
// The error for an absent language matches [io/fs.ErrNotExist].
func (f *Files) Cliloc(language string) (map[uo.Cliloc]string, error) {
	languages := []string{strings.ToLower(cmp.Or(language, english))}
	if languages[0] != english && f.folders.find("Cliloc."+english) != "" {
		languages = []string{english, languages[0]}
	}
	texts := map[uo.Cliloc]string{}
	for _, language := range languages {
		if err := readCliloc(f.folders, "Cliloc."+language, texts); err != nil {
			return nil, f.folders.explain(err)
		}
	}
	return texts, nil
}

func readCliloc(ds folders, name string, texts map[uo.Cliloc]string) error {
	f, err := ds.open(name, "the client's texts in that language")
	if err != nil {
		return err
	}
	defer f.release()
	if len(f.data) > maxClilocSize {
		return f.errorf("has %d bytes, expected at most %d of texts", len(f.data), maxClilocSize)
	}
	data, plain := bytes.CutPrefix(f.data, []byte(clilocHeader))
	if !plain {
		if data, err = unpack(data); err != nil {
			return f.errorf("is neither a plain nor a whole packed cliloc file: %w", err)
		}
		if data, plain = bytes.CutPrefix(data, []byte(clilocHeader)); !plain {
			return f.errorf("expected a cliloc file, plain or packed")
		}
	}
	for n := 0; len(data) > 0; n++ {
		if len(data) < clilocRecord || len(data) < clilocRecord+int(u16(data[5:])) {
			return f.errorf("ends after %d texts, expected the rest of the next", n)
		}
		end := clilocRecord + int(u16(data[5:]))
		texts[uo.Cliloc(u32(data))] = narrowText(data[clilocRecord:end])
		data = data[end:]
	}
	return nil
}
