package format

import (
	"bytes"
	"iter"
	"regexp"
	"strings"
)

// The sorts of record that a report counts. The entries of spawners have sorts too.
const (
	sortModernSpawners    = "ModernUO spawners"
	sortModernRegions     = "ModernUO regions"
	sortModernTeleporters = "ModernUO teleporters"
	sortServRegions       = "ServUO regions"
	sortServTeleporters   = "ServUO teleporters"
	sortRegionSpawners    = "ServUO region spawners"
	sortGroups            = "spawn groups"
	sortXMLSpawners       = "XmlSpawner spawners"
	sortXRunSpawners      = "XRunUO spawners"
	sortPremiumSpawners   = "Premium spawners"
	sortDecorations       = "decorations"
	sortSigns             = "signs"
	sortAccounts          = "accounts"
)

// How the formats begin. These are loose, so that a file with a fault is told of it, and is not passed over.
var (
	jsonStart = regexp.MustCompile(`^(?s:\s|//[^\n]*|/\*.*?\*/)*\[(?s:\s|//[^\n]*|/\*.*?\*/)*\{`)
	jsonKey   = regexp.MustCompile(`(?i)\b(entries|minDelay|homeRange|area|rects|goLocation|src|dst)["']?\s*:`)
	xmlRoot   = regexp.MustCompile(`^(?s:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)*<(\w+)[\s/>]`)

	csvLine     = regexp.MustCompile(`^(?:"?\s*-?\d+\s*"?\s*([,;\t|])\s*){3}"?\s*\pL`)
	signLine    = regexp.MustCompile(`^\d+\s+\w+\s+\d+\s+\d+\s+-?\d+\s+[^\s\d-]`) // and not a row of a table of numbers
	premiumLine = regexp.MustCompile(`(?i)^(?:[*r]\s*\||override(?:map|id|mintime|maxtime)\s)`)
	headerLine  = regexp.MustCompile(`^([A-Za-z_][\w.]*)(?:\s+(\d\w*))?\s*(?:\((.*)\))?\s*(?:(?:#|//).*)?$`)
	pointLine   = regexp.MustCompile(`^(-?\d+)\s+(-?\d+)\s+(-?\d+)(?:\s*(?:#|//).*|\s+(.*))?$`)
)

// recognise returns the parser for a text that begins so, or nil.
func recognise(head []byte) parser {
	if jsonStart.Match(head) {
		return recogniseJSON(head)
	}
	if root := xmlRoot.FindSubmatch(head); root != nil {
		return recogniseXML(string(root[1]))
	}
	return recogniseLines(head)
}

func recogniseJSON(head []byte) parser {
	key := jsonKey.FindSubmatch(head)
	if key == nil {
		return nil
	}
	switch strings.ToLower(string(key[1])) {
	case "area", "rects", "golocation":
		return eachObject(sortModernRegions, (*reader).modernRegion)
	case "src", "dst":
		return eachObject(sortModernTeleporters, (*reader).modernTeleporter)
	}
	return eachObject(sortModernSpawners, (*reader).modernSpawner)
}

func recogniseXML(root string) parser {
	switch strings.ToLower(root) {
	case "serverregions":
		return eachElement("Facet", (*reader).facet)
	case "spawndefinitions":
		return eachRecord("spawnGroup", sortGroups, (*reader).spawnGroup)
	case "teleporterregions":
		return eachElement("Teleporter", (*reader).teleporterRegion)
	case "spawns":
		return eachRecord("Points", sortXMLSpawners, (*reader).xmlSpawner)
	case "spawners":
		return eachRecord("Spawner", sortXRunSpawners, (*reader).xrunSpawner)
	case "accounts":
		return eachRecord("account", sortAccounts, (*reader).account)
	}
	return nil
}

// recogniseLines goes by the most of the first lines.
func recogniseLines(head []byte) parser {
	const sample = 40
	var all, spawns, rows, signs, headers, points int
	for _, line := range statements(head) {
		switch {
		case premiumLine.MatchString(line):
			spawns++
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
	case most(spawns):
		return (*reader).premiumSpawners
	case most(rows):
		return (*reader).teleporterTable
	case most(signs) && signs > headers+points:
		return (*reader).signs
	case headers > 0 && points > 0 && most(headers+points):
		return (*reader).decorations
	}
	return nil
}

// lines yields the lines, trimmed, with their numbers.
func lines(text []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for raw := range bytes.Lines(text) {
			if n++; !yield(n, strings.TrimSpace(string(raw))) {
				return
			}
		}
	}
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
}

// statements yields the lines that are neither blank nor comments.
func statements(text []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for n, line := range lines(text) {
			if line != "" && !isComment(line) && !yield(n, line) {
				return
			}
		}
	}
}
