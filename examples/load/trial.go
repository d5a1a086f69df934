package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

const (
	mostBots     = 100_000
	loginsAtOnce = 32
	loginLimit   = time.Minute // for one bot
)

// A trial is one run against a shard.
type trial struct {
	addr             string
	bots, pid        int
	warmup, duration time.Duration
	dialer           client.Dialer
}

// A crowd is what the bots of a trial share.
type crowd struct {
	bySerial atomic.Pointer[map[uo.Serial]*bot] // once all are in
	tally    atomic.Pointer[tally]              // while it measures
}

// A tally is what the bots saw.
type tally struct {
	ack, seen, late histogram
	refused, held   atomic.Int64
	updates         atomic.Int64
}

// run returns a result also with an error, if it came as far as measuring.
func (t trial) run(ctx context.Context) (*result, error) {
	if _, err := usageOf(t.pid); err != nil {
		return nil, err
	}
	c := new(crowd)
	bots, err := t.logIn(ctx, c)
	defer func() {
		for _, b := range bots {
			if b != nil {
				_ = b.client.Close() // a fault has been counted as a drop
			}
		}
	}()
	if err != nil {
		return nil, err
	}
	bySerial := make(map[uo.Serial]*bot, len(bots))
	for _, b := range bots {
		bySerial[b.client.Self().Serial] = b
	}
	c.bySerial.Store(&bySerial)

	ctx, stop := context.WithCancel(ctx)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	for i, b := range bots {
		playing.Go(func() { b.play(ctx, float64(i)/float64(len(bots))) })
	}
	r, err := t.measure(ctx, c)
	if err != nil {
		return nil, err
	}
	for _, b := range bots {
		if why := b.client.Err(); why != nil {
			if r.dropped++; err == nil {
				err = fmt.Errorf("a bot was dropped: %w", why)
			}
		}
	}
	return r, err
}

func (t trial) logIn(ctx context.Context, c *crowd) ([]*bot, error) {
	bots, run := make([]*bot, t.bots), strings.ToLower(rand.Text()[:6])
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(loginsAtOnce)
	for i := 0; i < t.bots && ctx.Err() == nil; i++ {
		group.Go(func() (err error) {
			ctx, cancel := context.WithTimeout(ctx, loginLimit)
			defer cancel()
			if bots[i], err = join(ctx, t, c, fmt.Sprintf("load%s%d", run, i), i); err != nil {
				return fmt.Errorf("bot %d of %d did not get in: %w", i+1, t.bots, err)
			}
			return nil
		})
	}
	interrupted := context.Cause(ctx)
	if err := group.Wait(); err != nil {
		return bots, err
	}
	return bots, interrupted
}

func (t trial) measure(ctx context.Context, c *crowd) (*result, error) {
	if err := sleep(ctx, t.warmup); err != nil {
		return nil, err
	}
	r, began := &result{bots: t.bots, tally: new(tally)}, time.Now()
	before, errBefore := usageOf(t.pid)
	c.tally.Store(r.tally)
	interrupted := sleep(ctx, t.duration)
	c.tally.Store(nil)
	after, errAfter := usageOf(t.pid)
	r.took, r.usage = time.Since(began), usage{cpu: after.cpu - before.cpu, rss: after.rss}
	return r, errors.Join(interrupted, errBefore, errAfter)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
