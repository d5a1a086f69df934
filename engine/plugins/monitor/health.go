package monitor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// A pulse asks the loop for a sign of life. Probes share one question, so that a
// loop that is stuck finds only one waiting, and later probes fail at once.
type pulse struct {
	mu       sync.Mutex
	asked    time.Time
	answered chan struct{} // nil while nothing is asked
}

func (p *pulse) ask(shard *engine.Shard) (asked time.Time, answered <-chan struct{}, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.answered == nil {
		err = shard.Post(func(*world.World) {
			p.mu.Lock()
			defer p.mu.Unlock()
			close(p.answered)
			p.answered = nil
		})
		if err != nil {
			return asked, nil, err
		}
		p.asked, p.answered = time.Now(), make(chan struct{})
	}
	return p.asked, p.answered, nil
}

var errStarting = errors.New("the shard is starting")

func (m *monitor) running(ctx context.Context) error {
	select {
	case <-m.shard.Ready():
	default:
		return errStarting
	}
	asked, answered, err := m.pulse.ask(m.shard)
	if err != nil {
		return err
	}
	select {
	case <-answered:
		return nil
	case <-ctx.Done():
		return engine.ErrStopped // or the prober has gone
	case <-time.After(m.Stuck - time.Since(asked)):
		return fmt.Errorf("the loop has not answered for %v", time.Since(asked).Round(time.Millisecond))
	}
}

// healthy fails only where a restart would help: not while the shard starts or stops, or its disk is full.
func (m *monitor) healthy(ctx context.Context) error {
	if err := m.running(ctx); !errors.Is(err, errStarting) && !errors.Is(err, engine.ErrStopped) {
		return err
	}
	return nil
}

func (m *monitor) ready(ctx context.Context) error {
	if err := m.running(ctx); err != nil {
		return err
	}
	if err := m.shard.Stats().SaveErr; err != nil {
		return fmt.Errorf("the world is not being saved: %w", err)
	}
	return nil
}

func probe(check func(context.Context) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := check(r.Context()); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = w.Write([]byte("ok\n")) // the prober may have gone
	}
}
