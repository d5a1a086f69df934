// Package schedule says when things happen by the calendar, in any time zone.
//
// A [Rule] is a value that reads as it would be said:
//
//	schedule.Weekly(time.Saturday).At(17, 0).In("America/New_York")
//	schedule.Daily().At(6, 0).At(18, 0)
//	schedule.Weekly(time.Sunday).Every(2).After(launch).Until(finale)
//	schedule.Last(time.Friday).At(20, 30).Months(time.June, time.July)
//	schedule.Daily().At(18, 0).During(schedule.Between(time.December, 20, time.January, 5))
//
// A mistake anywhere in the line is kept in the rule, and comes out of
// [Rule.Err] or [Calendar.Add]. A [Calendar] calls functions as their rules
// fall due. It has no goroutine and reads no clock: its owner passes the time
// to [Calendar.Advance].
//
// The package carries the IANA zone data, for hosts that have none.
//
// # Calling a method twice
//
// No call silently undoes an earlier one. At adds a time. Months, During, After
// and Until may narrow the rule. To widen it with them is a mistake, and so is
// a second zone or a second period. To make variants, keep a rule that lacks
// what varies.
//
// # Text
//
// A rule and a season marshal as the English of their String methods, so they
// can be settings, saved fields and the arguments of commands. The text loses
// nothing, and later releases will read it. [Parse] also takes it as people type it:
//
//	every week on Saturday at 17:00 (America/New_York)
//	daily at 6:00 and 18:00
//	every mon, wed and fri at 8pm
//
// # Daylight saving
//
// A rule fires at the first instant at which the zone's clocks show its time or
// a later one. So:
//
//   - A time that is skipped fires as the clocks jump. When New York goes from
//     02:00 to 03:00, a rule for 02:30 fires at 03:00. No occurrence is lost,
//     but those that fall on one instant fire as one.
//   - A time that is repeated fires once, the first time round.
//
// # Traps
//
//   - Hours are those on the wall: an hourly rule waits two hours on the night
//     that the clocks go back by one. For a steady period use a timer.
//   - A rule fires neither at its start nor at its end.
//   - A month that lacks the day is passed over: the 31st, a fifth Friday,
//     29 February. Monthly(-1) and Last are in every month.
//   - A calendar is not saved, and is not safe for concurrent use.
package schedule
