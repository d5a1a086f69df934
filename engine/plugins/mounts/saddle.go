package mounts

import (
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
)

const (
	saddleID    = "mounts.saddle" // the item that clients draw as the mount; a ride lasts as long as it does
	etherealHue = 0x4001
)

// A saddle holds a statuette as its contents, or refers to a creature.
//
//uokit:saved mounts.saddle v1 worldloaded=repair
type saddle struct {
	world.ItemPart
	rider    world.Ref[world.Mobile] `save:"noclone"`
	creature world.Ref[world.Mobile] `save:"noclone"`
	riding   world.Object            `save:"-"` // still known while either is being deleted
}

// A creature is ridden so that it can find its way back if its saddle is lost while the plugin is left out.
//
//uokit:saved mounts.ridden v1 worldloaded=repair
type ridden struct {
	world.MobilePart
	saddle world.Ref[world.Item]
}

func saddleOf(it *world.Item) *saddle {
	if it == nil {
		return nil
	}
	return world.PartOf[*saddle](it)
}

func saddleUp(rider *world.Mobile, steed world.Object) error {
	it, err := rider.World().NewItem(saddleID, 1, world.WornBy(rider))
	if err != nil {
		return err
	}
	trait, _ := world.TraitOf[Steed](steed)
	it.SetGraphic(trait.Graphic)
	s := saddleOf(it)
	s.setRider(rider)
	switch steed := steed.(type) {
	case *world.Item:
		it.SetHue(steed.Hue())
		if steed.Hue() == 0 {
			it.SetHue(etherealHue)
		}
		err = steed.MoveTo(world.Inside(it).Overfill())
	case *world.Mobile:
		if err = world.Attach(steed, &ridden{saddle: world.RefTo(it)}); err == nil {
			it.SetHue(steed.Hue())
			s.setCreature(steed)
			steed.SetStowed(true)
		}
	}
	if err == nil && (it.Deleted() || s.find() != steed) {
		err = world.ErrInterrupted
	}
	if err != nil {
		it.Delete()
		return err
	}
	s.riding = steed
	return nil
}

// find returns the steed by what is saved, or nil.
func (s *saddle) find() world.Object {
	if m := s.creature.Get(); m != nil {
		return m
	}
	for it := range s.Item().Contents() {
		return it
	}
	return nil
}

func (s *saddle) repair() {
	s.riding = s.find()
	rider, creature := s.Item().Place().Wearer(), s.creature.Get()
	if s.riding == nil || rider == nil || rider != s.rider.Get() || creature != nil && !obeys(creature, rider) {
		s.Item().Delete()
	}
}

// OnPlaced ends the ride if the saddle is taken off, and keeps one from being made anywhere else.
func (s *saddle) OnPlaced(e *world.Placed) {
	if e.From != (world.Place{}) || e.Item.Place().Wearer() == nil {
		e.Item.Delete()
	}
}

func (s *saddle) OnDeleted(*world.Deleted) {
	rider, was := s.rider.Get(), s.riding
	s.riding = nil
	if m := s.creature.Get(); m != nil {
		if r := world.PartOf[*ridden](m); r != nil {
			r.free(rider)
		}
	}
	if rider == nil {
		return
	}
	for it := range s.Item().Contents() {
		if it.MoveTo(world.CarriedBy(rider).Overfill()) != nil {
			_ = it.MoveTo(rider.Feet()) // which fails only for one that is being deleted
		}
	}
	if was != nil {
		world.EmitTo(rider, SteedChanged{Rider: rider, Was: was}, SteedChangedHook.OnSteedChanged)
	}
}

// statuetteLeft ends the ride of a saddle whose statuette is taken or deleted.
func statuetteLeft(from world.Place) {
	if saddleOf(from.Container()) != nil {
		from.Container().Delete()
	}
}

// free puts the creature back in the world: by its rider, or else where it was mounted.
func (r *ridden) free(rider *world.Mobile) {
	m := r.Mobile()
	world.Detach(r)
	if followers.IsParked(m) {
		return
	}
	if rider != nil && m.Teleport(rider.Map(), rider.Position()) == nil {
		m.Face(rider.Direction())
	}
	m.SetStowed(false)
}

func (r *ridden) end() {
	if it := r.saddle.Get(); it != nil {
		it.Delete()
	}
}

func (r *ridden) repair() {
	if saddleOf(r.saddle.Get()) == nil {
		r.free(followers.Master(r.Mobile()))
	}
}

func (r *ridden) OnDeleted(*world.Deleted) {
	world.Detach(r) // so that it is not put back first
	r.end()
}

var _ followers.MasterChangedHook = (*ridden)(nil)

func (r *ridden) OnMasterChanged(*followers.MasterChanged) { r.end() }

// OnMoved ends the ride of a creature that is fetched from a stable, or that something else has put in the world.
func (r *ridden) OnMoved(e *world.Moved) {
	if followers.IsParked(e.Mobile) || e.Mobile.InWorld() {
		r.end()
	}
}
