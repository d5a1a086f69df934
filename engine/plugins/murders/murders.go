// Package murders counts the murders that players are reported for. The counts
// fall with the time that the murderer plays, so staying away does not help.
//
// A player who dies is asked to report each who attacked them without right. One
// with five reports stands to all as a murderer. Its section of the settings is [murders].
package murders

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "murders"

type settings struct {
	ShortTerm   time.Duration `help:"The time played in which the short-term count falls by one." min:"1s"`
	LongTerm    time.Duration `help:"The time played in which the long-term count falls by one." min:"1s"`
	Murderer    int           `help:"The long-term count that makes a murderer." min:"1"`
	ReportDelay time.Duration `help:"How long a victim's further reports of the same killer are ignored." min:"0s"`
}

// Plugin returns the plugin, which includes that of package law.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{law.Name}, Includes: []engine.Plugin{law.Plugin()}, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	rules := &settings{ShortTerm: 8 * time.Hour, LongTerm: 40 * time.Hour, Murderer: 5, ReportDelay: 10 * time.Minute}
	world.Provide(s.World(), rules)
	world.On(s.World(), considerSins)
	world.On(s.World(), askForReports)
	engine.HandleCommand(s, engine.Command{Name: "murders", Access: world.AccessGameMaster, Help: "Shows or sets a character's murder counts."}, command)
	return engine.LoadSettings(s, rules)
}

func askForReports(e *world.Death) {
	victim := e.Mobile
	if victim.Client() == nil {
		return
	}
	for _, f := range law.Fights(victim) {
		if f.Began || !f.Assault {
			continue
		}
		ask := gump.Confirm("A murder", "Will you report "+f.With.ShownName()+" as your murderer?", func(yes bool) {
			if yes && Report(f.With, victim) {
				f.With.Tell("You have been reported for a murder.")
			}
		})
		ask.Multiple = true
		victim.Client().ShowGump(ask, world.Tie{To: f.With, Range: world.AnyRange})
	}
}

func rulesOf(m *world.Mobile) (*settings, bool) { return world.Service[*settings](m.World()) }

// Counts are a character's murders.
type Counts struct {
	Short int // falls fast, and classically decides the penalty at a resurrection
	Long  int // falls slowly, and decides who is a murderer
}

// CountsChanged follows any change to a character's counts, also by decay. It goes to the character.
type CountsChanged struct{ Mobile *world.Mobile }

// CountsChangedHook is a part that answers [CountsChanged].
type CountsChangedHook interface{ OnCountsChanged(*CountsChanged) }

// Of returns a mobile's counts.
func Of(m *world.Mobile) Counts {
	if r := world.PartOf[*record](m); r != nil {
		return Counts{r.short, r.long}
	}
	return Counts{}
}

// IsMurderer reports whether a mobile's long-term count has reached the limit, by default five.
func IsMurderer(m *world.Mobile) bool {
	r := world.PartOf[*record](m)
	return r != nil && r.long >= r.rules().Murderer
}

// Report counts a murder that a victim reports, and starts the decay of both counts
// over. It returns false, and counts nothing, if that victim has reported the killer
// in the last ten minutes, if the killer is the victim or no player's character,
// or if the plugin is not listed.
func Report(killer, victim *world.Mobile) bool {
	if killer == victim {
		return false
	}
	r := open(killer)
	if r == nil || !r.admit(victim) {
		return false
	}
	r.reset(Counts{r.short + 1, r.long + 1})
	return true
}

// Set changes a character's counts, as for a pardon, and starts their decay over.
// A negative count is zero. It does nothing to a creature.
func Set(m *world.Mobile, c Counts) {
	c = (Counts{max(c.Short, 0), max(c.Long, 0)})
	if c != Of(m) {
		if r := open(m); r != nil {
			r.reset(c)
		}
	}
}

func (c Counts) describe() string {
	return fmt.Sprintf("Short-term murders: %d. Long-term murders: %d.", c.Short, c.Long)
}

func considerSins(e *world.Speak) {
	const keyword = 0x32
	if e.By.Client() != nil && e.Means(keyword, "I must consider my sins") {
		e.By.Tell(Of(e.By).describe())
	}
}

type commandArgs struct {
	Character   *world.Mobile
	Short, Long *int `min:"0"`
}

func command(c *engine.Call, a *commandArgs) error {
	m := a.Character
	switch {
	case m.Account() == nil:
		return errors.New("only a player's character has murder counts")
	case a.Short == nil:
	case a.Long == nil:
		return errors.New("give both counts")
	case c.By != nil && c.By.Account() != m.Account() && m.Access() >= c.Access:
		return errors.New("that character's rank is not below yours")
	default:
		Set(m, Counts{*a.Short, *a.Long})
	}
	c.Replyf("%s", Of(m).describe())
	return nil
}
