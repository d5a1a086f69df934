package monitor

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"runtime/pprof"
	"runtime/trace"
	"strconv"
	"time"

	"github.com/uokit/uokit/engine/plugins/internal/httpd"
)

// profile serves what go tool pprof asks for. Package net/http/pprof is not used, since
// importing it adds the routes to a program's default mux, whatever the settings say.
func profile(w http.ResponseWriter, r *http.Request) {
	if !httpd.IsDirect(r.Host) || r.Header.Get("Sec-Fetch-Site") == "cross-site" {
		http.Error(w, "Ask for profiles directly, by an IP address or localhost.", http.StatusForbidden)
		return
	}
	switch name := r.PathValue("name"); name {
	case "":
		_, _ = fmt.Fprintln(w, "profile\ntrace") // the reader may have gone, here and below
		for _, p := range pprof.Profiles() {
			_, _ = fmt.Fprintln(w, p.Name())
		}
	case "profile":
		record(w, r, "30", pprof.StartCPUProfile, pprof.StopCPUProfile)
	case "trace":
		record(w, r, "1", trace.Start, trace.Stop)
	default:
		p := pprof.Lookup(name)
		debug, err := strconv.Atoi(cmp.Or(r.FormValue("debug"), "0"))
		switch {
		case p == nil:
			http.NotFound(w, r)
		case err != nil || r.FormValue("seconds") != "":
			http.Error(w, "This profile takes debug=1 or debug=2, and no seconds.", http.StatusBadRequest)
		default:
			_ = p.WriteTo(w, debug)
		}
	}
}

func record(w http.ResponseWriter, r *http.Request, byDefault string, start func(io.Writer) error, stop func()) {
	seconds, err := strconv.ParseFloat(cmp.Or(r.FormValue("seconds"), byDefault), 64)
	if within := 0 < seconds && seconds <= 60; err != nil || !within {
		http.Error(w, "The seconds are more than 0, and at most 60.", http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	if err := start(w); err != nil {
		http.Error(w, err.Error(), http.StatusConflict)
		return
	}
	defer stop()
	select {
	case <-time.After(time.Duration(seconds * float64(time.Second))):
	case <-r.Context().Done():
	}
}
