package staff

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// mostListed bounds the lines of one answer.
const mostListed = 100

// addCopies registers the commands for what lies outside the registered maps, which a plugin that is gone may have left.
func addCopies(s *engine.Setup) {
	engine.HandleCommand(s, engine.Command{Name: "copies", Access: world.AccessGameMaster, Yields: true, Help: "Lists the copies of maps."}, listCopies)
	engine.HandleCommand(s, engine.Command{Name: "deletecopy", Access: world.AccessAdministrator, Yields: true, Help: "Deletes a copy of a map, and puts its players and their things at its exit."}, deleteCopy)
	engine.HandleCommand(s, engine.Command{Name: "vault", Access: world.AccessGameMaster, Yields: true, Help: "Lists the newest items in the vault."}, listVault)
}

func listCopies(c *engine.Call, _ *engine.NoArgs) error {
	all := c.World.MapCopies("")
	c.Replyf("Copies of maps: %d.", len(all))
	for _, on := range all[:min(len(all), mostListed)] {
		c.Replyf("%v, for %q", on, on.Purpose())
	}
	return nil
}

func deleteCopy(c *engine.Call, a *struct{ Copy *world.Map }) error {
	if err := a.Copy.Delete(); err != nil {
		return err
	}
	c.Replyf("%v is deleted.", a.Copy)
	return nil
}

func listVault(c *engine.Call, _ *engine.NoArgs) error {
	all := c.World.Vault()
	c.Replyf("Items in the vault: %d.", len(all))
	for _, it := range all[max(len(all)-mostListed, 0):] {
		c.Replyf("%v", it)
	}
	return nil
}
