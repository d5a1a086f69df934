package world

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/timer"
)

// A pluginTag names the plugin that some code belongs to.
type pluginTag = timer.Tag

// The guard knows whose code is running, and keeps that code's faults from the shard.
type guard struct {
	plugins []string // by tag; the first is the engine
	loggers []*slog.Logger
	running timer.Tag
	depth   int
	calls   int // of contain, so far
	panics  int
	logged  map[fault]Time
	watch   link.Stopwatch
}

type fault struct {
	plugin timer.Tag
	in     string
}

const (
	// maxDepth stops hooks that set each other off. A stack overflow cannot be recovered.
	maxDepth = 100
	// faultLogPause keeps a hook that panics at every step from filling the log.
	faultLogPause = 10 * time.Second
)

func (g *guard) init() {
	g.add("engine")
	g.logged = map[fault]Time{}
}

func (g *guard) add(plugin string) timer.Tag {
	g.plugins, g.loggers = append(g.plugins, plugin), append(g.loggers, nil)
	return timer.Tag(len(g.plugins) - 1)
}

func (g *guard) logger(base *slog.Logger) *slog.Logger {
	if g.loggers[g.running] == nil {
		g.loggers[g.running] = base.With("plugin", g.plugins[g.running])
	}
	return g.loggers[g.running]
}

// hand says whose code runs from now on.
func (g *guard) hand(to timer.Tag) {
	if to != g.running {
		g.watch.Switch(g.running, to)
		g.running = to
	}
}

// contain runs a plugin's code, and reports whether it returned.
func (w *World) contain(plugin timer.Tag, in string, fn func()) (ok bool) {
	outer := w.guard.running
	ok = w.relay(outer, plugin, in, fn)
	w.guard.hand(outer)
	return ok
}

// relay is contain for one of several calls in a row. If fn returns, the plugin still
// counts as running, so the caller must hand back to outer after the last. That
// halves the handovers, each of which is an atomic store and may read the clock.
func (w *World) relay(outer, plugin timer.Tag, in string, fn func()) (ok bool) {
	g := &w.guard
	g.hand(plugin)
	g.depth++
	g.calls++
	defer func() {
		if !ok {
			w.report(in, recover())
			g.hand(outer)
		}
		g.depth--
	}()
	if g.depth > maxDepth {
		panic(fmt.Sprintf("world: hooks are nested more than %d deep: one sets itself off", maxDepth))
	}
	fn()
	return true
}

func (w *World) report(in string, cause any) {
	if cause == nil {
		return // the goroutine is exiting
	}
	g := &w.guard
	g.panics++
	key := fault{g.running, in}
	if last, again := g.logged[key]; again && w.Now().Sub(last) < faultLogPause {
		return
	}
	g.logged[key] = w.Now()
	w.Logger().Error("contained a panic", "in", in, "panic", fmt.Sprint(cause), "panics", g.panics, "stack", string(debug.Stack()))
}
