package schedule

import (
	"strings"
	"time"
)

// Parse reads a rule from the text of [Rule.String], or from the same as people
// type it. Letter case, commas and extra spaces do not matter, and three letters
// will do for a weekday or a month. A rule begins with one of these:
//
//	hourly, every hour, every 6 hours
//	daily, every day, every 3 days
//	every Saturday, weekly on Saturday, every 2 weeks on Monday and Friday
//	monthly on the 15th, every month on the last day, every 3 months on the 2nd Friday
//	yearly on 31 October, every 4 years on February 29
//	on 1 May 2026, on 2026-05-01
//	on the first day of 20 December to 5 January, on the day after 1 June to 31 August
//	once at 2026-05-01 18:00 UTC
//
// Any of these may follow, in any order:
//
//	at 6:00 and 18:00, at 8pm; if it is hourly, at :15 or from 01:30
//	in June and July
//	during 20 December to 5 January
//	(Europe/Paris), in Europe/Paris
//	after 2026-05-01 18:00 UTC
//	until 2026-09-01T00:00:00+02:00
//
// Empty text is the zero Rule, and text of over 16 KiB is an error. A rule that
// is well formed but never fires is no error here: [Rule.Err] finds that.
func Parse(text string) (Rule, error) {
	p := split(text)
	if !p.more() {
		return Rule{}, p.err
	}
	r := p.pattern()
	for r.err == nil && p.more() {
		r = p.clause(r)
	}
	p.check(r.err)
	if p.err != nil {
		return Rule{}, p.err
	}
	return r, nil
}

func parseSeason(text string) (Season, error) {
	p := split(text)
	if !p.more() {
		return Season{}, p.err
	}
	s := p.season()
	if p.take("in") || p.more() && beginsZone(p.peek()) {
		s = s.In(p.zone())
	}
	p.check(s.err)
	if p.more() {
		p.want("part of a season")
	}
	if p.err != nil {
		return Season{}, p.err
	}
	return s, nil
}

// pattern reads the words that say on which days a rule fires.
func (p *parser) pattern() Rule {
	switch {
	case p.take("every"):
		return p.every()
	case p.take("hourly"):
		return Hourly()
	case p.take("daily"):
		return Daily()
	case p.take("weekly"):
		return p.on(p.weekly)
	case p.take("monthly"):
		return p.on(p.monthly)
	case p.take("yearly"):
		return p.on(p.yearly)
	case p.take("once"):
		p.expect("at")
		return Once(p.instant())
	case p.take("on"):
		if p.take("the") {
			return p.edge()
		}
		return On(p.date())
	}
	p.want(`the start of a rule, such as "every Saturday", "daily" or "on 1 May 2026"`)
	return Rule{}
}

// every reads what follows that word.
func (p *parser) every() Rule {
	if isWeekday(p.peek()) {
		return p.weekly()
	}
	n := 1
	if beginsWithDigit(p.peek()) {
		if isWeekday(p.ahead(1)) {
			p.ambiguous(`write "every month on the 2nd Saturday" or "every 2 weeks on Saturday"`)
		}
		n = p.number("a number")
	}
	var r Rule
	switch {
	case p.take("hour", "hours"):
		r = Hourly()
	case p.take("day", "days"):
		r = Daily()
	case p.take("week", "weeks"):
		r = p.on(p.weekly)
	case p.take("month", "months"):
		r = p.on(p.monthly)
	case p.take("year", "years"):
		r = p.on(p.yearly)
	default:
		p.want(`"hour", "day", "week", "month", "year" or a day of the week`)
	}
	return r.Every(n)
}

// on reads that word and then the days.
func (p *parser) on(days func() Rule) Rule {
	p.expect("on")
	return days()
}

func (p *parser) weekly() Rule {
	var days []time.Weekday
	p.list(isWeekday, func() { days = append(days, p.weekday()) })
	return Weekly(days...)
}

// monthly reads "the 15th", "the 2nd last day" or "the last Friday".
func (p *parser) monthly() Rule {
	p.take("the")
	n := -1
	if !p.take("last") {
		if n = p.place(); p.take("last") {
			n = -n
		}
	}
	if isWeekday(p.peek()) {
		return Nth(n, p.weekday())
	}
	p.take("day")
	return Monthly(n)
}

func (p *parser) yearly() Rule { return Yearly(p.monthDay()) }

// edge reads what follows "on the": the opening or the closing of a season.
func (p *parser) edge() Rule {
	if p.take("day") {
		p.expect("after")
		return p.season().Closing()
	}
	p.expect("first", "day", "of")
	return p.season().Opening()
}

func (p *parser) season() Season {
	firstMonth, firstDay := p.monthDay()
	p.expect("to")
	lastMonth, lastDay := p.monthDay()
	return Between(firstMonth, firstDay, lastMonth, lastDay)
}

// clause reads one of the parts that follow the pattern.
func (p *parser) clause(r Rule) Rule {
	if p.ahead(1) != "" {
		p.take("and")
	}
	switch {
	case r.pattern == once && p.peek() == "at":
		p.fail(`"once at" has its time already, so no other "at" may follow`)
	case r.pattern == hourly && r.period() == 1 && p.peek() == "at" && beginsWithDigit(p.ahead(1)):
		p.next()
		p.ambiguous(`an hourly rule takes minutes, as in "at :15"; for one time of day, write "daily"`)
	case p.take("at"), r.pattern == hourly && p.take("from"):
		return p.times(r)
	case !beginsZone(p.ahead(1)) && p.take("in"):
		var months []time.Month
		p.list(isMonth, func() { months = append(months, p.month()) })
		return r.Months(months...)
	case p.take("in"), beginsZone(p.peek()):
		return r.In(p.zone())
	case p.take("during"):
		return r.During(p.season())
	case p.take("after"):
		return r.After(p.instant())
	case p.take("until"):
		return r.Until(p.instant())
	default:
		p.want(`"at", "in", "during", "after", "until" or a time zone in brackets`)
	}
	return r
}

// times adds a list of times to a rule.
func (p *parser) times(r Rule) Rule {
	p.list(beginsTime, func() {
		if strings.HasPrefix(p.peek(), ":") && r.pattern != hourly {
			p.ambiguous("it has no hour, and the rule is not hourly")
		}
		r = r.At(p.timeOfDay())
	})
	return r
}
