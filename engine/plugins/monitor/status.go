package monitor

import (
	"encoding/json"
	"net/http"
)

// status is for anyone, also for a script on the shard's own web site.
func (m *monitor) status(w http.ResponseWriter, _ *http.Request) {
	shard, stats := m.shard.Settings().Shard, m.shard.Stats()
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Cache-Control", "public, max-age=5")
	_ = json.NewEncoder(w).Encode(struct { // the reader may have gone
		Name      string `json:"name"`
		Expansion string `json:"expansion"`
		Players   int    `json:"players"`
		Uptime    int64  `json:"uptime_seconds"`
	}{shard.Name, shard.Expansion.String(), stats.Players, int64(stats.Uptime.Seconds())})
}
