package uo

import (
	"fmt"
	"strings"
)

// An Expansion is an era of the game. Later ones compare greater. Zero is no
// expansion that exists, so that a settings struct can leave it out.
type Expansion uint8

// The expansions.
const (
	NoExpansion Expansion = iota + 1 // the game as first released
	SecondAge
	Renaissance
	ThirdDawn
	BlackthornsRevenge
	AgeOfShadows
	SamuraiEmpire
	MondainsLegacy
	StygianAbyss
	HighSeas
	TimeOfLegends
	EndlessJourney
)

type expansionFacts struct {
	short, long    string
	features, list uint32
}

var expansions = [...]expansionFacts{
	NoExpansion:        {"None", "None", 0, 0},
	SecondAge:          {"T2A", "The Second Age", 0x1, 0x8},
	Renaissance:        {"UOR", "Renaissance", 0x3, 0x8},
	ThirdDawn:          {"UOTD", "Third Dawn", 0x7, 0x8},
	BlackthornsRevenge: {"LBR", "Blackthorn's Revenge", 0xF, 0x8},
	AgeOfShadows:       {"AOS", "Age of Shadows", 0x801B, 0x28},
	SamuraiEmpire:      {"SE", "Samurai Empire", 0x805B, 0xA8},
	MondainsLegacy:     {"ML", "Mondain's Legacy", 0x82DB, 0x1A8},
	StygianAbyss:       {"SA", "Stygian Abyss", 0xD82DB, 0x1A8},
	HighSeas:           {"HS", "High Seas", 0xF82DB, 0x1A8},
	TimeOfLegends:      {"TOL", "Time of Legends", 0x7F82DB, 0x1A8},
	EndlessJourney:     {"EJ", "Endless Journey", 0xFF82DB, 0x1A8},
}

func (e Expansion) facts() expansionFacts {
	if e == 0 || e > EndlessJourney {
		return expansionFacts{short: "unknown", long: "unknown"}
	}
	return expansions[e]
}

// FeatureFlags returns the flags of packet 0xB9 that switch the era on.
func (e Expansion) FeatureFlags() uint32 { return e.facts().features }

// CharacterListFlags returns the flags of packet 0xA9 that switch the era on.
func (e Expansion) CharacterListFlags() uint32 { return e.facts().list }

// Facets returns a new list of the maps that the era has.
func (e Expansion) Facets() (list []Facet) {
	for f, facts := range facets {
		if e >= facts.since {
			list = append(list, Facet(f))
		}
	}
	return list
}

// HasRace reports whether players can be of a race in the era.
func (e Expansion) HasRace(r Race) bool {
	return r == Human || r == Elf && e >= MondainsLegacy || r == Gargoyle && e >= StygianAbyss
}

// CharacterSlots returns how many characters an account has in the era.
func (e Expansion) CharacterSlots() int {
	switch {
	case e >= StygianAbyss:
		return 7
	case e >= AgeOfShadows:
		return 6
	}
	return 5
}

// OldestClient returns the first client that has what the era needs, or zero if any does.
func (e Expansion) OldestClient() Version {
	switch {
	case e >= EndlessJourney:
		return NewVersion(7, 0, 61, 0)
	case e == TimeOfLegends:
		return SinceTradeGold
	case e == HighSeas:
		return SinceHighSeas
	case e == StygianAbyss:
		return SinceStygianAbyss
	case e == MondainsLegacy:
		return SinceCompressedGumps
	case e >= AgeOfShadows:
		return SinceTooltips
	}
	return 0
}

// String returns the expansion's full name.
func (e Expansion) String() string { return e.facts().long }

// MarshalText writes the expansion's short name, such as AOS.
func (e Expansion) MarshalText() ([]byte, error) { return []byte(e.facts().short), nil }

// UnmarshalText reads a short or a full name, in any letter case.
func (e *Expansion) UnmarshalText(text []byte) error {
	var names []string
	for known := NoExpansion; known <= EndlessJourney; known++ {
		facts := known.facts()
		if strings.EqualFold(string(text), facts.short) || strings.EqualFold(string(text), facts.long) {
			*e = known
			return nil
		}
		names = append(names, facts.short)
	}
	return fmt.Errorf("%.40q is not an expansion: use one of %s", text, strings.Join(names, ", "))
}
