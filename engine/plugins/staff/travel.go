package staff

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type goArgs struct {
	Place []string `arg:"optional"`
}

type whereArgs struct {
	NameOrID []string `arg:"optional"`
}

func (t *tools) addTravel(s *engine.Setup) {
	engine.HandleCommand(s, engine.Command{Name: "go", Access: counselor, InGame: true, Help: "Takes you to <x> <y> [z] [map], or to a map, a region, a city, a character or an ID. No place opens a menu."}, t.goTo)
	engine.HandleCommand(s, engine.Command{Name: "tele", Aliases: []string{"teleport"}, Access: counselor, InGame: true, Help: "Takes you to where you point."}, tele)
	engine.HandleCommand(s, engine.Command{Name: "where", Access: counselor, Help: "Tells where you are, or where a character or an object is."}, where)
	engine.HandleCommand(s, engine.Command{Name: "who", Access: counselor, Yields: true, Help: "Lists the players who are connected, or those with some text in their names."}, t.who)
}

func (t *tools) goTo(c *engine.Call, a *goArgs) error {
	if len(a.Place) == 0 {
		t.showPlaces(t.screen(c, "go", counselor), c.By.Map(), "")
		return nil
	}
	on, to, err := t.destination(c, c.By, a.Place)
	if err != nil {
		return err
	}
	return c.By.Teleport(on, to)
}

// destination reads where something is to go. What the words leave open is as where it is now.
func (t *tools) destination(c *engine.Call, of world.Object, words []string) (*world.Map, uo.Point, error) {
	name := strings.Join(words, " ")
	if on, to, ok := coordinates(of.Map(), name); ok {
		if !on.Contains(to) {
			return nil, to, fmt.Errorf("%v is not on %v", to, on)
		}
		return on, to, nil
	}
	if on := c.World.Map(name); on != nil {
		to := of.Position()
		if !on.Contains(to) {
			to = uo.Point{X: on.Spec().Width / 2, Y: on.Spec().Height / 2}
		}
		return on, footing(on, to), nil
	}
	p, ok := t.placeNamed(name, slices.Insert(slices.Collect(c.World.Maps()), 0, of.Map())...)
	if last := len(words) - 1; !ok && c.World.Map(words[last]) != nil {
		p, ok = t.placeNamed(strings.Join(words[:last], " "), c.World.Map(words[last]))
	}
	if ok {
		return p.on, p.arrival(), nil
	}
	o, err := find(c, name)
	if errors.Is(err, errNotFound) {
		err = fmt.Errorf("%.40q is no place, map, region or character", name)
	}
	if err != nil {
		return nil, uo.Point{}, err
	}
	return o.Map(), o.Position(), nil
}

// coordinates reads "x y [z] [map]", also with the brackets and commas that [where prints.
func coordinates(here *world.Map, text string) (on *world.Map, to uo.Point, ok bool) {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("(), ", r) })
	var n []int
	for ; len(words) > 0; words = words[1:] {
		number, err := strconv.Atoi(words[0])
		if err != nil {
			break
		}
		n = append(n, number)
	}
	if on = here; len(words) > 0 {
		on = here.World().Map(strings.Join(words, " "))
	}
	switch {
	case on != nil && len(n) == 2:
		return on, footing(on, uo.Point{X: n[0], Y: n[1]}), true
	case on != nil && len(n) == 3:
		return on, uo.Point{X: n[0], Y: n[1], Z: n[2]}, true
	}
	return nil, to, false
}

// footing returns where one could stand on a tile, or else the point as it is.
func footing(on *world.Map, near uo.Point) uo.Point {
	if at, ok := on.StandingPoint(near); ok {
		return at
	}
	return near
}

func tele(c *engine.Call, _ *engine.NoArgs) error {
	return c.Target(aim("Choose where to go.", true), func(at world.Target) error { return c.By.Teleport(at.Map, at.At) })
}

func where(c *engine.Call, a *whereArgs) (err error) {
	var o world.Object = c.By
	if len(a.NameOrID) > 0 {
		if o, err = find(c, strings.Join(a.NameOrID, " ")); err != nil {
			return err
		}
	} else if c.By == nil {
		return errors.New("give a character's name, or an ID")
	}
	text := fmt.Sprintf("%s is at %v %v", describe(o), o.Position(), o.Map())
	for r := o.Map().RegionAt(o.Position()); r != nil; r = r.Spec().Parent {
		if r.String() != "" {
			text += ", in " + r.String()
		}
	}
	if m := holder(o); m != nil && !m.InWorld() {
		text += ", but out of the world"
	}
	c.Reply(text + ".")
	return nil
}
