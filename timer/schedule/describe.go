package schedule

import (
	"cmp"
	"fmt"
	"strings"
	"time"
)

// String describes the rule in English, for people to read: "every week on
// Saturday at 17:00 (America/New_York)". It leaves out nothing that decides when
// the rule fires.
func (r Rule) String() string {
	if err := r.malformed(); err != nil {
		return "malformed (" + err.Error() + ")"
	}
	text := r.describePattern()
	switch {
	case r.pattern == once:
	case r.pattern == hourly && r.period() == 1:
		text += fmt.Sprintf(" at :%02d", r.minute%60)
	case r.pattern == hourly:
		text += fmt.Sprintf(" from %02d:%02d", r.minute/60, r.minute%60)
	default:
		text += fmt.Sprintf(" at %02d:%02d", r.minute/60, r.minute%60)
	}
	if r.months != 0 {
		text += " in " + names(r.months, time.January, time.December)
	}
	if r.season.set() {
		text += " during " + r.season.dates()
	}
	if zone := cmp.Or(r.zone, r.season.zone); zone != nil {
		text += " (" + zone.String() + ")"
	}
	if !r.start.IsZero() {
		text += " after " + stamp(r.start)
	}
	if !r.end.IsZero() {
		text += " until " + stamp(r.end)
	}
	return text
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
		return fmt.Sprintf("on %s %d", monthDay{r.month, r.day}, r.year)
	case opening:
		return "on the first day of " + r.edge.dates()
	case closing:
		return "on the day after " + r.edge.dates()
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

// names lists the weekdays or months whose bits are set.
func names[T interface {
	~int
	fmt.Stringer
}](mask uint16, first, last T) string {
	var list []string
	for v := first; v <= last; v++ {
		if mask&(1<<v) != 0 {
			list = append(list, v.String())
		}
	}
	if n := len(list) - 1; n > 0 {
		return strings.Join(list[:n], ", ") + " and " + list[n]
	}
	return strings.Join(list, "")
}
