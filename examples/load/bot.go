package main

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	stepInterval = 200 * time.Millisecond
	stepsPerLine = 50
	leash        = 8 // tiles
)

// A bot plays one character, and times what it is told.
type bot struct {
	crowd  *crowd
	client *client.Client
	rand   *rand.Rand

	mu    sync.Mutex
	moves [8]move // the latest, which are more than can be unanswered
	sent  int
}

// A move is a step or a turn, and where it should leave the character.
type move struct {
	when     time.Time
	sequence uint8
	at       uo.Point
	facing   uo.Direction
}

func join(ctx context.Context, t trial, c *crowd, account string, n int) (*bot, error) {
	b := &bot{crowd: c, rand: rand.New(rand.NewPCG(1, uint64(n)))}
	version := t.dialer.Version
	t.dialer.PingInterval = time.Minute
	t.dialer.OnFrame = func(frame []byte) { b.hear(frame, version) }
	var err error
	if b.client, err = t.dialer.Login(ctx, t.addr, account, account); err != nil {
		return nil, err
	}
	name := []byte("Bot ") // of letters, as the digits of n in base 26
	for range 4 {
		name, n = append(name, byte('a'+n%26)), n/26
	}
	return b, b.client.Create(ctx, packet.CreateCharacter{Name: string(name)})
}

// play moves until ctx or the connection ends. The phase, from 0 to 1, spreads the bots in time.
func (b *bot) play(ctx context.Context, phase float64) {
	home := b.client.Self().At
	due := time.Now().Add(time.Duration(phase * float64(stepInterval)))
	alarm := time.NewTimer(time.Until(due))
	defer alarm.Stop()
	for n := b.rand.IntN(stepsPerLine); ; n++ {
		select {
		case <-alarm.C:
		case <-ctx.Done():
			return
		}
		if t := b.crowd.tally.Load(); t != nil {
			t.late.add(time.Since(due))
		}
		if b.step(home) != nil || n%stepsPerLine == 0 && b.client.Say("Hail, and well met.") != nil {
			return
		}
		// A bot that has fallen behind skips steps, as a burst would be throttled.
		due = due.Add(stepInterval * (1 + time.Since(due)/stepInterval))
		alarm.Reset(time.Until(due))
	}
}

// step runs on to the end of the leash, and then turns back.
func (b *bot) step(home uo.Point) error {
	var (
		next move
		step packet.Step
		free bool
	)
	b.client.View(func(p *client.Picture) {
		if next = (move{at: p.Self().At, facing: p.Self().Direction.Facing()}); p.PendingSteps() > 0 {
			next = b.moves[(b.sent-1)%len(b.moves)]
		}
		blocked := b.sent > 0 && next.at != b.moves[(b.sent-1)%len(b.moves)].at
		if ahead := next.at.Step(next.facing); !blocked && ahead.Distance(home) <= leash {
			next.at = ahead
		} else {
			next.facing = next.facing.Turn(3 + b.rand.IntN(3))
		}
		step, free = p.NextStep(next.facing | uo.Running)
	})
	if !free {
		if t := b.crowd.tally.Load(); t != nil {
			t.held.Add(1)
		}
		return b.client.Err()
	}
	next.when, next.sequence = time.Now(), step.Sequence
	b.mu.Lock()
	b.moves[b.sent%len(b.moves)] = next
	b.sent++
	b.mu.Unlock()
	return b.client.Send(&step)
}

// since returns how long ago the latest of the bot's moves that matches was sent.
func (b *bot) since(matches func(*move) bool) (time.Duration, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for n := b.sent - 1; n >= max(b.sent-len(b.moves), 0); n-- {
		if m := &b.moves[n%len(b.moves)]; matches(m) {
			return time.Since(m.when), true
		}
	}
	return 0, false
}

// hear times the answers to its own moves, and the news of other bots' moves.
func (b *bot) hear(frame []byte, v uo.Version) {
	t := b.crowd.tally.Load()
	if t == nil {
		return
	}
	switch frame[0] {
	case 0x21:
		t.refused.Add(1)
	case 0x22:
		if d, ok := b.since(func(m *move) bool { return m.sequence == frame[1] }); ok {
			t.ack.add(d)
		}
	case 0x77:
		var news packet.MoveMobile
		if news.Decode(frame, v) != nil {
			return // the client reports it
		}
		other := (*b.crowd.bySerial.Load())[news.Serial]
		if other == nil || other == b {
			return
		}
		t.updates.Add(1)
		made := func(m *move) bool { return m.at.Distance(news.At) == 0 && m.facing == news.Direction.Facing() }
		if d, ok := other.since(made); ok {
			t.seen.add(d)
		}
	}
}
