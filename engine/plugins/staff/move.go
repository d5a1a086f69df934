package staff

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func (t *tools) moveAction() *action {
	a := &action{
		Command:     engine.Command{Name: "move", Access: gameMaster, Yields: true, Help: "Moves something to where you point next, or to a place as for go: move [place]."},
		destructive: true, sweepsWith: "a place, as in: move 1496 1628",
	}
	a.prepare = func(c *engine.Call, words []string) (deed, error) {
		switch {
		case len(words) > 0:
			return func(what world.Target) (string, error) {
				on, to, err := t.destination(c, what.Object, words)
				if err != nil {
					return "", err
				}
				return moveTo(on, to)(what)
			}, nil
		case c.By == nil:
			return nil, errors.New("the terminal has no cursor; write: on <name or ID> move <place>")
		}
		return func(what world.Target) (string, error) {
			return "", c.Target(aim("Choose where to put it.", true), func(to world.Target) error {
				if rank(c) < a.Access { // the cursor holds the caller only to the rank of [on
					return world.ErrLapsed
				}
				c.World.Logger().Info("target", "by", c.Name, "name", a.Name, "object", what.Object, "at", to.At)
				return a.once(c, moveTo(to.Map, to.At), what)
			})
		}, nil
	}
	return a
}

func moveTo(on *world.Map, to uo.Point) deed {
	return func(what world.Target) (string, error) {
		return fmt.Sprintf("Moved %s to %v %v.", describe(what.Object), to, on), move(what.Object, on, to)
	}
}
