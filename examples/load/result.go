package main

import (
	"fmt"
	"strings"
	"time"
)

// A result is what a trial measured.
type result struct {
	*tally
	bots, dropped int
	took          time.Duration
	usage         usage // zero without a process to watch
}

func (r *result) String() string {
	var b strings.Builder
	line := func(name, value string) { fmt.Fprintf(&b, "%-22s %s\n", name, value) }
	steps := float64(r.ack.count.Load())
	line("bots", fmt.Sprintf("%d, of which %d dropped", r.bots, r.dropped))
	line("steps a second", fmt.Sprintf("%.0f (in all %d refused, %d held back)", steps/r.took.Seconds(), r.refused.Load(), r.held.Load()))
	line("updates for each step", fmt.Sprintf("%.1f", float64(r.updates.Load())/max(steps, 1)))
	line("a step is answered", r.ack.String())
	line("an onlooker sees it", r.seen.String())
	line("the bots ran late by", r.late.String())
	if r.usage.rss > 0 {
		line("the shard used", fmt.Sprintf("%.2f cores, %d MiB", r.usage.cpu.Seconds()/r.took.Seconds(), r.usage.rss>>20))
	}
	return b.String()
}
