package world

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// A Task is a function that can wait without holding up the shard. It runs as
// part of the loop, in turns with all other content, so it needs no locks; but
// after each wait the world may have changed. Tasks are not saved.
//
// A task that is stopped, or whose owner ends, does not return from its wait. It
// unwinds there, and its deferred calls run. Only the task's own function may
// wait, not a hook or a callback that it sets off.
type Task struct {
	world  *World
	plugin pluginTag
	// turn passes the loop's right to the world to the task's goroutine, and back.
	turn  chan struct{}
	depth int           // of the guard, while it has its turn
	cause Cause         // while it waits
	check func() error  // must pass after each wait
	index int           // among the live ones
	since time.Duration // by the real clock, when its turn began

	parked, stopped, over bool
}

// tasks are those of one world.
type tasks struct {
	live    []*Task
	current *Task
	doomed  []*Task // stopped while they waited, and yet to unwind
	yielded int     // how many wait in Yield
	closed  bool
	awaited sync.WaitGroup
}

// Go runs fn as a task up to its first wait. An owner that is gone starts nothing.
func Go(owner Owner, fn func(*Task)) *Task {
	t := newTask(owner)
	t.begin(func() { fn(t) })
	return t
}

func newTask(owner Owner) *Task {
	t := &Task{stopped: true, over: true}
	if _, alive := owner.timers(); alive && !owner.home().tasks.closed {
		t = &Task{world: owner.home(), plugin: owner.home().guard.running, cause: owner.home().cause, turn: make(chan struct{})}
		endWith(owner, t)
	}
	return t
}

func (t *Task) begin(fn func()) {
	if t.over {
		return
	}
	w := t.world
	w.activity++
	t.index, w.tasks.live, t.parked = len(w.tasks.live), append(w.tasks.live, t), true
	go func() {
		<-t.turn
		defer func() {
			w.report("a task", recover())
			t.stopped, t.over = true, true
			w.tasks.remove(t)
			close(t.turn)
		}()
		if !t.stopped {
			fn()
		}
	}()
	t.resume()
}

func (ts *tasks) remove(t *Task) {
	end := len(ts.live) - 1
	last := ts.live[end]
	ts.live[t.index], last.index = last, t.index
	ts.live[end] = nil
	ts.live = ts.live[:end]
}

// resume gives a waiting task its turn, and returns when that has ended.
func (t *Task) resume() {
	if !t.parked {
		return
	}
	w := t.world
	ran := w.contain(t.plugin, "a task", func() {
		outer := w.tasks.current
		w.tasks.current, t.depth, t.parked = t, w.guard.depth, false
		if w.looping {
			t.since = w.opts.Ticks()
		}
		cause := w.setCause(t.cause)
		t.turn <- struct{}{}
		<-t.turn
		w.tasks.current, t.cause = outer, w.setCause(cause)
	})
	if !ran { // hooks are nested too deep
		t.Stop()
	}
}

// wait ends the task's turn until wake is called, which start may do at once.
// If the task is stopped first, withdraw undoes what start did.
func (t *Task) wait(start func(wake func()) (withdraw func())) {
	w := t.world
	if w == nil || w.tasks.current != t || w.guard.depth != t.depth {
		panic("world: only a task's own function may wait, not a hook or a callback")
	}
	if !t.stopped {
		woken := false
		withdraw := start(func() {
			if !woken {
				woken = true
				t.resume()
			}
		})
		if !woken && !t.stopped {
			t.parked = true
			t.turn <- struct{}{}
			<-t.turn
		}
		if !woken {
			woken = true
			withdraw()
		}
	}
	if t.stopped || t.check != nil && t.check() != nil {
		t.stopped = true
		runtime.Goexit() // which, unlike a panic, content cannot recover from by mistake
	}
}

// Sleep waits for some world time.
func (t *Task) Sleep(d time.Duration) {
	t.wait(func(wake func()) func() { return After(t.world, d, wake).Stop })
}

// share is how long in all the tasks that yield may run in one pass of the loop.
const share = 2 * time.Millisecond

// Yield waits for the loop's next pass if the task has had its share of this one, and
// reports whether it did. Call it at each step of a long job, so that the game goes on.
// It never waits while the clock stands still, as in a test, or before the shard runs.
func (t *Task) Yield() (waited bool) {
	w := t.world
	w.sync() // which is part of what the job costs
	if !t.stopped && (!w.looping || w.opts.Ticks()-t.since < share/time.Duration(w.tasks.yielded+1)) {
		return false
	}
	w.tasks.yielded++
	defer func() { w.tasks.yielded-- }()
	t.wait(func(wake func()) func() {
		w.opts.Post(wake)
		return func() {}
	})
	return true
}

// Await runs work on a goroutine of its own, and waits for its result. The work
// must not touch the world. Its context ends if the task does, and a shard that
// is stopping waits for it to return. A panic in it ends the task.
func Await[T any](t *Task, work func(context.Context) (T, error)) (result T, err error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	t.wait(func(wake func()) func() {
		w := t.world
		w.tasks.awaited.Go(func() {
			var (
				value    T
				failure  error
				returned bool
			)
			defer func() {
				var fault string
				if !returned {
					fault = fmt.Sprintf("%v\n%s", recover(), debug.Stack())
				}
				w.opts.Post(func() {
					if result, err = value, failure; !returned {
						t.Stop()
						w.contain(t.plugin, "awaited work", func() { panic(fault) })
					}
					wake()
				})
			}()
			value, failure = work(ctx)
			returned = true
		})
		return cancel
	})
	return result, err
}

// Stop ends the task: later in this pass of the loop if it waits, and otherwise at its next wait.
func (t *Task) Stop() {
	if !t.stopped {
		t.stopped = true
		t.world.tasks.doomed = append(t.world.tasks.doomed, t)
	}
}

// Running reports whether the task has neither returned nor been stopped.
func (t *Task) Running() bool { return !t.stopped }

// unwindTasks runs the deferred calls of stopped tasks. It is for when no content
// is running, since an owner's end is in the middle of a change to the world.
func (w *World) unwindTasks() {
	for len(w.tasks.doomed) > 0 {
		doomed := w.tasks.doomed
		w.tasks.doomed = nil
		for _, t := range doomed {
			t.resume()
		}
	}
}

// closeTasks ends every task, and lets no more begin.
func (w *World) closeTasks() {
	w.tasks.closed = true
	for _, t := range w.tasks.live {
		t.Stop()
	}
	w.unwindTasks()
}
