package schedule

import "time"

const (
	minutesPerDay = 24 * 60
	secondsPerDay = minutesPerDay * 60
	leapYear      = 2000
)

// A date is a day of the calendar, in no zone.
type date struct {
	serial int64 // days since 1 January 1970
	year   int
	month  time.Month
	day    int
}

func dateAt(serial int64) date {
	year, month, day := time.Unix(serial*secondsPerDay, 0).UTC().Date()
	return date{serial, year, month, day}
}

// dateOf returns the date that t has in its own location.
func dateOf(t time.Time) date {
	_, offset := t.Zone()
	wall := t.Unix() + int64(offset)
	return dateAt((wall - modulo(wall, secondsPerDay)) / secondsPerDay)
}

// next returns the day after d. Within a month that needs no division, which
// keeps a search of 400 years short.
func (d date) next() date {
	if d.day >= 28 {
		return dateAt(d.serial + 1)
	}
	return date{d.serial + 1, d.year, d.month, d.day + 1}
}

// previous is like next, for the day before.
func (d date) previous() date {
	if d.day == 1 {
		return dateAt(d.serial - 1)
	}
	return date{d.serial - 1, d.year, d.month, d.day - 1}
}

func (d date) weekday() time.Weekday { return time.Weekday(modulo(d.serial+int64(time.Thursday), 7)) }

// sunday returns the serial of the day that begins d's week.
func (d date) sunday() int64 { return d.serial - int64(d.weekday()) }

func (d date) monthsSince(origin date) int64 {
	return int64(d.year-origin.year)*12 + int64(d.month-origin.month)
}

// daysLeft counts the days of the month that come after d.
func (d date) daysLeft() int { return daysIn(d.year, d.month) - d.day }

func daysIn(year int, month time.Month) int {
	if month == time.February && year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		return 29
	}
	return [...]int{time.January: 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[month]
}

func exists(year int, month time.Month, day int) bool {
	return month >= time.January && month <= time.December && day >= 1 && day <= daysIn(year, month)
}

// modulo is the remainder that is never negative.
func modulo(a, b int64) int64 { return (a%b + b) % b }
