package schedule

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

func beginsWithDigit(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil && beginsWithDigit(word)
}

// atoi reads digits that have been checked. None at all are zero.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (p *parser) number(what string) int {
	if !isNumber(p.peek()) {
		p.want(what)
	}
	return atoi(p.next())
}

var placeWord = regexp.MustCompile(`^(\d\d?)(?:st|nd|rd|th)?$`)

// place reads "2" or "2nd".
func (p *parser) place() int {
	m := placeWord.FindStringSubmatch(p.peek())
	if m == nil {
		p.want(`a day of the month, such as "15th"`)
		return 0
	}
	p.next()
	return atoi(m[1])
}

// named returns the weekday or month whose name begins with a word of three letters or more.
func named[T weekdayOrMonth](word string, first, last T) (T, bool) {
	for v := first; v <= last; v++ {
		if name := v.String(); len(word) >= 3 && len(word) <= len(name) && strings.EqualFold(word, name[:len(word)]) {
			return v, true
		}
	}
	return first, false
}

func isWeekday(word string) bool {
	_, ok := named(word, time.Sunday, time.Saturday)
	return ok
}

func (p *parser) weekday() time.Weekday {
	day, ok := named(p.peek(), time.Sunday, time.Saturday)
	if !ok {
		p.want("a day of the week")
	}
	p.next()
	return day
}

func isMonth(word string) bool {
	_, ok := named(word, time.January, time.December)
	return ok
}

func (p *parser) month() time.Month {
	month, ok := named(p.peek(), time.January, time.December)
	if !ok {
		p.want("a month")
	}
	p.next()
	return month
}

// monthDay reads "31 October" or "October 31".
func (p *parser) monthDay() (time.Month, int) {
	if isMonth(p.peek()) {
		return p.month(), p.place()
	}
	day := p.place()
	return p.month(), day
}

// isoDate takes any year that a time.Time can have.
var isoDate = regexp.MustCompile(`^(-?\d{4,12})-(\d\d?)-(\d\d?)$`)

// date reads "1 May 2026" or "2026-05-01".
func (p *parser) date() (year int, month time.Month, day int) {
	if m := isoDate.FindStringSubmatch(p.peek()); m != nil {
		p.next()
		return atoi(m[1]), time.Month(atoi(m[2])), atoi(m[3])
	}
	month, day = p.monthDay()
	if isNumber(p.peek()) && len(p.peek()) < 4 {
		p.ambiguous("write the year with four digits")
	}
	return p.number("a year"), month, day
}

func beginsTime(word string) bool {
	return beginsWithDigit(word) || strings.HasPrefix(word, ":")
}

var clockTime = regexp.MustCompile(`^(\d\d?)?(?::(\d\d))?([ap]m)?$`)

// timeOfDay reads "18:00", "6pm", "6:30 pm" or ":15".
func (p *parser) timeOfDay() (hour, minute int) {
	word, apart := p.peek(), p.ahead(1) == "am" || p.ahead(1) == "pm"
	if apart {
		word += p.ahead(1)
	}
	const what = `a time of day, such as "18:00" or "6pm"`
	m := clockTime.FindStringSubmatch(word)
	if m == nil || word == "" {
		p.want(what)
		return 0, 0
	}
	hour, minute = atoi(m[1]), atoi(m[2])
	switch half := m[3]; {
	case hour > 23, minute > 59, half != "" && (hour < 1 || hour > 12):
		p.want(what)
	case half == "" && m[2] == "":
		p.ambiguous(`write the minutes, as in "6:00", or "am" or "pm"`)
	case half == "am":
		hour %= 12
	case half == "pm":
		hour = hour%12 + 12
	}
	p.next()
	if apart {
		p.next()
	}
	return hour, minute
}

var exactTime = regexp.MustCompile(`^(\d\d?):(\d\d):(\d\d)(?:\.(\d{1,9}))?$`)

// instant reads a date, a time and "UTC", or one word in the form of RFC 3339.
func (p *parser) instant() time.Time {
	if t, err := time.Parse(time.RFC3339, strings.ToUpper(p.peek())); err == nil {
		p.next()
		return t
	}
	typed := p.rest
	year, month, day := p.date()
	if !exists(year, month, day) {
		p.fail("there is no date %d-%02d-%02d", year, month, day)
	}
	var hour, minute, second, nanosecond int
	if m := exactTime.FindStringSubmatch(p.peek()); m != nil {
		hour, minute, second, nanosecond = atoi(m[1]), atoi(m[2]), atoi(m[3]), atoi((m[4] + "000000000")[:9])
		if hour > 23 || minute > 59 || second > 59 {
			p.want("a time of day")
		}
		p.next()
	} else if beginsTime(p.peek()) {
		hour, minute = p.timeOfDay()
	}
	whole := strings.Join(typed[:len(typed)-len(p.rest)], " ")
	t := time.Date(year, month, day, hour, minute, second, nanosecond, time.UTC)
	switch {
	case !p.take("utc"):
		p.fail(`%.60q is ambiguous: put "UTC" after it, or write it as "2026-05-01T18:00:00+02:00"`, whole)
	case t.Year() != year:
		p.fail("%.60q is out of range", whole)
	}
	return t
}

// beginsZone reports whether a word can only be the start of a zone. Other names need brackets.
func beginsZone(word string) bool { return word == "(" || word == "utc" || strings.Contains(word, "/") }

// zone reads a zone's name, in brackets or not.
func (p *parser) zone() string {
	bracketed := p.take("(")
	if !p.more() || p.peek() == ")" {
		p.want("a time zone")
	}
	name := p.next()
	if _, err := loadZone(name); err != nil {
		p.check(err)
	} else if bracketed {
		p.expect(")")
	}
	return name
}
