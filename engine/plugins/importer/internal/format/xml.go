package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
)

// eachElement returns the parser of an XML file whose root holds records of a name.
func eachElement(name string, record func(*reader, *node)) func(*reader, []byte) {
	return func(r *reader, text []byte) {
		root := r.xmlTree(text)
		if r.fault != nil {
			return
		}
		for _, n := range root.all(name) {
			record(r, n)
		}
		root.all("count") // of accounts
		var rest Record
		rest.leftovers(root, "the file")
		r.Ignored = rest.Ignored
	}
}

// xmlTree returns the root element. An attribute is a child like any other.
func (r *reader) xmlTree(text []byte) *node {
	d := xml.NewDecoder(bytes.NewReader(text))
	d.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	type open struct {
		*node
		chars []byte
	}
	document := new(node)
	path, values := []open{{node: document}}, 0
	for r.fault == nil {
		line, _ := d.InputPos()
		token, err := d.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			r.fail(syntax.Line, "this is not XML: %.100s", syntax.Msg)
		} else if err != nil && (!errors.Is(err, io.EOF) || document.kids == nil) {
			r.fail(line, "this is not XML: %.100v", err)
		} else if err != nil {
			return document.kids[0]
		}
		top := &path[len(path)-1]
		switch t := token.(type) {
		case xml.StartElement:
			n := &node{name: t.Name.Local, line: line}
			for _, a := range t.Attr {
				if a.Name.Space == "" && a.Name.Local != "xmlns" {
					n.kids = append(n.kids, &node{name: a.Name.Local, line: line, text: a.Value})
				}
			}
			if top.kids = append(top.kids, n); len(document.kids) > 1 {
				r.fail(line, "this is not XML: it has a second root element")
			}
			values += 1 + len(t.Attr)
			r.checkLimits(line, len(path), values)
			path = append(path, open{node: n})
		case xml.CharData:
			top.chars = append(top.chars, t...)
		case xml.EndElement:
			top.text, path = string(top.chars), path[:len(path)-1]
		}
	}
	return nil
}
