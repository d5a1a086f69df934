package world_test

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

func TestADialogueReadsTopToBottom(t *testing.T) {
	s, w, anna := stage(t)
	sage, log := s.NewMobile("person", anna.Near(1, 0)), new(diary)
	task := anna.Mobile.Client().Converse(world.Tie{To: sage}, func(d *world.Dialogue) {
		log.note("%d", d.Choose("Well?", "No", "Yes"))
		d.Sleep(time.Second)
		target, err := d.Target(world.Aim{})
		log.note("%v %v", target.Object.Name(), err)
		line, err := d.Prompt("And?")
		log.note("%v %v", line, err)
		index, _ := d.Menu(world.Menu{Choices: []world.MenuChoice{{Text: "a"}, {Text: "b"}}})
		hue, _ := d.PickHue(1)
		log.note("%d %d %v", index, hue, d.Ask(gump.Notice("Done", "Bye")).Closed())
		n, err := world.Await(d.Task, func(context.Context) (int, error) { return 42, errors.ErrUnsupported })
		log.note("%v %v %s", n, err, d.Player().Name())
	})
	require.Contains(t, anna.Gump().Text(), "a person\nWell?")
	anna.Press("Yes")
	require.False(t, anna.Targeting())
	s.Advance(time.Second)
	anna.Target(sage)
	anna.CancelPrompt()
	anna.Pick("b")
	anna.PickHue(33)
	anna.CloseGump()
	s.Until(func() bool { return !task.Running() })
	require.Equal(t, []string{"1", "a person <nil>", " " + world.ErrCancelled.Error(), "1 33 true", "42 unsupported operation Anna"}, log.take())
	require.Zero(t, w.Counts().Tasks)
}

func TestADialogueUnwindsFromEveryWaitForEveryReason(t *testing.T) {
	waits := map[string]func(*world.Dialogue){
		"sleep":  func(d *world.Dialogue) { d.Sleep(time.Hour) },
		"ask":    func(d *world.Dialogue) { d.Choose("Well?", "Yes") },
		"target": func(d *world.Dialogue) { _, _ = d.Target(world.Aim{Timeout: time.Hour}) },
		"prompt": func(d *world.Dialogue) { _, _ = d.Prompt("") },
		"await": func(d *world.Dialogue) {
			_, _ = world.Await(d.Task, func(ctx context.Context) (int, error) { <-ctx.Done(); return 0, nil })
		},
	}
	type scene struct {
		s    *shardtest.Shard
		anna *shardtest.Player
		sage *world.Mobile
		task *world.Task
	}
	ends := map[string]func(scene){
		"quit":     func(c scene) { c.anna.Quit() },
		"deleted":  func(c scene) { c.sage.Delete() },
		"died":     func(c scene) { c.anna.Mobile.Delete() },
		"stopped":  func(c scene) { c.task.Stop() },
		"again":    func(c scene) { c.anna.Mobile.Client().Converse(world.Tie{To: c.sage}, func(*world.Dialogue) {}) },
		"shutdown": func(c scene) { c.s.Stop() },
	}
	for waitName, wait := range waits {
		for endName, end := range ends {
			t.Run(waitName+"/"+endName, func(t *testing.T) {
				s, w, anna := stage(t)
				c, log := scene{s: s, anna: anna, sage: s.NewMobile("person", anna.Near(1, 0))}, new(diary)
				s.Advance(time.Minute)
				timers := w.Counts().Timers
				c.task = anna.Mobile.Client().Converse(world.Tie{To: c.sage}, func(d *world.Dialogue) {
					defer log.note("unwound")
					defer func() { _ = recover() }()
					defer d.Sleep(time.Second)
					wait(d)
					log.note("went on")
				})
				end(c)
				if anna.Connected() {
					require.Empty(t, anna.Gumps())
					require.False(t, anna.Targeting())
					s.Advance(time.Minute)
					require.Equal(t, timers, w.Counts().Timers)
				}
				require.Equal(t, []string{"unwound"}, log.take())
				require.False(t, c.task.Running())
				require.Zero(t, w.Counts().Tasks)
			})
		}
	}
}

func TestADialogueEndsWhenItsTieLapses(t *testing.T) {
	s, _, anna := stage(t)
	sage, log, home := s.NewMobile("person", anna.Near(1, 0)), new(diary), anna.Near(0, 0)
	converse := func(wait func(*world.Dialogue)) {
		anna.Teleport(home)
		anna.Mobile.Client().Converse(world.Tie{To: sage, Range: 3}, func(d *world.Dialogue) { wait(d); log.note("went on") })
		anna.Teleport(anna.Near(9, 0))
	}
	converse(func(d *world.Dialogue) { d.Sleep(time.Second) })
	s.Advance(time.Minute)
	converse(func(d *world.Dialogue) { d.Ask(log.gump("a")) })
	anna.Press("Craft")
	anna.Mobile.Client().Converse(world.Tie{To: sage, Range: 3}, func(*world.Dialogue) { log.note("began") })
	s.NewMobile("person", home).Client().Converse(world.Tie{}, func(*world.Dialogue) { log.note("began") })
	require.Equal(t, []string{"a closed by server"}, log.take())
	require.Equal(t, "That is too far away.\nThat is too far away.\nThat is too far away.", anna.Journal())
}

func TestATaskThatEndsItselfHarmsNoOne(t *testing.T) {
	s, w, anna := stage(t)
	log, sword := new(diary), anna.Give("sword", 1)
	world.Go(sword, func(t *world.Task) {
		defer log.note("unwound")
		sword.Delete()
		log.note("runs up to its next wait")
		t.Sleep(0)
		log.note("went on")
	})
	world.Go(sword, func(*world.Task) { log.note("began") })
	world.Go(w, func(*world.Task) { runtime.Goexit() })
	require.Equal(t, []string{"runs up to its next wait", "unwound"}, log.take())

	outer := world.Go(w, func(outer *world.Task) {
		world.Go(w, func(inner *world.Task) {
			inner.Sleep(time.Second)
			outer.Sleep(time.Second)
		})
		outer.Sleep(time.Minute)
		log.note("the outer one is unharmed")
	})
	s.Advance(2 * time.Minute)
	require.Equal(t, 1, s.TakePanics())
	require.Contains(t, s.Log(), "only a task's own function may wait")
	require.Equal(t, []string{"the outer one is unharmed"}, log.take())
	require.False(t, outer.Running())
}
