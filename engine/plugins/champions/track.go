package champions

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// A Track is a sort of champion spawn, with points and titles of its own.
type Track uint8

// The tracks. Of two with equal points, the earlier gives the title.
const (
	Abyss Track = iota
	Arachnid
	ColdBlood
	ForestLord
	VerminHorde
	UnholyTerror
	SleepingDragon
	Corrupt
	Glade
)

const trackCount = 9

var tracks = [trackCount]struct {
	name  string
	tiers [3]string
	first uo.Cliloc // of the lowest tier; each higher one is 11 less
}{
	Abyss:          {"Abyss", [3]string{"Foe", "Assassin", "Conqueror"}, 1113118},
	Arachnid:       {"Arachnid", [3]string{"Bane", "Killer", "Vanquisher"}, 1113117},
	ColdBlood:      {"Cold Blood", [3]string{"Blight", "Slayer", "Destroyer"}, 1113115},
	ForestLord:     {"Forest Lord", [3]string{"Enemy", "Curse", "Slaughterer"}, 1113116},
	VerminHorde:    {"Vermin Horde", [3]string{"Adversary", "Subjugator", "Eradicator"}, 1113119},
	UnholyTerror:   {"Unholy Terror", [3]string{"Scourge", "Punisher", "Nemesis"}, 1113120},
	SleepingDragon: {"Sleeping Dragon", [3]string{"Rival", "Challenger", "Antagonist"}, 1113121},
	Corrupt:        {"Corrupt", [3]string{"Cleanser", "Expunger", "Depurator"}, 1113122},
	Glade:          {"Glade", [3]string{"Banisher", "Enforcer", "Eradicator"}, 1113123},
}

var harrowerRanks = [1 + trackCount]string{
	"Spite", "Opponent", "Hunter", "Venom", "Executioner", "Annihilator", "Champion", "Assailant", "Purifier", "Nullifier",
}

// String returns the track's name, such as "Cold Blood".
func (t Track) String() string {
	if t >= trackCount {
		return fmt.Sprintf("track %d", uint8(t))
	}
	return tracks[t].name
}

// MarshalText writes the track's name.
func (t Track) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a track's name, in any letter case and with or without its space.
func (t *Track) UnmarshalText(text []byte) error {
	for known := range Track(trackCount) {
		if strings.EqualFold(strings.ReplaceAll(string(text), " ", ""), strings.ReplaceAll(known.String(), " ", "")) {
			*t = known
			return nil
		}
	}
	return fmt.Errorf("%.40q is no champion's track, such as Abyss or Cold Blood", text)
}

// A title is in English for the paperdoll, which takes no other text, and one of the client's texts for the tooltip.
type title struct {
	text   string
	cliloc uo.Cliloc
}

// title returns that of a tier from 0 to 2.
func (t Track) title(tier int) title {
	return title{tracks[t].tiers[tier] + " of the " + t.String(), tracks[t].first - uo.Cliloc(11*tier)}
}

// harrowerTitle returns that of a rank from 1.
func harrowerTitle(rank int) title {
	rank = min(rank, len(harrowerRanks))
	return title{harrowerRanks[rank-1] + " of Evil", 1113082 + uo.Cliloc(rank)}
}
