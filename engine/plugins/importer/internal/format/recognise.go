package format

import (
	"bytes"
	"iter"
	"regexp"
	"strings"
)

// How the formats begin. These are loose, so that a file with a fault is told of it, and is not passed over.
var (
	jsonStart = regexp.MustCompile(`^(?s:\s|//[^\n]*|/\*.*?\*/)*\[(?s:\s|//[^\n]*|/\*.*?\*/)*\{`)
	jsonKey   = regexp.MustCompile(`(?i)\b(entries|minDelay|homeRange|area|goLocation|src|dst)["']?\s*:`)
	xmlRoot   = regexp.MustCompile(`(?i)^(?s:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)*<(ServerRegions|Spawns|accounts)[\s/>]`)

	csvLine    = regexp.MustCompile(`^(?:"?\s*-?\d+\s*"?\s*([,;\t|])\s*){3}"?\s*\pL`)
	signLine   = regexp.MustCompile(`^\d+\s+\w+\s+\d+\s+\d+\s+-?\d+\s+\S`)
	headerLine = regexp.MustCompile(`^([A-Za-z_][\w.]*)(?:\s+(\d\w*))?\s*(?:\((.*)\))?\s*(?:(?:#|//).*)?$`)
	pointLine  = regexp.MustCompile(`^(-?\d+)\s+(-?\d+)\s+(-?\d+)(?:\s*(?:#|//).*|\s+(.*))?$`)
)

// recognise returns the parser for a text, or nil.
func recognise(text []byte) func(*reader, []byte) {
	const longestHead = 1 << 18
	// Without its zeros, UTF-16 that has no mark is known too, and is told what is wrong with it.
	head := bytes.ReplaceAll(text[:min(len(text), longestHead)], []byte{0}, nil)
	if key := jsonKey.FindSubmatch(head); key != nil && jsonStart.Match(head) {
		switch strings.ToLower(string(key[1])) {
		case "area", "golocation":
			return eachObject((*reader).modernRegion)
		case "src", "dst":
			return eachObject((*reader).modernTeleporter)
		}
		return eachObject((*reader).modernSpawner)
	}
	if root := xmlRoot.FindSubmatch(head); root != nil {
		switch strings.ToLower(string(root[1])) {
		case "serverregions":
			return eachElement("Facet", (*reader).facet)
		case "spawns":
			return eachElement("Points", (*reader).xmlSpawner)
		}
		return eachElement("account", (*reader).account)
	}
	return recogniseLines(head)
}

// recogniseLines goes by the most of the first lines.
func recogniseLines(head []byte) func(*reader, []byte) {
	const sample = 40
	var all, rows, signs, headers, points int
	for _, line := range statements(head) {
		switch {
		case signLine.MatchString(line):
			signs++
		case csvLine.MatchString(line):
			rows++
		case pointLine.MatchString(line):
			points++
		case headerLine.MatchString(line):
			headers++
		}
		if all++; all == sample {
			break
		}
	}
	most := func(n int) bool { return n > 0 && 2*n >= all }
	switch {
	case most(rows):
		return (*reader).teleporterTable
	case most(signs) && signs > headers+points:
		return (*reader).signs
	case headers > 0 && points > 0 && most(headers+points):
		return (*reader).decorations
	}
	return nil
}

// statements yields the lines that are neither blank nor comments, trimmed, with their numbers.
func statements(text []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for raw := range bytes.Lines(text) {
			n++
			line := strings.TrimSpace(string(raw))
			if line != "" && line[0] != '#' && !strings.HasPrefix(line, "//") && !yield(n, line) {
				return
			}
		}
	}
}
