package engine

import (
	"sync"
	"time"
)

// A stallAlarm looks in on the loop from outside, so that a pass which never ends
// is logged too. It is set by a pass that finds it off, and goes off once the loop
// sleeps, so a busy loop pays for no timer and an idle one is not polled.
type stallAlarm struct {
	timer *time.Timer
	set   bool
	rings sync.WaitGroup
}

// watchForStall sets the alarm, unless it is set. The meter is locked.
func (m *meter) watchForStall(after time.Duration) {
	a := &m.alarm
	if a.set || after <= 0 {
		return
	}
	a.set = true
	a.rings.Add(1)
	if a.timer == nil {
		a.timer = time.AfterFunc(after, m.lookIn)
	} else {
		a.timer.Reset(after)
	}
}

// stop follows the last pass.
func (a *stallAlarm) stop() {
	if a.timer != nil && a.timer.Stop() {
		a.rings.Done()
	}
	a.rings.Wait()
}

func (m *meter) lookIn() {
	defer m.alarm.rings.Done()
	cfg := &m.shard.cfg
	m.mu.Lock()
	m.alarm.set = false
	took := cfg.Clock.Ticks() - m.pass.began
	open := m.pass.running && !m.pass.logged
	stalled := open && took >= cfg.Settings.Shard.Stall
	if stalled {
		m.pass.logged = true
		m.stats.Stalls++
	} else if open {
		m.watchForStall(cfg.Settings.Shard.Stall - max(took, 0))
	}
	m.mu.Unlock()
	if stalled {
		cfg.Logger.Warn("the loop is stalled", "plugin", m.names[m.watch.Running()], "for", took.Round(time.Millisecond))
	}
}

// endStall names whoever took the most of a long pass, who need not be the one
// that the alarm found running. The first stall may come before the plugins are timed.
func (m *meter) endStall(took time.Duration) {
	m.mu.Lock()
	if !m.pass.logged {
		m.pass.logged = true
		m.stats.Stalls++
	}
	m.wanted = true
	m.mu.Unlock()
	const message = "the loop runs again after a stall"
	log := m.shard.cfg.Logger.With("for", took.Round(time.Millisecond))
	if !m.watch.Started() {
		log.Warn(message)
		return
	}
	engine, most, longest := took, 0, time.Duration(0)
	for tag, total := range m.watch.Spent {
		share := total - m.spent[tag]
		if engine -= share; share > longest {
			most, longest = tag, share
		}
	}
	if engine > longest {
		most, longest = 0, engine
	}
	log.Warn(message, "plugin", m.names[most], "share", longest.Round(time.Millisecond))
}
