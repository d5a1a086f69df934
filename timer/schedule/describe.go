package schedule

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// String describes the rule in English: "every week on Saturday at 17:00
// (America/New_York)". Unless the rule is malformed, [Parse] gives back an equal one.
func (r Rule) String() string {
	if err := r.malformed(); err != nil {
		return "malformed (" + err.Error() + ")"
	}
	text := r.describePattern() + r.describeTimes()
	if r.months != 0 {
		text += " in " + names(r.months, time.January, time.December)
	}
	if r.season.set() {
		text += " during " + r.season.String()
	}
	text += r.zone.describe()
	if !r.start.IsZero() {
		text += " after " + stamp(r.start)
	}
	if !r.end.IsZero() {
		text += " until " + stamp(r.end)
	}
	return text
}

// String describes the season in English: "20 December to 5 January (UTC)".
func (s Season) String() string {
	if err := s.Err(); err != nil {
		return "malformed (" + err.Error() + ")"
	}
	return s.span.String() + s.zone.describe()
}

func (z *zone) describe() string {
	if z == nil {
		return ""
	}
	return " (" + z.name + ")"
}

// describeTimes writes only what At was given. A rule with no time differs from
// one at 00:00 in what a further At does.
func (r Rule) describeTimes() string {
	minutes := slices.Collect(r.times.all())
	if len(minutes) == 0 {
		return ""
	}
	pastEachHour := r.pattern == hourly && r.period() == 1 && slices.Max(minutes) < 60
	list := make([]string, len(minutes))
	for i, minute := range minutes {
		list[i] = fmt.Sprintf(":%02d", minute%60)
		if !pastEachHour {
			list[i] = fmt.Sprintf("%02d", minute/60) + list[i]
		}
	}
	if r.pattern == hourly && !pastEachHour {
		return " from " + join(list)
	}
	return " at " + join(list)
}

func (r Rule) describePattern() string {
	every := func(unit string) string {
		if r.period() == 1 {
			return "every " + unit
		}
		return fmt.Sprintf("every %d %ss", r.every, unit)
	}
	days := names(uint16(r.days), time.Sunday, time.Saturday)
	switch r.pattern {
	case once:
		return "once at " + stamp(r.instant)
	case single:
		return fmt.Sprintf("on %s %04d", monthDay{r.month, r.day}, r.year)
	case opening:
		return "on the first day of " + r.edge.String()
	case closing:
		return "on the day after " + r.edge.String()
	case hourly:
		return every("hour")
	case daily:
		return every("day")
	case weekly:
		return every("week") + " on " + days
	case monthly:
		return every("month") + " on the " + place(r.day) + " day"
	case ordinal:
		return every("month") + " on the " + place(r.nth) + " " + days
	}
	return every("year") + " on " + monthDay{r.month, r.day}.String()
}

// stamp writes an instant the same way whatever location it carries.
func stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05.999999999 UTC") }

// place spells 1 as "1st", -1 as "last" and -2 as "2nd last".
func place(n int) string {
	switch {
	case n == -1:
		return "last"
	case n < 0:
		return place(-n) + " last"
	case n/10 != 1 && n%10 >= 1 && n%10 <= 3:
		return fmt.Sprint(n) + [...]string{1: "st", "nd", "rd"}[n%10]
	}
	return fmt.Sprint(n) + "th"
}

type weekdayOrMonth interface {
	time.Weekday | time.Month
	fmt.Stringer
}

// names lists the weekdays or months whose bits are set.
func names[T weekdayOrMonth](mask uint16, first, last T) string {
	var list []string
	for v := first; v <= last; v++ {
		if mask&(1<<v) != 0 {
			list = append(list, v.String())
		}
	}
	return join(list)
}

// join writes "a, b and c".
func join(list []string) string {
	if n := len(list) - 1; n > 0 {
		return strings.Join(list[:n], ", ") + " and " + list[n]
	}
	return strings.Join(list, "")
}
