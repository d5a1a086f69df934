package uo

import (
	"fmt"
	"image"
	"strings"
)

// A Facet is the number of one of the client's maps.
type Facet uint8

// The facets that the game comes with.
const (
	Felucca Facet = iota
	Trammel
	Ilshenar
	Malas
	Tokuno
	TerMur
)

var facets = [...]struct {
	name  string
	size  image.Point
	since Expansion
}{
	Felucca:  {"Felucca", image.Pt(7168, 4096), NoExpansion},
	Trammel:  {"Trammel", image.Pt(7168, 4096), SecondAge},
	Ilshenar: {"Ilshenar", image.Pt(2304, 1600), ThirdDawn},
	Malas:    {"Malas", image.Pt(2560, 2048), AgeOfShadows},
	Tokuno:   {"Tokuno", image.Pt(1448, 1448), SamuraiEmpire},
	TerMur:   {"TerMur", image.Pt(1280, 4096), StygianAbyss},
}

// Size returns the facet's width and height in tiles, or zero for one that the
// game does not come with. Before Mondain's Legacy the first two were 6,144 wide.
func (f Facet) Size() image.Point {
	if f > TerMur {
		return image.Point{}
	}
	return facets[f].size
}

// String returns the facet's name.
func (f Facet) String() string {
	if f > TerMur {
		return fmt.Sprintf("facet %d", uint8(f))
	}
	return facets[f].name
}

// MarshalText writes the facet's name.
func (f Facet) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name of one of the six facets, in any letter case and with any spaces.
func (f *Facet) UnmarshalText(text []byte) error {
	for known := range TerMur + 1 {
		if strings.EqualFold(strings.ReplaceAll(string(text), " ", ""), known.String()) {
			*f = known
			return nil
		}
	}
	return fmt.Errorf("%.40q is not Felucca, Trammel, Ilshenar, Malas, Tokuno or TerMur", text)
}
