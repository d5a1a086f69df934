package bards

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// tuneTime is how long a tune lasts that is played for its own sake.
const tuneTime = 6 * time.Second

// instrument is the trait of a kind of item that makes music.
type instrument struct{ Well, Badly uo.Sound }

func (instrument) Check() error { return nil }

func (instrument) Hooks() []world.Hook { return []world.Hook{world.Handle(play)} }

// A musician is the memo of a mobile that has played.
type musician struct{ last *world.Item }

func play(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	act.Do(by, act.Action{Name: "bards.play", With: it, Cooldown: tuneTime, Wait: "You are still playing."}, func() error {
		world.EnsureMemo[musician](by).last = it
		well := inTune(by)
		sound(by, it, well)
		if well {
			by.Tell("You play well.")
		} else {
			by.Tell("You play poorly.")
		}
		return nil
	})
}

func inTune(m *world.Mobile) bool { return skills.Check(m, uo.Musicianship, 0, 100) }

func sound(by *world.Mobile, it *world.Item, well bool) {
	if sounds, _ := world.TraitOf[instrument](it); well {
		by.PlaySound(sounds.Well)
	} else {
		by.PlaySound(sounds.Badly)
	}
}

// takeInstrument calls a function with the instrument that a player last played, if that is in the backpack, and otherwise asks for one.
func takeInstrument(by *world.Mobile, then func(*world.Item)) {
	memo := world.EnsureMemo[musician](by)
	if last := memo.last; last != nil && !last.Deleted() && last.Within(by.Backpack()) {
		then(last)
		return
	}
	act.Ask(by, act.Action{Name: "bards.play"}, world.Aim{Prompt: "What instrument shall you play?"}, func(t world.Target) error {
		it := t.Item()
		if _, ok := world.TraitOf[instrument](it); !ok {
			return world.Denied("That is not a musical instrument.")
		}
		memo.last = it
		then(it)
		return nil
	})
}
