package schedule_test

import (
	"archive/zip"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/timer/schedule"
)

// stored holds texts that saves and settings files may have. Each must give its
// rule for ever: add lines, and change none.
func stored() map[string]schedule.Rule {
	noon := at("2025-06-02 12:00 +02:00")
	yule := schedule.Between(time.December, 20, time.January, 5).In("UTC")
	return map[string]schedule.Rule{
		"":                                {},
		"once at 2025-06-02 10:00:00 UTC": schedule.Once(noon),
		"once at 2025-06-02 10:00:00.00000012 UTC (Asia/Baku)":        schedule.Once(noon.Add(120)).In("Asia/Baku"),
		"on 1 May 2026 at 06:05":                                      schedule.On(2026, time.May, 1).At(6, 5),
		"on 1 May 0026":                                               schedule.On(26, time.May, 1),
		"every hour":                                                  schedule.Hourly(),
		"every hour at :15 until 2025-06-02 10:00:00 UTC":             schedule.Hourly().At(0, 15).Until(noon),
		"every hour at :00 and :30":                                   schedule.Hourly().At(0, 0).At(0, 30),
		"every hour from 05:15":                                       schedule.Hourly().At(5, 15),
		"every 6 hours from 01:00 after 2025-06-02 10:00:00 UTC":      schedule.Hourly().Every(6).At(1, 0).After(noon),
		"every 6 hours from 00:15 and 07:30":                          schedule.Hourly().Every(6).At(7, 30).At(0, 15),
		"every day":                                                   schedule.Daily(),
		"every day at 00:00":                                          schedule.Daily().At(0, 0),
		"every 3 days at 06:00, 12:00 and 18:00":                      schedule.Daily().Every(3).At(6, 0).At(18, 0).At(12, 0),
		"every day during 20 December to 5 January (UTC)":             schedule.Daily().During(yule),
		"every week on Saturday at 17:00 (America/New_York)":          schedule.Weekly(time.Saturday).At(17, 0).In(newYork),
		"every 2 weeks on Sunday, Monday and Friday":                  schedule.Weekly(time.Friday, time.Monday, time.Sunday).Every(2),
		"every month on the 12th day in May and June":                 schedule.Monthly(12).Months(time.May, time.June),
		"every month on the last day":                                 schedule.Monthly(-1),
		"every month on the 2nd last day":                             schedule.Monthly(-2),
		"every month on the last Friday":                              schedule.Last(time.Friday),
		"every 3 months on the 1st Monday":                            schedule.Nth(1, time.Monday).Every(3),
		"every month on the 3rd last Tuesday":                         schedule.Nth(-3, time.Tuesday),
		"every year on 31 October":                                    schedule.Yearly(time.October, 31),
		"every 4 years on 29 February":                                schedule.Yearly(time.February, 29).Every(4),
		"on the day after 20 December to 5 January (UTC)":             yule.Closing(),
		"on the first day of 20 December to 5 January at 09:00 (UTC)": yule.Opening().At(9, 0),
		"every day at 06:00 in January during 20 December to 5 January (UTC) after -0001-01-01 00:00:00 UTC until 12345-01-01 00:00:00 UTC": schedule.Daily().
			At(6, 0).Months(time.January).During(yule).After(time.Date(-1, 1, 1, 0, 0, 0, 0, time.UTC)).Until(time.Date(12345, 1, 1, 0, 0, 0, 0, time.UTC)),
	}
}

// roundTrip checks that a rule's text gives it back, and returns the text.
func roundTrip(t require.TestingT, rule schedule.Rule) string {
	text, err := rule.MarshalText()
	require.NoError(t, err)
	back := schedule.Monthly(7)
	require.NoError(t, back.UnmarshalText(text), "%s", text)
	require.True(t, back == rule, "%s came back as %v", text, back)
	return string(text)
}

func TestStoredTextKeepsItsMeaning(t *testing.T) {
	for text, rule := range stored() {
		require.Equal(t, text, roundTrip(t, rule))
	}
}

func TestRulesAsPeopleTypeThem(t *testing.T) {
	for want, typed := range map[string][]string{
		"every hour at :15":            {"hourly at :15", "Every 1 hour at :15"},
		"every 6 hours from 01:30":     {"every 6 hours at 1:30", "every 6 hours from 1:30am"},
		"every 2 days":                 {"EVERY 2 DAYS"},
		"every day at 00:00 and 12:00": {"every day at 12am, 12 PM"},
		"every day at 06:00 and 18:00": {
			"daily at 6:00 and 18:00", "  DAILY  at\t18:00,6:00 ", "every day, at 6am and at 6:00 pm", "daily at 6:00, and 18:00", "daily at 6:00\u00a018:00",
		},
		"every week on Saturday at 17:00":            {"every Saturday at 17:00", "weekly on sat at 5pm"},
		"every week on Monday, Tuesday and Thursday": {"every mon, tues and thurs", "weekly on Thu Mon Tue"},
		"every 2 weeks on Sunday":                    {"every 2 weeks on sun"},
		"every month on the 15th day":                {"monthly on the 15th", "every month on 15"},
		"every month on the 2nd Friday":              {"monthly on the 2nd fri"},
		"every year on 31 October":                   {"yearly on Oct 31st", "yearly on 31st october"},
		"on 1 May 2026":                              {"on 2026-05-01", "on May 1, 2026"},
		"once at 2026-05-01 18:00:00 UTC":            {"once at 2026-05-01 18:00 utc", "once at 1 May 2026 6pm UTC", "once at 2026-05-01T20:00:00+02:00"},
		"every day until 2026-05-01 00:00:00 UTC":    {"daily until 2026-05-01 UTC"},
		"every day in June and September (America/New_York)": {
			"daily in america/new_york in jun, sept", "daily in June and September ( AMERICA/NEW_YORK )", "daily in jun sep America/New_York",
		},
	} {
		for _, text := range typed {
			rule, err := schedule.Parse(text)
			if assert.NoError(t, err, text) {
				assert.Equal(t, want, roundTrip(t, rule), text)
			}
		}
	}
}

func TestBadTextNamesTheWord(t *testing.T) {
	for text, want := range map[string]string{
		"Fortnightly":                         `"Fortnightly" is not the start of a rule`,
		",":                                   `"," says nothing`,
		"every":                               `the text ends where it needs "hour"`,
		"every week":                          `the text ends where it needs "on"`,
		"every mon and Fryday":                `"Fryday" is not`,
		"every mon and":                       `"and" is not`,
		"every 0 days":                        "not 0",
		"every 99999999999999999999 days":     `"99999999999999999999" is not a number`,
		"daily at 24:00":                      `"24:00" is not a time of day`,
		"daily at 13pm":                       `"13pm" is not a time of day`,
		"daily at 6:00:30":                    `"6:00:30" is not a time of day`,
		"daily at 6:00 sharp":                 `"sharp" is not`,
		"daily in ju":                         `"ju" is not a month`,
		"daily in May in June":                "give them all in one list",
		"daily (Britannia)":                   `unknown time zone "Britannia"`,
		"daily (UTC":                          `the text ends where it needs ")"`,
		"daily (UTC) (Asia/Baku)":             "both UTC and Asia/Baku",
		"daily during 1 May - 5 May":          `"-" is not "to"`,
		"monthly on the 32nd":                 "no month has a day 32",
		"monthly on the 1st and 15th":         `"15th" is not`,
		"on 30 February 2026":                 "there is no date 2026-02-30",
		"daily until 2026-02-30 UTC":          "there is no date 2026-02-30",
		"once at 2026-01-01 10:61:00 UTC":     `"10:61:00" is not a time of day`,
		"once at 999999999999-01-01 UTC":      "is out of range",
		"once at 2026-01-01 UTC at 6:00":      "has its time already",
		"daily at 6":                          `"6" is ambiguous: write the minutes`,
		"daily at :15":                        `":15" is ambiguous: it has no hour`,
		"hourly at 6:00":                      `"6:00" is ambiguous: an hourly rule takes minutes`,
		"on Saturday":                         `"Saturday" is not a day of the month`,
		"every 2nd Saturday":                  `"2nd" is ambiguous: write "every month`,
		"every second Saturday":               `"second" is not "hour"`,
		"every Saturday at midnight":          `"midnight" is not a time of day`,
		"on 1/5/2026":                         `"1/5/2026" is not a day of the month`,
		"on 1 May 26":                         `"26" is ambiguous: write the year`,
		"daily after 2026-05-01 18:00":        `"2026-05-01 18:00" is ambiguous: put "UTC"`,
		"daily " + strings.Repeat("x", 999):   `"` + strings.Repeat("x", 40) + `" is not`,
		"daily" + strings.Repeat(" ", 16<<10): "the limit is 16384",
	} {
		rule := schedule.Monthly(7)
		assert.ErrorContains(t, rule.UnmarshalText([]byte(text)), want, "%.60s", text)
		assert.Equal(t, schedule.Monthly(7), rule)
	}
}

func TestWhatIsMalformedHasNoText(t *testing.T) {
	_, err := json.Marshal(schedule.Weekly())
	require.ErrorContains(t, err, "Weekly needs a day")
	require.Equal(t, "malformed (schedule: Weekly needs a day of the week)", schedule.Weekly().String())
	_, err = schedule.Rule{}.At(6, 0).MarshalText()
	require.ErrorContains(t, err, "is empty")
	_, err = schedule.Between(time.May, 32, time.June, 1).MarshalText()
	require.ErrorContains(t, err, "no year has a day 32")
}

func longestRule() schedule.Rule {
	far := time.Unix(1<<62, 999_999_999)
	rule := schedule.Weekly(0, 1, 2, 3, 4, 5, 6).Every(100_000).Months(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12).
		During(schedule.Between(time.September, 30, time.September, 29)).In("America/Argentina/ComodRivadavia").After(far).Until(far)
	for minute := range 24 * 60 {
		rule = rule.At(minute/60, minute%60)
	}
	return rule
}

func TestTheLongestRuleIsWithinTheLimit(t *testing.T) {
	require.Greater(t, len(roundTrip(t, longestRule())), 10_000)
}

func TestEachZoneIsFoundInAnyLetterCase(t *testing.T) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	require.NoError(t, err)
	zones, err := zip.OpenReader(filepath.Join(strings.TrimSpace(string(root)), "lib", "time", "zoneinfo.zip"))
	if err != nil {
		t.Skip("this installation of Go has no list of zones:", err)
	}
	defer func() { require.NoError(t, zones.Close()) }()
	require.NotEmpty(t, zones.File)
	for _, f := range zones.File {
		rule, err := schedule.Parse("daily (" + strings.ToLower(f.Name) + ")")
		if assert.NoError(t, err) {
			assert.Equal(t, "every day ("+f.Name+")", rule.String())
		}
	}
}

func TestASeasonAsText(t *testing.T) {
	yule := schedule.Between(time.December, 20, time.January, 5)
	for text, season := range map[string]schedule.Season{"": {}, "20 December to 5 January": yule, "20 December to 5 January (Europe/Oslo)": yule.In("Europe/Oslo")} {
		written, err := season.MarshalText()
		require.NoError(t, err)
		require.Equal(t, text, string(written))
		var back schedule.Season
		require.NoError(t, back.UnmarshalText(written))
		require.True(t, back == season, text)
	}
	var typed schedule.Season
	require.NoError(t, typed.UnmarshalText([]byte("dec 20th TO jan 5 in europe/oslo")))
	require.True(t, typed == yule.In("Europe/Oslo"))
	require.ErrorContains(t, typed.UnmarshalText([]byte("1 May to 2 May daily")), `"daily" is not part of a season`)
	require.ErrorContains(t, typed.UnmarshalText([]byte("1 May to 31 June")), "no year has a day 31")
	require.True(t, typed == yule.In("Europe/Oslo"))
}

// anyRule draws from all the rules that are well formed.
func anyRule(t *rapid.T) schedule.Rule {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	maybe := func() bool { return rapid.Bool().Draw(t, "maybe") }
	signed := func(most int) int { return number(1, most) * (2*number(0, 1) - 1) }
	date := func() (time.Month, int) {
		_, month, day := time.Date(2024, time.January, number(1, 366), 0, 0, 0, 0, time.UTC).Date()
		return month, day
	}
	instant := func() time.Time {
		seconds := rapid.OneOf(rapid.Int64Range(0, 1<<32), rapid.Int64Range(-1<<62, 1<<62)).Draw(t, "seconds")
		return time.Unix(seconds, int64(number(0, 999_999_999))).In(time.FixedZone("", 900*number(-48, 56)))
	}
	zone := rapid.SampledFrom([]string{"UTC", "Local", newYork, "Etc/GMT+5", "America/Port-au-Prince", "Japan"}).Draw(t, "zone")
	season := func() schedule.Season {
		firstMonth, firstDay := date()
		lastMonth, lastDay := date()
		s := schedule.Between(firstMonth, firstDay, lastMonth, lastDay)
		if maybe() {
			return s.In(zone)
		}
		return s
	}
	patterns := []func() schedule.Rule{
		func() schedule.Rule { return schedule.Once(instant()) },
		func() schedule.Rule {
			return schedule.On(time.Date(number(1, 9999), 1, number(1, 365), 0, 0, 0, 0, time.UTC).Date())
		},
		func() schedule.Rule { return season().Opening() },
		func() schedule.Rule { return season().Closing() },
		schedule.Hourly, // this and those below have a period
		schedule.Daily,
		func() schedule.Rule {
			return schedule.Weekly(rapid.SliceOfN(rapid.SampledFrom([]time.Weekday{0, 1, 2, 3, 4, 5, 6}), 1, 9).Draw(t, "days")...)
		},
		func() schedule.Rule { return schedule.Monthly(signed(31)) },
		func() schedule.Rule { return schedule.Nth(signed(5), time.Weekday(number(0, 6))) },
		func() schedule.Rule { return schedule.Yearly(date()) },
	}
	pattern := number(0, len(patterns)-1)
	rule := patterns[pattern]()
	for range min(pattern, 1) * number(0, 4) {
		rule = rule.At(number(0, 23), number(0, 59))
	}
	if pattern >= 4 && maybe() {
		rule = rule.Every(number(1, 100_000))
	}
	if maybe() {
		rule = rule.Months(rapid.SliceOfN(rapid.SampledFrom([]time.Month{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}), 1, 20).Draw(t, "months")...)
	}
	if maybe() {
		rule = rule.During(season())
	}
	if maybe() {
		rule = rule.In(zone)
	}
	if maybe() {
		rule = rule.After(instant())
	}
	if maybe() {
		rule = rule.Until(instant())
	}
	return rule
}

func TestEveryRuleComesBackFromItsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			rule := anyRule(t)
			text := roundTrip(t, rule)
			for _, typed := range []string{strings.ToUpper(text), strings.ToLower(text), strings.NewReplacer(" and ", ",", " ", " \t").Replace(text)} {
				back, err := schedule.Parse(typed)
				require.NoError(t, err, typed)
				require.True(t, back == rule, typed)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for text := range stored() {
		f.Add(text)
	}
	f.Add("weekly on mon, tues at 8 pm in europe/paris until 2026-09-01T00:00:00+02:00")
	f.Add("dec 20th to jan 5 (UTC)")
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := schedule.Parse(text)
		if err != nil {
			require.Zero(t, rule)
			require.Less(t, len(err.Error()), 1000)
		}
		roundTrip(t, rule)
		now := at("2025-06-02 12:00 Z")
		if next, ok := rule.Next(now); ok {
			require.True(t, next.After(now))
		}
		var season, back schedule.Season
		if season.UnmarshalText([]byte(text)) == nil && season != back {
			require.NoError(t, back.UnmarshalText([]byte(season.String())))
			require.True(t, back == season)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for name, text := range map[string]string{"usual": "every week on Saturday at 17:00 (America/New_York)", "longest": longestRule().String()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := schedule.Parse(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
