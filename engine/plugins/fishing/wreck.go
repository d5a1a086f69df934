package fishing

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// wreckRange is from how many tiles a wreck is fished.
const wreckRange = 60

// bottle is the trait of a kind of item that holds one of some kinds of message.
type bottle []string

func (b bottle) Check() error {
	if len(b) == 0 {
		return errors.New("it is empty")
	}
	return nil
}

func (bottle) Refers() string { return "item" }

func (b bottle) Hooks() []world.Hook { return []world.Hook{world.Handle(b.uncork)} }

func (b bottle) uncork(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	act.Do(by, act.Action{Name: "fishing.uncork", Target: it, Packed: true, Alters: true}, func() error {
		_, err := goods.Turn(by, it, 1, oneOf(by.World(), b))
		if err == nil {
			by.Tell("You extract the message from the bottle.")
		}
		return err
	})
}

// sos is the trait of a message that tells of a wreck.
type sos struct {
	Texts   []string `help:"Each message has one, before the position."`
	Sites   random.Grounds
	Coastal bool `help:"The wreck is so near to land that it takes no ship."`

	Chance  float64  `min:"0.000001" max:"1" help:"That a catch there is the chest."`
	Flotsam []string `refers:"item" help:"Any other catch there is one of these."`
	Chest   string   `refers:"item"`
	Loot    creatures.Loot
}

func (s sos) Check() error {
	if len(s.Texts) == 0 || len(s.Flotsam) == 0 || s.Chest == "" || s.Chance == 0 {
		return errors.New("it needs texts, flotsam, a chest and a chance")
	}
	return cmp.Or(s.Sites.Check(), s.Loot.Check())
}

func (sos) CheckKind(k *world.ItemKind) error {
	if k.Stackable {
		return errors.New("an SOS cannot stack")
	}
	return nil
}

func (s sos) Hooks() []world.Hook { return []world.Hook{world.Handle(s.read)} }

// A wreck is on an SOS from when it is first read.
//
//uokit:saved fishing.wreck v1
type wreck struct {
	world.ItemPart
	mapName string   `save:"intern,access=gm"`
	at      uo.Point `save:"access=gm"`
}

// ErrNoSOS says that an item tells of no wreck.
var ErrNoSOS = errors.New("that is no SOS")

// SetWreck says where the wreck of an SOS lies, in place of the site that is picked when it is first read. It fails with [ErrNoSOS].
func SetWreck(message *world.Item, on *world.Map, at uo.Point) error {
	if _, ok := world.TraitOf[sos](message); !ok {
		return fmt.Errorf("%v: %w", message, ErrNoSOS)
	}
	w, err := world.EnsurePart[*wreck](message)
	if err == nil {
		w.setMapName(on.String())
		w.setAt(at)
	}
	return err
}

// wreckOf returns where the wreck of an SOS lies. The map is nil if it has no site, or if the shard has lost that map.
func wreckOf(message *world.Item) (*world.Map, uo.Point) {
	if w := world.PartOf[*wreck](message); w != nil {
		return w.World().Map(w.mapName), w.at
	}
	return nil, uo.Point{}
}

// isUncharted reports whether the shard lacks the client's files where a mobile is, and so does not know where the sea is.
func isUncharted(m *world.Mobile) bool {
	_, known := m.Map().Land(m.Position().X, m.Position().Y)
	return !known
}

func (s sos) read(e *world.Use) {
	by, message := e.By, e.Target.(*world.Item)
	act.Do(by, act.Action{Name: "fishing.read", Target: message, Packed: true, Stealthy: true}, func() error {
		if on, _ := wreckOf(message); on == nil && !isUncharted(by) {
			if err := s.sink(message); err != nil {
				return err
			}
		}
		by.Client().ShowGump(gump.Notice("A waterstained SOS", s.Texts[int(message.Serial())%len(s.Texts)]+"\n\n"+position(message)))
		return nil
	})
}

// sink picks the site of a wreck.
func (s sos) sink(message *world.Item) error {
	fit := atSea
	if s.Coastal {
		fit = offCoast
	}
	site, ok := s.Sites.Pick(message.Map(), fit)
	if !ok {
		return world.Denied("The ink has run, and you cannot make it out yet.")
	}
	return SetWreck(message, site.Map(), site.Point())
}

func position(message *world.Item) string {
	on, at := wreckOf(message)
	if on == nil {
		return "The position has washed away. The wreck could lie in any water."
	}
	bearing, ok := daylight.Bearing(on, at)
	if !ok {
		bearing = fmt.Sprintf("%d, %d", at.X, at.Y)
	}
	return fmt.Sprintf("The ship's last position: %s, in %s.", bearing, on)
}

// wreckNear returns an SOS in a fisher's backpack whose wreck can be fished from there, or nil.
func wreckNear(by *world.Mobile) *world.Item {
	if by.Backpack() == nil {
		return nil
	}
	for it := range by.Backpack().AllContents() {
		if _, ok := world.TraitOf[sos](it); !ok || by.CanReach(it) != nil {
			continue
		}
		if on, at := wreckOf(it); on == nil && isUncharted(by) || on == by.Map() && at.Distance(by.Position()) <= wreckRange {
			return it
		}
	}
	return nil
}

// salvage brings up flotsam or, in exchange for the SOS, the chest.
func salvage(by *world.Mobile, message *world.Item) error {
	w := by.World()
	s, _ := world.TraitOf[sos](message)
	if w.Rand().Float64() >= s.Chance {
		_, err := pullOut(by, oneOf(w, s.Flotsam))
		return err
	}
	chest, err := w.NewItem(s.Chest, 1, by.Feet())
	if err != nil {
		return err
	}
	message.Delete()
	s.Loot.Fill(chest)
	by.Tell("You pull up a heavy chest from the depths of the ocean!")
	if chest.MoveTo(world.Inside(by.Backpack())) != nil {
		by.Tell("Your backpack cannot hold it, so you set it at your feet.")
	}
	return nil
}
