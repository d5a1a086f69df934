package engine

import (
	"context"
	"errors"
	"sync"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

// ErrStopped is returned for work that is given to a shard that has stopped.
var ErrStopped = errors.New("the shard has stopped")

// The inbox holds work from other goroutines until the loop's next pass.
type inbox struct {
	mu      sync.Mutex
	work    []func(*world.World)
	spare   []func(*world.World) // the last list that was run; only the loop uses it
	closed  bool
	wake    chan struct{}
	stopped chan struct{} // closed when the shard will do nothing more
}

func (in *inbox) init() { in.wake, in.stopped = make(chan struct{}, 1), make(chan struct{}) }

func (in *inbox) rouse() {
	select {
	case in.wake <- struct{}{}:
	default:
	}
}

// take empties the inbox, and closes it if this is the last time.
func (in *inbox) take(last bool) (work []func(*world.World)) {
	in.mu.Lock()
	defer in.mu.Unlock()
	work, in.work, in.spare, in.closed = in.work, in.spare, nil, in.closed || last
	return work
}

func (in *inbox) await(ctx context.Context, result <-chan error) error {
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return ctx.Err()
	case <-in.stopped:
		select {
		case err := <-result:
			return err
		default:
			return ErrStopped
		}
	}
}

// Post has fn run on the loop, in the order of the calls, and does not wait. Work
// that is posted before the shard is ready waits for that, and is dropped if
// the boot fails. Its only error is [ErrStopped].
func (s *Shard) Post(fn func(*world.World)) error {
	in := &s.inbox
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		return ErrStopped
	}
	in.work = append(in.work, fn)
	in.rouse()
	return nil
}

// Do runs fn on the loop and returns its error. If ctx ends first, fn may still
// run. Code that is on the loop already must not call it: it would wait for itself.
func (s *Shard) Do(ctx context.Context, fn func(*world.World) error) error {
	result := make(chan error, 1)
	err := s.Post(func(w *world.World) {
		err := errors.New("the function panicked; the log has the stack")
		defer func() { result <- err }()
		err = fn(w)
	})
	if err != nil {
		return err
	}
	return s.inbox.await(ctx, result)
}

func (s *Shard) runPosted(last bool) {
	work := s.inbox.take(last)
	for _, fn := range work {
		link.Of(s.world).Contain(0, "posted work", func() { fn(s.world) })
	}
	clear(work)
	s.inbox.spare = work[:0]
}
