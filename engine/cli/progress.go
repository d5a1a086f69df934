package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress returns a function that draws a bar on a terminal once the work has
// proved long, and one that takes the bar away.
func (c *call) progress(doing string) (report func(done, total int64), end func()) {
	const long, steps = 200 * time.Millisecond, 1000
	if !isTerminal(c.Stderr) {
		return nil, func() {}
	}
	var bar *progressbar.ProgressBar
	began := time.Now()
	// A bar that cannot be drawn is no reason to fail.
	report = func(done, total int64) {
		if bar == nil && time.Since(began) >= long {
			bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(c.Stderr), progressbar.OptionSetDescription(doing),
				progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		if bar != nil && total > 0 {
			_ = bar.Set64(done * steps / total)
		}
	}
	return report, func() {
		if bar != nil {
			_ = bar.Finish()
		}
	}
}
