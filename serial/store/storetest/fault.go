package storetest

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
)

// ErrInjected is the cause of every failure that a [Fault] brings about.
var ErrInjected = errors.New("injected disk fault")

// Op is a set of the operations that change a file system.
type Op uint

// The operations that can be made to fail.
const (
	Write  Op = 1 << iota // writing to a file, or truncating it
	Sync                  // syncing a file or a folder
	Rename                // renaming
	Create                // making a file, a folder or a link
	Remove                // removing

	AnyOp = ^Op(0)
)

// Fault says which operations fail. A disk that is full until further notice is
// Fault{Ops: AnyOp, Lasting: true}. The zero value fails nothing.
type Fault struct {
	// Ops are the operations that are counted, and that may fail.
	Ops Op
	// After is how many of them succeed first.
	After int
	// Lasting fails all that follow as well, until [FS.Heal].
	Lasting bool
	// Tear lets a failing operation take effect although it reports an error:
	// the first half of a write, and the whole of any other.
	Tear bool
}

// Inject replaces the file system's fault.
func (f *FS) Inject(fault Fault) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fault, f.failures = fault, 0
}

// Heal ends the fault, and returns how many operations it failed.
func (f *FS) Heal() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	failures := f.failures
	f.fault, f.failures = Fault{}, 0
	return failures
}

// strikes counts an operation, and reports whether it must fail.
func (f *FS) strikes(op Op) bool {
	if f.fault.Ops&op == 0 || f.failures > 0 && !f.fault.Lasting {
		return false
	}
	if f.fault.After > 0 {
		f.fault.After--
		return false
	}
	f.failures++
	return true
}

// attempt does an operation that happens wholly or not at all.
func (f *FS) attempt(op Op, do func()) error {
	if !f.strikes(op) {
		do()
		return nil
	}
	if f.fault.Tear && f.failures == 1 {
		do()
	}
	return ErrInjected
}

// Crash returns the file system that the next process would find if this one
// were killed now: everything written is there, no more durable than it was,
// with no locks and no fault. The receiver is not changed.
func (f *FS) Crash() *FS {
	return f.derive(func(from, to *node, derive func(map[string]*node) map[string]*node) {
		to.data, to.disk, to.dirty = slices.Clone(from.data), slices.Clone(from.disk), slices.Clone(from.dirty)
		to.names, to.synced = derive(from.names), derive(from.synced)
		for _, c := range from.pending {
			to.pending = append(to.pending, derive(c))
		}
	})
}

// PowerCut returns the file system that would be found if the power failed now.
// With seed 0, all that was not synced is lost. Any other seed keeps some of it:
// sectors and changes to folders in no order, and sizes without their data. The
// receiver is not changed, so one moment can be tried with many seeds.
func (f *FS) PowerCut(seed uint64) *FS {
	rng := rand.New(rand.NewPCG(seed, 0))
	return f.derive(func(from, to *node, derive func(map[string]*node) map[string]*node) {
		if !from.isDir() {
			to.disk = slices.Clone(from.disk)
			if seed != 0 {
				to.disk = from.writeSome(to.disk, rng)
			}
			to.data = slices.Clone(to.disk)
			return
		}
		names := maps.Clone(from.synced)
		for _, c := range from.pending {
			if seed != 0 && rng.IntN(2) == 0 {
				c.applyTo(names)
			}
		}
		to.names = derive(names)
		to.synced = maps.Clone(to.names)
	})
}

// writeSome applies a random part of the file's unsynced changes to disk.
func (n *node) writeSome(disk []byte, rng *rand.Rand) []byte {
	const sector = 512
	old := len(disk)
	low, high := min(old, len(n.data)), max(old, len(n.data))
	sizes := [...]int{old, len(n.data), len(n.data), low + rng.IntN(high-low+1)}
	disk = resize(disk, sizes[rng.IntN(len(sizes))])
	if rng.IntN(2) == 0 { // the new sectors hold what was there before, not zeros
		for i := old; i < len(disk); i++ {
			disk[i] = byte(rng.Uint32())
		}
	}
	all := rng.IntN(3) == 0
	for _, s := range n.dirty {
		for at := s.from; at < s.to; at += sector - at%sector {
			if all || rng.IntN(2) == 0 {
				span{at, min(s.to, at+sector-at%sector)}.copy(disk, n.data)
			}
		}
	}
	return disk
}

// derive builds a file system with fill, which is called once for each node, so
// that hard links stay shared.
func (f *FS) derive(fill func(from, to *node, derive func(map[string]*node) map[string]*node)) *FS {
	f.mu.Lock()
	defer f.mu.Unlock()
	made := map[*node]*node{nil: nil}
	var derive func(map[string]*node) map[string]*node
	derive = func(names map[string]*node) map[string]*node {
		result := maps.Clone(names)
		for _, name := range slices.Sorted(maps.Keys(names)) {
			from := names[name]
			if _, ok := made[from]; !ok {
				made[from] = new(node)
				fill(from, made[from], derive)
			}
			result[name] = made[from]
		}
		return result
	}
	return &FS{root: derive(map[string]*node{"": f.root})[""]}
}
