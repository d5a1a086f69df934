package schedule_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/timer/schedule"
)

const newYork = "America/New_York"

func at(text string) time.Time {
	t, err := time.Parse(stamp, text)
	if err != nil {
		panic(err)
	}
	return t
}

const stamp = "2006-01-02 15:04 Z07:00"

func TestOccurrences(t *testing.T) {
	start := at("2025-04-26 17:00 -04:00")
	saturdays := schedule.Weekly(time.Saturday).At(17, 0).In(newYork).After(start)
	winter := schedule.Between(time.December, 31, time.January, 1)
	for name, c := range map[string]struct {
		rule  schedule.Rule
		after string
		want  []string // "" is the end
	}{
		"the start is not an occurrence": {saturdays, "2020-01-01 00:00 Z", []string{"2025-05-03 17:00 -04:00", "2025-05-10 17:00 -04:00"}},
		"nor is the end":                 {saturdays.Until(start.AddDate(0, 0, 14)), "2020-01-01 00:00 Z", []string{"2025-05-03 17:00 -04:00", ""}},
		"every second week":              {saturdays.Every(2), "2025-05-01 00:00 Z", []string{"2025-05-10 17:00 -04:00", "2025-05-24 17:00 -04:00"}},
		"once":                           {schedule.Once(start), "2025-01-01 00:00 Z", []string{"2025-04-26 21:00 Z", ""}},
		"a date":                         {schedule.On(2999, time.May, 1).At(6, 0).In("Asia/Kathmandu"), "2025-01-01 00:00 Z", []string{"2999-05-01 06:00 +05:45", ""}},
		"the zone of the question":       {schedule.Daily().At(9, 0), "2025-01-01 10:00 +03:00", []string{"2025-01-02 09:00 +03:00"}},
		"every six hours":                {schedule.Hourly().Every(6).At(7, 30), "2025-01-01 19:30 Z", []string{"2025-01-02 01:30 Z", "2025-01-02 07:30 Z"}},
		"a skipped time": {schedule.Daily().At(2, 30).In(newYork), "2025-03-08 00:00 Z",
			[]string{"2025-03-08 02:30 -05:00", "2025-03-09 03:00 -04:00", "2025-03-10 02:30 -04:00"}},
		"a repeated time": {schedule.Daily().At(1, 30).In(newYork), "2025-11-02 00:00 Z", []string{"2025-11-02 01:30 -04:00", "2025-11-03 01:30 -05:00"}},
		"a skipped day": {schedule.Daily().At(12, 0).In("Pacific/Apia"), "2011-12-29 13:00 -10:00",
			[]string{"2011-12-31 00:00 +14:00", "2011-12-31 12:00 +14:00"}},
		"the end of a far leap year": {schedule.Daily().At(12, 0).In(newYork), "2040-12-31 00:00 Z",
			[]string{"2040-12-31 12:00 -05:00", "2041-01-01 12:00 -05:00", "2041-01-02 12:00 -05:00"}},
		"the 31st":        {schedule.Monthly(31), "2025-01-31 00:00 Z", []string{"2025-03-31 00:00 Z", "2025-05-31 00:00 Z"}},
		"the last day":    {schedule.Monthly(-1), "2024-01-31 00:00 Z", []string{"2024-02-29 00:00 Z", "2024-03-31 00:00 Z"}},
		"a fifth Friday":  {schedule.Nth(5, time.Friday), "2025-02-01 00:00 Z", []string{"2025-05-30 00:00 Z", "2025-08-29 00:00 Z"}},
		"the last Friday": {schedule.Last(time.Friday), "2025-02-01 00:00 Z", []string{"2025-02-28 00:00 Z", "2025-03-28 00:00 Z"}},
		"29 February":     {schedule.Yearly(time.February, 29), "2095-01-01 00:00 Z", []string{"2096-02-29 00:00 Z", "2104-02-29 00:00 Z"}},
		"over New Year": {schedule.Daily().During(winter.In(newYork)), "2025-06-01 00:00 Z",
			[]string{"2025-12-31 00:00 -05:00", "2026-01-01 00:00 -05:00", "2026-12-31 00:00 -05:00"}},
		"a season from a leap day": {schedule.Between(time.February, 29, time.March, 5).Opening(), "2023-01-01 00:00 Z",
			[]string{"2023-03-01 00:00 Z", "2024-02-29 00:00 Z"}},
	} {
		t.Run(name, func(t *testing.T) {
			require.NoError(t, c.rule.Err())
			now := at(c.after)
			for _, want := range c.want {
				next, ok := c.rule.Next(now)
				require.Equal(t, want != "", ok)
				if now = next; ok {
					require.Equal(t, want, next.Format(stamp))
				}
			}
		})
	}
}

func TestMistakesAreErrors(t *testing.T) {
	noon := at("2025-06-02 12:00 Z")
	june := schedule.Between(time.June, 1, time.June, 30)
	for want, rules := range map[string][]schedule.Rule{
		"is empty":                       {{}, schedule.Daily().During(schedule.Season{})},
		"needs a":                        {schedule.Weekly(), schedule.Daily().Months(), schedule.Once(time.Time{}), schedule.Once(noon).Every(2)},
		"there is no":                    {schedule.Weekly(7), schedule.Last(-1), schedule.Daily().Months(-1), schedule.On(2025, time.February, 29)},
		"has a day":                      {schedule.Monthly(0), schedule.Monthly(32), schedule.Yearly(time.April, 31), schedule.Between(13, 1, 1, 1).Opening()},
		"takes 1 to":                     {schedule.Nth(6, time.Monday), schedule.Daily().Every(0)},
		"not a time of day":              {schedule.Daily().At(24, 0), schedule.Daily().At(0, -1).At(1, 0)},
		"use On":                         {schedule.Once(noon).At(1, 0)},
		`unknown time zone "Britannia"`:  {schedule.Daily().In("Britannia"), schedule.Daily().During(june.In("Britannia"))},
		"use an IANA name":               {schedule.Daily().In(""), schedule.Daily().In("Eastern Standard Time")},
		"but its season is in Asia/Baku": {schedule.Daily().During(june.In("Asia/Baku")).In("UTC")},
		"never fires": {
			schedule.Monthly(30).Months(time.February),
			schedule.Yearly(time.May, 1).During(june),
			schedule.Daily().After(noon).Until(noon),
			schedule.Weekly(time.Friday).After(noon).Until(noon.AddDate(0, 0, 2)),
			schedule.Yearly(time.February, 29).Every(4).After(noon),
			schedule.Once(noon).Until(noon),
			schedule.Between(time.January, 1, time.December, 31).Closing(),
		},
	} {
		for _, rule := range rules {
			require.ErrorContains(t, rule.Err(), want)
			_, ok := rule.Next(noon.AddDate(-1, 0, 0))
			require.False(t, ok, rule)
			_, err := new(schedule.Calendar).Add(rule, noon, func() {})
			require.ErrorContains(t, err, want)
		}
	}
	require.NoError(t, schedule.Daily().At(17, 0).After(noon).Until(noon.Add(time.Hour)).Err(), "it is 17:00 somewhere")
	require.False(t, schedule.Season{}.Contains(noon))
}

func TestRulesDescribeThemselves(t *testing.T) {
	noon := at("2025-06-02 12:00 +02:00")
	yule := schedule.Between(time.December, 20, time.January, 5).In("UTC")
	for want, rule := range map[string]schedule.Rule{
		"once at 2025-06-02 10:00:00 UTC":                             schedule.Once(noon),
		"on 1 May 2026 at 06:05":                                      schedule.On(2026, time.May, 1).At(6, 5),
		"every hour at :15 until 2025-06-02 10:00:00 UTC":             schedule.Hourly().At(0, 15).Until(noon),
		"every 6 hours from 01:00 after 2025-06-02 10:00:00 UTC":      schedule.Hourly().Every(6).At(1, 0).After(noon),
		"every day at 00:00 during 20 December to 5 January (UTC)":    schedule.Daily().During(yule),
		"every 2 weeks on Sunday, Monday and Friday at 00:00":         schedule.Weekly(time.Friday, time.Monday, time.Sunday).Every(2),
		"every month on the 12th day at 00:00 in May and June":        schedule.Monthly(12).Months(time.May, time.June),
		"every month on the 2nd last day at 00:00":                    schedule.Monthly(-2),
		"every month on the last Friday at 00:00":                     schedule.Last(time.Friday),
		"every year on 31 October at 00:00":                           schedule.Yearly(time.October, 31),
		"on the day after 20 December to 5 January at 00:00 (UTC)":    yule.Closing(),
		"on the first day of 20 December to 5 January at 00:00 (UTC)": yule.Opening(),
		"malformed (schedule: Weekly needs a day of the week)":        schedule.Weekly(),
	} {
		require.Equal(t, want, rule.String())
	}
	require.Equal(t, "20 December to 5 January (UTC)", yule.String())
}
