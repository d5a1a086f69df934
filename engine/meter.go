package engine

import (
	"sync"
	"time"

	"github.com/uokit/uokit/engine/internal/gauge"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/net/transport"
)

// The meter measures the loop's passes, and keeps the figures for other goroutines.
type meter struct {
	shard  *Shard
	server *transport.Server
	watch  *link.Stopwatch
	names  []string // of the plugins, by tag
	origin time.Duration

	saving time.Duration // belongs to the loop

	mu     sync.Mutex
	gauge  gauge.Gauge // only the loop changes it, and so reads it without the lock
	stats  Stats
	spent  []time.Duration // by tag, as of the latest pass
	save   saving.Status
	pass   pass
	alarm  stallAlarm
	wanted bool // someone has a use for the plugins' times
}

// A pass is the one that the loop is in, or was last in.
type pass struct {
	began           time.Duration
	running, logged bool
}

func (m *meter) start(s *Shard, server *transport.Server) {
	now := s.cfg.Clock.Ticks()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.shard, m.server, m.origin, m.gauge = s, server, now, gauge.New(now)
	m.watch, m.names = link.Of(s.world).Stopwatch()
	m.spent = make([]time.Duration, len(m.names))
	m.count(server.Traffic())
}

func (m *meter) stop() {
	m.mu.Lock()
	m.pass.running = false
	m.mu.Unlock()
	m.alarm.stop()
}

func (m *meter) beginPass(now time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.pass = pass{began: now, running: true}
	if m.wanted && !m.watch.Started() {
		m.watch.Start(m.shard.cfg.Clock.Ticks, len(m.names))
	}
	m.watchForStall(m.shard.cfg.Settings.Shard.Stall)
}

func (m *meter) endPass(now time.Duration) {
	took := max(now-m.pass.began, 0)
	if limit := m.shard.cfg.Settings.Shard.Stall; limit > 0 && took > limit {
		m.endStall(took)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.pass.running = false
	m.stats.Passes++
	m.stats.Busy += took
	traffic := m.server.Traffic()
	m.gauge.Pass(now, took, traffic.Busy)
	m.stats.Rate, m.stats.Load = m.gauge.Rate, m.gauge.Load
	m.count(traffic)
}

// count copies what only the loop may read.
func (m *meter) count(t transport.Traffic) {
	st, n := &m.stats, m.shard.world.Counts()
	st.Players, st.Items, st.Mobiles, st.Accounts, st.Panics = n.Clients, n.Items, n.Mobiles, n.Accounts, n.Panics
	st.Connections, st.BytesIn, st.BytesOut, st.PacketsIn, st.Writes = t.Connections, t.BytesIn, t.BytesOut, t.PacketsIn, t.Writes
	st.SaveHold, m.save = m.saving, m.shard.saver.Status()
	copy(m.spent, m.watch.Spent)
}

func (m *meter) read() Stats {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.wanted = true; m.shard == nil {
		return Stats{}
	}
	st, now := m.stats, m.shard.cfg.Clock.Ticks()
	st.Uptime = now - m.origin
	st.Commits, st.CommitLag, st.SaveErr = m.save.Commits, m.save.Lag, m.save.Err
	if m.save.Pending {
		st.CommitLag = max(st.CommitLag, now-m.save.Since)
	}
	if m.pass.running {
		st.Unfinished = PluginStats{m.names[m.watch.Running()], max(now-m.pass.began, 0)}
		ended := m.gauge
		ended.Pass(now, st.Unfinished.Busy, 0)
		st.Rate, st.Load = ended.Rate, ended.Load
	}
	st.Plugins = make([]PluginStats, len(m.names))
	engine := st.Busy
	for tag, name := range m.names {
		st.Plugins[tag] = PluginStats{name, m.spent[tag]}
		engine -= m.spent[tag]
	}
	st.Plugins[0].Busy = max(engine, 0)
	return st
}
