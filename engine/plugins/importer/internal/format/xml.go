package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// eachElement returns the parser of an XML file whose root holds elements of a name.
func eachElement(name string, read func(*reader, *node)) parser {
	return func(r *reader, text []byte) {
		r.firstWins = true
		root := r.xmlTree(text, name)
		if r.fault != nil {
			return
		}
		for _, n := range root.all(name) {
			read(r, n)
		}
		root.all("count")
		var rest Record
		rest.leftovers(root, "the file")
		r.Ignored = append(r.Ignored, rest.Ignored...)
		r.outside(root)
	}
}

// eachRecord is eachElement for elements that are one record each.
func eachRecord(name, sort string, read func(*reader, *node)) parser {
	return eachElement(name, func(r *reader, n *node) { r.element(n, sort, read) })
}

func (r *reader) element(n *node, sort string, read func(*reader, *node)) {
	r.record(sort, func() {
		r.intact(n, "")
		read(r, n)
	})
	n.kids = nil // so that what a bad one holds is not reported too
}

// outside notes the flaw of a node that only holds records.
func (r *reader) outside(n *node) {
	if n.flaw != nil {
		r.Ignored = append(r.Ignored, Remark{n.flaw.Line, "what lies between two records: " + n.flaw.Cause})
	}
}

// An xmlTree is a document so far. An attribute is a child like any other.
type xmlTree struct {
	open   []*node // from the document inwards
	chars  [][]byte
	record string // the name of the elements that never nest
	values int
}

// xmlTree returns the root element. Bad syntax is a flaw of the element that it is in, and reading goes on at the next tag.
func (r *reader) xmlTree(text []byte, record string) *node {
	document := new(node)
	t := &xmlTree{open: []*node{document}, chars: [][]byte{nil}, record: record}
	for line := 1; len(text) > 0 && r.fault == nil; {
		n := r.xmlRun(t, text, line)
		line, text = line+bytes.Count(text[:n], []byte("\n")), text[n:]
	}
	if len(t.open) > 1 {
		t.abandon(1, t.top().line)
	}
	if document.kids == nil {
		r.fail(1, "this is not XML: it has no root element")
		return nil
	}
	root := document.kids[0]
	for _, another := range document.kids[1:] { // two files have been joined
		root.kids = append(root.kids, another.kids...)
	}
	return root
}

var tagName = regexp.MustCompile(`^<(/?)([A-Za-z_][\w.-]*)`)

// xmlRun reads a text that begins at a line, up to its end or past its first flaw, and returns how far it came.
func (r *reader) xmlRun(t *xmlTree, text []byte, first int) int {
	d := xml.NewDecoder(bytes.NewReader(text))
	d.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for r.fault == nil {
		line, _ := d.InputPos()
		line += first - 1
		from := int(d.InputOffset())
		token, err := d.RawToken()
		if errors.Is(err, io.EOF) {
			break
		}
		switch token := token.(type) {
		case xml.StartElement:
			t.start(token, line)
		case xml.CharData:
			t.chars[len(t.chars)-1] = append(t.chars[len(t.chars)-1], token...)
		case xml.EndElement:
			t.end(token.Name.Local, line)
		}
		if r.checkLimits(line, len(t.open)-1, t.values); err != nil {
			next := max(int(d.InputOffset())-1, from+1) // it may have read the next tag's first byte
			if n := bytes.IndexByte(text[min(next, len(text)):], '<'); n >= 0 {
				next += n
			} else {
				next = len(text)
			}
			t.stumble(text[from:next], line, err)
			return next
		}
	}
	return len(text)
}

// stumble takes note of a piece that could not be read. If that is a tag, it still opens or closes its element.
func (t *xmlTree) stumble(piece []byte, line int, err error) {
	cause := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause, _, _ = strings.Cut(syntax.Msg, " &") // what follows may be of a password
	}
	tag := tagName.FindSubmatch(piece)
	opens := tag != nil && len(tag[1]) == 0
	if opens {
		t.start(xml.StartElement{Name: xml.Name{Local: string(tag[2])}}, line)
	}
	t.values++
	t.top().blame(line, cause)
	if tag != nil && (!opens || bytes.HasSuffix(bytes.TrimSpace(piece), []byte("/>"))) {
		t.end(string(tag[2]), line)
	}
}

func (n *node) blame(line int, cause string) {
	if n.flaw == nil {
		n.flaw = faultAt(line, "this is not XML: %.100s", cause)
	}
}

func (t *xmlTree) top() *node { return t.open[len(t.open)-1] }

// innermost returns the depth of the last open element of a name, or zero.
func (t *xmlTree) innermost(name string) int {
	for depth, n := range slices.Backward(t.open) {
		if strings.EqualFold(n.name, name) {
			return depth
		}
	}
	return 0
}

func (t *xmlTree) start(tag xml.StartElement, line int) {
	n := &node{name: tag.Name.Local, line: line}
	for _, a := range tag.Attr {
		if a.Name.Space == "" && a.Name.Local != "xmlns" {
			n.kids = append(n.kids, &node{name: a.Name.Local, line: line, text: a.Value})
		}
	}
	if strings.EqualFold(n.name, t.record) {
		if depth := t.innermost(n.name); depth > 0 {
			t.abandon(depth, line)
		}
	}
	t.top().kids = append(t.top().kids, n)
	t.open, t.chars, t.values = append(t.open, n), append(t.chars, nil), t.values+1+len(tag.Attr)
}

func (t *xmlTree) end(name string, line int) {
	depth := t.innermost(name)
	if depth == 0 {
		t.top().blame(line, "</"+name+"> closes nothing")
		return
	}
	t.abandon(depth+1, line)
	t.top().text = string(t.chars[depth])
	t.open, t.chars = t.open[:depth], t.chars[:depth]
}

// abandon ends the elements from a depth on, which lack their end tags.
func (t *xmlTree) abandon(depth, line int) {
	for _, n := range t.open[depth:] {
		n.blame(line, "<"+n.name+"> is not closed")
	}
	t.open, t.chars = t.open[:depth], t.chars[:depth]
}
