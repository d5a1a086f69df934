package words

import (
	"fmt"
	"strings"
	"time"
)

// Span returns a time in its two largest units, such as "2 h 5 min". It rounds up to a minute.
func Span(d time.Duration) string {
	const hour, day = 60, 24 * 60
	n := max(1, int((d+time.Minute-1)/time.Minute))
	switch {
	case n >= day:
		return strings.TrimSuffix(fmt.Sprintf("%d d %d h", n/day, n%day/hour), " 0 h")
	case n >= hour:
		return strings.TrimSuffix(fmt.Sprintf("%d h %d min", n/hour, n%hour), " 0 min")
	}
	return fmt.Sprintf("%d min", n)
}
