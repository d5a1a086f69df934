package schedule_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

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
		"a repeated time":   {schedule.Daily().At(1, 30).In(newYork), "2025-11-02 00:00 Z", []string{"2025-11-02 01:30 -04:00", "2025-11-03 01:30 -05:00"}},
		"two times":         {schedule.Daily().At(18, 0).At(6, 0), "2025-01-01 00:00 Z", []string{"2025-01-01 06:00 Z", "2025-01-01 18:00 Z", "2025-01-02 06:00 Z"}},
		"midnight and noon": {schedule.Daily().At(0, 0).At(12, 0), "2025-01-01 01:00 Z", []string{"2025-01-01 12:00 Z", "2025-01-02 00:00 Z"}},
		"two times in each six hours": {schedule.Hourly().At(5, 0).At(7, 30).Every(6), "2025-01-01 19:00 Z",
			[]string{"2025-01-01 19:30 Z", "2025-01-01 23:00 Z", "2025-01-02 01:30 Z", "2025-01-02 05:00 Z"}},
		"two times in each 36 hours": {schedule.Hourly().Every(36).At(1, 0).At(20, 0).After(at("2025-01-01 00:00 Z")), "2025-01-01 00:00 Z",
			[]string{"2025-01-01 01:00 Z", "2025-01-01 20:00 Z", "2025-01-02 13:00 Z", "2025-01-03 08:00 Z", "2025-01-04 01:00 Z"}},
		"skipped times fire as one": {schedule.Daily().At(2, 0).At(2, 30).At(3, 0).At(3, 30).In(newYork), "2025-03-09 00:00 Z",
			[]string{"2025-03-09 03:00 -04:00", "2025-03-09 03:30 -04:00", "2025-03-10 02:00 -04:00"}},
		"repeated times fire once each": {schedule.Daily().At(1, 15).At(1, 45).In(newYork), "2025-11-02 00:00 Z",
			[]string{"2025-11-02 01:15 -04:00", "2025-11-02 01:45 -04:00", "2025-11-03 01:15 -05:00"}},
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
		"is empty":                      {{}, schedule.Daily().During(schedule.Season{})},
		"needs a":                       {schedule.Weekly(), schedule.Daily().Months(), schedule.Once(time.Time{}), schedule.Once(noon).Every(2)},
		"there is no":                   {schedule.Weekly(7), schedule.Last(-1), schedule.Daily().Months(-1), schedule.On(2025, time.February, 29)},
		"has a day":                     {schedule.Monthly(0), schedule.Monthly(32), schedule.Yearly(time.April, 31), schedule.Between(13, 1, 1, 1).Opening()},
		"takes 1 to":                    {schedule.Nth(6, time.Monday), schedule.Daily().Every(0)},
		"not a time of day":             {schedule.Daily().At(24, 0), schedule.Daily().At(0, -1).At(1, 0)},
		"use On":                        {schedule.Once(noon).At(1, 0)},
		`unknown time zone "Britannia"`: {schedule.Daily().In("Britannia"), schedule.Daily().During(june.In("Britannia"))},
		"use an IANA name":              {schedule.Daily().In(""), schedule.Daily().In("Eastern Standard Time")},
		"both Asia/Baku and UTC": {
			schedule.Daily().During(june.In("Asia/Baku")).In("UTC"), schedule.Daily().In("Asia/Baku").During(june.In("UTC")),
			schedule.Daily().In("Asia/Baku").In("UTC"), june.In("Asia/Baku").In("UTC").Opening(), june.In("Asia/Baku").Closing().In("UTC"),
		},
		"call it once":              {schedule.Daily().Every(2).Every(4), schedule.Daily().Every(2).Every(1)},
		"give them all in one list": {schedule.Daily().Months(time.June).Months(time.July), schedule.Daily().Months(time.June).Months(time.June, time.July)},
		"a rule for each season": {
			schedule.Daily().During(june).During(schedule.Between(time.June, 15, time.July, 1)),
			schedule.Daily().During(june).During(schedule.Between(time.June, 20, time.June, 10)),
		},
		"has a start already": {schedule.Daily().After(noon).After(noon.Add(-1)), schedule.Daily().After(noon).After(time.Time{})},
		"has an end already":  {schedule.Daily().Until(noon).Until(noon.Add(1)), schedule.Daily().Until(noon).Until(time.Time{})},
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

func TestASecondCallMayRepeatOrNarrow(t *testing.T) {
	noon, daily := at("2025-06-02 12:00 Z"), schedule.Daily()
	later := noon.AddDate(1, 0, 0)
	winter, yule := schedule.Between(time.December, 1, time.February, 29), schedule.Between(time.December, 20, time.January, 5)
	for _, pair := range [][2]schedule.Rule{
		{daily.At(6, 0).At(18, 0).At(6, 0), daily.At(18, 0).At(6, 0)},
		{daily.In(newYork).In(newYork), daily.In(newYork)},
		{yule.In(newYork).In(newYork).Opening(), yule.Opening().In(newYork)},
		{daily.Every(1).Every(2).Every(2), daily.Every(2)},
		{daily.Months(time.June, time.July).Months(time.July), daily.Months(time.July)},
		{daily.During(winter.In(newYork)).During(yule), daily.During(yule).In(newYork)},
		{daily.After(noon).After(later), daily.After(later)},
		{daily.Until(later).Until(noon), daily.Until(noon)},
		{daily.After(time.Time{}).After(noon), daily.After(noon)},
		{daily.Until(time.Time{}).Until(later), daily.Until(later.In(time.FixedZone("", 3600)))},
	} {
		require.NoError(t, pair[0].Err())
		require.True(t, pair[0] == pair[1], "%v is not %v", pair[0], pair[1])
	}
}

func TestCopiesShareNoChange(t *testing.T) {
	base := schedule.Daily().At(6, 0)
	noon, evening := base.At(12, 0), base.At(18, 0)
	require.Equal(t, "every day at 06:00", base.String())
	require.Equal(t, "every day at 06:00 and 12:00", noon.String())
	require.Equal(t, "every day at 06:00 and 18:00", evening.String())
}

// A rule with no zone is well made if it fires in any zone.
func TestErrAgreesWithTryingEachOffset(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := at("2025-06-01 00:00 Z").Add(time.Duration(rapid.IntRange(0, 96).Draw(t, "start")) * 15 * time.Minute)
		end := start.AddDate(0, 0, rapid.SampledFrom([]int{0, 1, 6, 29}).Draw(t, "days")).Add(time.Duration(rapid.IntRange(0, 23).Draw(t, "hours")) * time.Hour)
		rule := schedule.Monthly(rapid.SampledFrom([]int{1, 2, 7, 8, 30, 31}).Draw(t, "day")).
			At(rapid.IntRange(0, 23).Draw(t, "hour"), 0).Every(rapid.IntRange(1, 2).Draw(t, "every")).After(start).Until(end)
		fires := false
		for offset := -12 * 3600; offset <= 14*3600; offset += 900 {
			_, ok := rule.Next(start.In(time.FixedZone("", offset)))
			fires = fires || ok
		}
		require.Equal(t, fires, rule.Err() == nil, rule)
	})
}

// BenchmarkErr has the longest searches, which find no occurrence in any zone.
func BenchmarkErr(b *testing.B) {
	start := at("2025-06-02 23:00 Z").Add(time.Second)
	eachMinute := schedule.Daily()
	for minute := range 24 * 60 {
		eachMinute = eachMinute.At(minute/60, minute%60)
	}
	for name, rule := range map[string]schedule.Rule{
		"400 years":   schedule.Monthly(30).Months(time.February).After(start).Until(start.AddDate(400, 0, 0)),
		"each minute": eachMinute.After(start).Until(start.Add(time.Second)),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				require.Error(b, rule.Err())
			}
		})
	}
}
