// Package guilds lets players found guilds, with ranks, titles, a chat, wars and alliances.
//
// Players do everything from the paperdoll's Guild button or at a guildstone. Code finds a
// [Guild] with [Of] or [Named], and makes one with [Found]. Its methods ask no one and heed
// no rank or setting. What one player is to another is the answer of package law.
//
// Its section of the settings is [guilds].
package guilds

import (
	"iter"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "guilds"

type settings struct {
	Fee       int64         `help:"The gold that it costs to found a guild." min:"0" max:"1000000000"`
	Members   int           `help:"The most members that a guild has." min:"1" max:"2000"`
	Treaties  int           `help:"The most wars, alliances and offers of them that a guild has." min:"0" max:"100"`
	SideDelay time.Duration `help:"How long it takes for joining, leaving or surrendering to count in a war." min:"0s"`
}

type state struct {
	settings
	guilds world.Table[int, *Guild]
	lastID int
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs [money.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{money.Name}, Dispensable: true, Parts: savedParts(), Configure: configure, Start: start}
}

func configure(s *engine.Setup) error {
	const last = 100
	w := s.World()
	st := &state{
		settings: settings{Fee: 25_000, Members: 500, Treaties: 20, SideDelay: 5 * time.Minute},
		guilds:   world.TableOf[int, *Guild](w, "guilds.guilds"),
	}
	world.Provide(w, st)
	classic.Ship(s, Name)
	stock.Hooks(s, stoneKind, world.Handle(useStone), world.Handle(labelStone), world.Handle(describeStone))
	engine.HandlePacket(s, packet.ID{Code: 0xD7, Sub: 0x28}, func(c *world.Client, _ *packet.GuildButton) { showOwnGuild(c.Mobile()) })
	engine.HandlePacket(s, packet.ID{Code: 0xF0, Sub: 0x01}, locate)
	world.On(w, relate)
	world.OnPriority(w, last, hear)
	addCommands(s)
	return engine.LoadSettings(s, &st.settings)
}

// start catches up with characters that were deleted while the plugin was left out.
func start(w *world.World) error {
	for g := range All(w) {
		g.ensureLeader()
	}
	return nil
}

// All yields the guilds, the oldest first. The loop's body may disband them.
func All(w *world.World) iter.Seq[*Guild] {
	return func(yield func(*Guild) bool) {
		for _, g := range stateOf(w).guilds.All() {
			if !yield(g) {
				return
			}
		}
	}
}

// Named returns the guild with a name or an abbreviation, in any letter case, or nil.
func Named(w *world.World, name string) *Guild {
	for g := range All(w) {
		if strings.EqualFold(g.name, name) || strings.EqualFold(g.abbreviation, name) {
			return g
		}
	}
	return nil
}

// Of returns a mobile's guild, or nil.
func Of(m *world.Mobile) *Guild {
	if mb := memberOf(m); mb != nil {
		return mb.guild
	}
	return nil
}
