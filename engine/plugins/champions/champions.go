// Package champions keeps the titles that players earn at champion spawns. Each
// [Track] has points, which waste away day by day, and the best track gives the
// title. A title for slaying the Harrower overrides it, and is kept for good.
//
// The title shows on the paperdoll and in the tooltip, unless its player hides it
// from their own context menu. The altars of package spawners call [Award]. The
// section of the settings is champions.
package champions

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "champions"

type settings struct {
	Tiers         []int         `help:"The least points for a track's first, second and third title."`
	HarrowerTrack int           `help:"The least points with which a track adds to the rank for slaying the Harrower." min:"1"`
	Atrophy       int           `help:"The points that each track loses in a period." min:"0"`
	AtrophyPeriod time.Duration `help:"That period, by the calendar. However long the shard is down, it costs one loss at most." min:"1m"`
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		rules := &settings{Tiers: []int{301, 600, 801}, HarrowerTrack: 901, Atrophy: 90, AtrophyPeriod: 24 * time.Hour}
		if err := engine.LoadSettings(s, rules); err != nil {
			return err
		}
		if len(rules.Tiers) != 3 || !slices.IsSorted(rules.Tiers) || rules.Tiers[0] < 1 {
			return s.BadSetting("tiers", errors.New("write three rising numbers above zero"))
		}
		world.Provide(s.World(), rules)
		return nil
	}}
}

// Award adds to a character's points in a track, or takes from them. Classically a
// kill at a spawn is worth the creature's wave, from 1 to 4. It does nothing for a
// creature, for a track that does not exist, or if the plugin is not listed.
func Award(m *world.Mobile, track Track, points int) {
	if track >= trackCount || points <= 0 && Points(m, track) == 0 {
		return
	}
	if r := open(m); r != nil {
		r.correct()
		have := r.points[track]
		if have == 0 {
			r.setLossesAt(int(track), m.World().WallTime().Add(r.rules().AtrophyPeriod))
		}
		r.setPointsAt(int(track), max(have+min(points, math.MaxInt32-have), 0))
		r.tidy()
	}
}

// AwardHarrower gives a character the rank for slaying the Harrower: one, and one
// more for each track above 900 points. The rank never falls.
func AwardHarrower(m *world.Mobile) {
	if r := open(m); r != nil {
		rank := 1
		for _, points := range r.points {
			if points >= r.rules().HarrowerTrack {
				rank++
			}
		}
		r.setHarrower(max(r.harrower, rank))
	}
}

// Points returns a mobile's points in a track.
func Points(m *world.Mobile, track Track) int {
	if r := world.PartOf[*record](m); r != nil && track < trackCount {
		return r.points[track]
	}
	return 0
}

// Title returns a mobile's title in English, such as "Foe of the Abyss", also if it
// is hidden. It is empty for one who has none.
func Title(m *world.Mobile) string {
	if r := world.PartOf[*record](m); r != nil {
		return r.title().text
	}
	return ""
}
