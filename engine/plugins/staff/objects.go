package staff

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

func objectActions() []*action {
	return []*action{
		{Command: engine.Command{Name: "dupe", Access: gameMaster, Help: "Copies an item and its contents: dupe [copies]."}, destructive: true, prepare: prepareDupe},
		{Command: engine.Command{Name: "remove", Aliases: []string{"delete"}, Access: gameMaster, Help: "Deletes an item or a creature."}, destructive: true, named: true, warning: removalWarning, prepare: plain(remove)},
		{Command: engine.Command{Name: "hide", Access: counselor, Help: "Hides something. Counselors can hide only themselves."}, named: true, prepare: plain(hide(true))},
		{Command: engine.Command{Name: "unhide", Access: counselor, Help: "Reveals something."}, named: true, prepare: plain(hide(false))},
		{Command: engine.Command{Name: "bring", Access: gameMaster, InGame: true, Help: "Brings something to your feet."}, destructive: true, named: true, prepare: plain(bring)},
	}
}

func prepareDupe(_ *engine.Call, args []string) (deed, error) {
	copies := 1
	if len(args) > 0 {
		if copies, _ = strconv.Atoi(args[0]); len(args) > 1 || copies < 1 || copies > mostCopies {
			return nil, fmt.Errorf("give a number of copies from 1 to %d, or none", mostCopies)
		}
	}
	return func(at world.Target) (string, error) {
		it := at.Item()
		if it == nil {
			return "", errors.New("only an item can be copied")
		}
		if n := copies * (1 + it.Count()); n > mostAtOnce {
			return "", fmt.Errorf("that would make %d items, and the most at once is %d", n, mostAtOnce)
		}
		_, err := makeAll(copies, func() (world.Object, error) {
			clone, err := it.Clone(beside(it))
			if err != nil {
				return nil, err
			}
			return clone, nil
		})
		return fmt.Sprintf("Made %d more of %s.", copies, describe(it)), err
	}, nil
}

func hide(hidden bool) func(*engine.Call, world.Object) (string, error) {
	return func(c *engine.Call, o world.Object) (string, error) {
		if rank(c) < gameMaster && o != world.Object(c.By) {
			return "", errors.New("you can do that only to yourself")
		}
		o.(interface{ SetHidden(bool) }).SetHidden(hidden)
		if hidden {
			return "Hid " + describe(o) + ".", nil
		}
		return "Revealed " + describe(o) + ".", nil
	}
}

func bring(c *engine.Call, o world.Object) (string, error) {
	return "Brought " + describe(o) + ".", move(o, c.By.Map(), c.By.Position())
}
