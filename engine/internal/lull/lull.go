// Package lull spares a process most of its garbage collections while it boots, and while it is idle.
//
// Go collects every two minutes even if nothing has been allocated. For a world
// of a million items that costs several times all else that an idle shard does.
// The runtime has no setting for the period, but skips such collections when
// GOGC is off. So in a lull this turns GOGC off, and puts a memory limit where
// GOGC would have begun the next collection.
package lull

import (
	"context"
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Watch stretches the period to a quarter of an hour, until ctx ends. It changes
// settings of the whole process, so only its main may call it. It leaves alone a
// process that has a memory limit, or GOGC off.
func Watch(ctx context.Context) { watch(ctx, time.Minute, 14*time.Minute) }

// watch takes a time of quiet with no collection for a lull, which lasts until
// the next collection or for the longest time.
func watch(ctx context.Context, quiet, longest time.Duration) {
	for ctx.Err() == nil {
		collected := nextCollection()
		outlasts := func(d time.Duration) bool {
			select {
			case <-time.After(d):
				return true
			case <-collected:
			case <-ctx.Done():
			}
			return false
		}
		if !outlasts(quiet) {
			continue
		}
		resume, ok := suspend()
		if !ok {
			return
		}
		if outlasts(longest) {
			runtime.GC()
		}
		resume()
	}
}

func nextCollection() <-chan struct{} {
	collected := make(chan struct{})
	// With a pointer in it, the bait is never allocated together with something that lives.
	runtime.AddCleanup(new(*byte), func(c chan struct{}) { close(c) }, collected)
	return collected
}

func suspend() (resume func(), ok bool) {
	percent := read("/gc/gogc:percent")
	if percent < 0 || read("/gc/gomemlimit:bytes") != math.MaxInt64 {
		return nil, false
	}
	held := read("/memory/classes/total:bytes") - read("/memory/classes/heap/released:bytes")
	heap := read("/memory/classes/heap/objects:bytes") + read("/memory/classes/heap/free:bytes")
	debug.SetMemoryLimit(held + max(read("/gc/heap/goal:bytes")-heap, 0))
	debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(int(percent))
		debug.SetMemoryLimit(math.MaxInt64)
	}, true
}

func read(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
