package format

import (
	"crypto"
	"fmt"
	"image"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// A File holds the records of one file, in its order.
type File struct {
	Spawners    []Spawner
	Regions     []Region
	Teleporters []Teleporter
	Decorations []Decoration
	Accounts    []Account
	Groups      []Group
	Bad         []Record // each has a fault, which its Skip names
	Ignored     []Remark // what it has outside any record
}

// Len returns the number of records that could be read.
func (f *File) Len() int {
	return len(f.Spawners) + len(f.Regions) + len(f.Teleporters) + len(f.Decorations) + len(f.Accounts) + len(f.Groups)
}

// A Remark names something that the records have no field for.
type Remark struct {
	Line int
	Text string
}

// A Record is what all records have.
type Record struct {
	Line    int
	Sort    string // what a report counts it among, such as "ModernUO spawners"
	Skip    string // why it cannot be imported at all, if so
	Ignored []Remark
}

func (r *Record) ignore(line int, format string, args ...any) {
	r.Ignored = append(r.Ignored, Remark{line, fmt.Sprintf(format, args...)})
}

// A Box is some tiles between two heights. Its upper bounds are outside it.
type Box struct {
	image.Rectangle
	MinZ, MaxZ int
}

// The heights of a Box that has all.
const (
	Floor   = -128
	Ceiling = 128
)

// A Spot is a point on a map.
type Spot struct {
	Map string
	At  uo.Point
}

// A Spawner makes its entries in its Region, or else its Box, or else its Range.
type Spawner struct {
	Record
	Spot
	GUID, Name         string
	Count              int
	MinDelay, MaxDelay time.Duration
	Region             string
	Box                *Box
	Range              int
	Wander             int // in tiles; zero for the creature's own
	Team               int
	Entries            []Entry
	Group              string // that has its entries
}

// A Group is a list of entries that the spawners of regions share.
type Group struct {
	Name    string
	Entries []Entry
}

// An Entry is a type that a spawner makes.
type Entry struct {
	Record
	Type         string
	Weight, Most int
}

// A Region has its parent by name, or else by its number in File.Regions.
type Region struct {
	Record
	Map, Name, Type string
	ParentName      string
	ParentNumber    int // from 1; zero for none
	Priority        *int
	Boxes           []Box
	Music           string
	Go              *uo.Point
	GuardsDisabled  bool
	NoLogoutDelay   bool
	From, Until     uo.Expansion // zero for no bound
}

// A Teleporter leads one way.
type Teleporter struct {
	Record
	From, To Spot
	Graphic  uo.Graphic // zero for the usual one
	Terms
}

// Terms say whom a teleporter takes, and how.
type Terms struct {
	Word      string
	Range     int
	Skill     string
	Least     int // in tenths
	Refusal   uo.Cliloc
	Creatures bool
	Delay     time.Duration
	Sound     uo.Sound
	Sparkles  bool
}

// A Decoration is an item on the ground, such as a wall, a door or a sign.
type Decoration struct {
	Record
	Spot  // with no Map, the file's folder names that
	*Look // which those of one header share
}

// Britannia is the Map of what is on both Felucca and Trammel.
const Britannia = "Britannia"

// A Look is what a decoration's header says. Fields that it does not give are zero.
type Look struct {
	Type    string
	Graphic uo.Graphic
	Hue     uo.Hue
	Name    string
	Label   uo.Cliloc
	Amount  int
	Facing  string
	Unlit   bool
	To      *uo.Point
	ToMap   string
	Terms   Terms
	Light   string // the name of its shape
	Liquid  string
	Shop    string // whose goods a container holds
}

// facetCodes are the maps by their numbers in files of signs and of Premium Spawner.
var facetCodes = [...]string{Britannia, "Felucca", "Trammel", "Ilshenar", "Malas", "Tokuno", "TerMur"}

// An Account has a plain Password, or a Digest of Salt and the password.
type Account struct {
	Record
	Name       string
	Password   string
	Hash       crypto.Hash
	Salt       string
	Digest     []byte
	Rank       string
	Banned     bool
	BannedTill time.Time // zero for ever
	Gold       int64
}

// quote makes a file's text fit for a report.
func quote(text string) string { return fmt.Sprintf("%.40q", text) }
