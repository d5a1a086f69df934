package monitor

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/uokit/uokit/engine"
)

// metricsHandler serves the metrics. Without the plugin help, pages is nil.
func metricsHandler(stats func() engine.Stats, pages func() int64) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collector(stats), collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	if pages != nil {
		waiting := prometheus.GaugeOpts{Name: "uokit_help_pages", Help: "Players' pages that wait in the queue."}
		registry.MustRegister(prometheus.NewGaugeFunc(waiting, func() float64 { return float64(pages()) }))
	}
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}

// A collector makes all of a scrape's metrics from one reading of the figures.
type collector func() engine.Stats

func (c collector) Describe(chan<- *prometheus.Desc) {} // which makes it an unchecked collector

func (c collector) Collect(to chan<- prometheus.Metric) {
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	s, failing := c(), 0.0
	if s.SaveErr != nil {
		failing = 1
	}
	for _, m := range []struct {
		name  string
		kind  prometheus.ValueType
		value float64
		help  string
	}{
		{"uptime_seconds", gauge, s.Uptime.Seconds(), "Time since the shard began to play."},
		{"players", gauge, float64(s.Players), "Players in the world."},
		{"connections", gauge, float64(s.Connections), "Open connections, also of those who are logging in."},
		{"items", gauge, float64(s.Items), "Items in the world."},
		{"mobiles", gauge, float64(s.Mobiles), "Creatures and characters in the world."},
		{"accounts", gauge, float64(s.Accounts), "Accounts."},
		{"panics_total", counter, float64(s.Panics), "Panics that were contained."},
		{"loop_passes_total", counter, float64(s.Passes), "Passes of the loop."},
		{"loop_busy_seconds_total", counter, s.Busy.Seconds(), "Time that the loop has worked."},
		{"loop_load_ratio", gauge, s.Load, "Share of about the last five seconds that the loop worked."},
		{"loop_stalls_total", counter, float64(s.Stalls), "Passes that took longer than the setting shard.stall."},
		{"received_bytes_total", counter, float64(s.BytesIn), "Bytes from clients."},
		{"sent_bytes_total", counter, float64(s.BytesOut), "Bytes to clients."},
		{"received_packets_total", counter, float64(s.PacketsIn), "Packets from clients."},
		{"writes_total", counter, float64(s.Writes), "Writes to clients, each of one or more packets."},
		{"log_dropped_lines_total", counter, float64(s.LogDropped), "Lines that were dropped while the log's output took none."},
		{"commits_total", counter, float64(s.Commits), "Commits of the world to disk."},
		{"commit_lag_seconds", gauge, s.CommitLag.Seconds(), "About how much play a crash would lose."},
		{"save_hold_seconds", gauge, s.SaveHold.Seconds(), "The longest that saving has held the loop at a time."},
		{"save_failing", gauge, failing, "1 while commits fail."},
	} {
		to <- prometheus.MustNewConstMetric(prometheus.NewDesc("uokit_"+m.name, m.help, nil, nil), m.kind, m.value)
	}
	byPlugin := prometheus.NewDesc("uokit_plugin_busy_seconds_total", "Time that the loop has worked for each plugin.", []string{"plugin"}, nil)
	seconds := map[string]float64{} // a plugin may be called engine too
	for _, p := range s.Plugins {
		seconds[p.Name] += p.Busy.Seconds()
	}
	for name, value := range seconds {
		to <- prometheus.MustNewConstMetric(byPlugin, counter, value, name)
	}
}
