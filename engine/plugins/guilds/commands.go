package guilds

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
)

func addCommands(s *engine.Setup) {
	command := func(name string, access world.Access, help string) engine.Command {
		return engine.Command{Name: name, Access: access, Help: help, Yields: true}
	}
	engine.HandleCommand(s, command("guilds", world.AccessCounselor, "Lists the guilds, or those with some letters in their names."), list)
	engine.HandleCommand(s, command("guild", world.AccessCounselor, "Shows a guild's charter, dealings and members."), inspect)
	engine.HandleCommand(s, command("renameguild", world.AccessGameMaster, "Gives a guild another abbreviation and name."), rename)
	engine.HandleCommand(s, command("guildleader", world.AccessGameMaster, "Has a character lead their guild."), appoint)
	engine.HandleCommand(s, command("disbandguild", world.AccessGameMaster, "Ends a guild."), disband)
}

// mostListed is how many guilds or members one reply names.
const mostListed = 100

// replyWith replies with a line for each of the first items, and counts the rest.
func replyWith[T comparable](c *engine.Call, items []T, line func(T) string) {
	for _, item := range items[:min(len(items), mostListed)] {
		c.Replyf("%s", line(item))
	}
	if len(items) > mostListed {
		c.Replyf("And %d more.", len(items)-mostListed)
	}
}

func (g *Guild) summary() string {
	return fmt.Sprintf("%s is led by %s. Members: %d.", g, g.Leader().Name(), len(g.members))
}

func list(c *engine.Call, a *struct {
	Letters string `arg:"optional"`
}) error {
	var found []*Guild
	for g := range All(c.World) {
		if contains(g.String(), a.Letters) {
			found = append(found, g)
		}
	}
	c.Replyf("Guilds: %d.", len(found))
	replyWith(c, found, (*Guild).summary)
	return nil
}

func find(c *engine.Call, name string) (*Guild, error) {
	if g := Named(c.World, name); g != nil {
		return g, nil
	}
	return nil, fmt.Errorf("no guild has the name or the abbreviation %q", name)
}

func inspect(c *engine.Call, a *struct {
	Guild string `arg:"rest"`
}) error {
	g, err := find(c, a.Guild)
	if err != nil {
		return err
	}
	c.Replyf("%s", g.summary())
	c.Replyf("Charter: %s", g.charter)
	for _, s := range [...]Stance{War, Alliance} {
		replyWith(c, g.others(s), func(other *Guild) string { return fmt.Sprintf("%v: %v", s, other) })
	}
	replyWith(c, g.Members(), func(m *world.Mobile) string {
		return words.SingleSpaced(fmt.Sprintf("%v: %s (%s) %s", RankOf(m), m.Name(), m.Account().Name(), memberOf(m).title))
	})
	return nil
}

func rename(c *engine.Call, a *struct {
	Guild, Abbreviation string
	Name                string `arg:"rest"`
}) error {
	g, err := find(c, a.Guild)
	if err != nil {
		return err
	}
	if err := g.Rename(a.Name, a.Abbreviation); err != nil {
		return err
	}
	g.Tell("Your guild is now called " + g.String() + ".")
	c.Replyf("%s", g.summary())
	return nil
}

func appoint(c *engine.Call, a *struct{ Character *world.Mobile }) error {
	if Of(a.Character) == nil {
		return errors.New("that one is in no guild")
	}
	SetRank(a.Character, Leader)
	c.Replyf("%s", Of(a.Character).summary())
	return nil
}

func disband(c *engine.Call, a *struct {
	Guild   string
	Confirm string `arg:"optional"`
}) error {
	g, err := find(c, a.Guild)
	if err != nil {
		return err
	}
	if a.Confirm != "confirm" {
		c.Replyf("%s To disband it, end the command with the word confirm.", g.summary())
		return nil
	}
	g.Disband()
	c.Replyf("%s is disbanded.", g)
	return nil
}
