// Package thievery has the skills Snooping, Stealing, Poisoning and Begging, the thieves' guild and the disguise kit.
//
// Package law says whom one may rob, and whether that is a crime. The rules are the
// Renaissance era's. Its section of the settings is [thievery].
package thievery

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "thievery"

type settings struct {
	MaxWeight  float64       `help:"The weight in stones of the heaviest thing that can be stolen." min:"0" max:"400"`
	ReturnTime time.Duration `help:"For how long what was stolen goes back to its owner if the thief dies." min:"0s" max:"1h"`
	GuildOnly  bool          `help:"Whether only members of the thieves' guild can steal from players."`
	GuildFee   int64         `help:"The gold that it costs to join the thieves' guild." min:"0" max:"1000000"`
}

type state struct{ settings }

// skillDelay is the time from the use of one of these skills to that of any other.
const skillDelay = 10 * time.Second

// Plugin returns the plugin. It needs [combat.Plugin] and [money.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name, money.Name}, Dispensable: true, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	const last = 100
	w := s.World()
	st := &state{settings{MaxWeight: 10, ReturnTime: 2 * time.Minute, GuildOnly: true, GuildFee: 500}}
	classic.Ship(s, Name)
	catalog.ItemKey[disguiseKit](s, "disguise", "Makes it a thief's disguise kit.")
	catalog.Section[dosage](s, "poisoning", "What it takes to apply each strength of poison.")
	skills.HandleDefault(s, uo.Stealing, st.steal)
	skills.HandleDefault(s, uo.Poisoning, poison)
	skills.HandleDefault(s, uo.Begging, beg)
	skills.Hint(s, uo.Snooping, "Open another's backpack from their paperdoll.")
	world.On(w, snoop)
	world.On(w, snoopOnBeast)
	world.OnPriority(w, last, showSnooped)
	world.On(w, func(e *world.Moved) { world.DropMemo[glimpse](e.Mobile) })
	world.On(w, st.hear)
	world.On(w, bite)
	world.On(w, unmask)
	return engine.LoadSettings(s, &st.settings)
}

// alert tells the players around a thief what they have seen.
func alert(thief *world.Mobile, line string) {
	const tiles = 8
	for m := range thief.Map().Mobiles(thief.Position(), tiles) {
		if m != thief {
			m.Tell(line)
		}
	}
}

// beats reports whether some points of a skill beat a roll from zero to most.
func beats(m *world.Mobile, s uo.Skill, most float64) bool {
	return skills.Value(m, s) >= m.World().Rand().Float64()*most
}
