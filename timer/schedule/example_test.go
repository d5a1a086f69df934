package schedule_test

import (
	"fmt"
	"log"
	"time"

	"github.com/uokit/uokit/timer/schedule"
)

func Example() {
	now := time.Date(2025, time.April, 28, 9, 0, 0, 0, time.UTC)
	rule := schedule.Weekly(time.Saturday).At(17, 0).In("America/New_York")

	var calendar schedule.Calendar
	arena, err := calendar.Add(rule, now, func() { fmt.Println("The arena opens.") })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule)
	fmt.Println(arena.Next())
	calendar.Advance(now.AddDate(0, 0, 7))
	fmt.Println(arena.Next())
	// Output:
	// every week on Saturday at 17:00 (America/New_York)
	// 2025-05-03 17:00:00 -0400 EDT true
	// The arena opens.
	// 2025-05-10 17:00:00 -0400 EDT true
}

func ExampleParse() {
	fmt.Println(schedule.Parse("every mon and fri at 6:00, 8pm in europe/paris"))
	_, err := schedule.Parse("every Caturday")
	fmt.Println(err)
	// Output:
	// every week on Monday and Friday at 06:00 and 20:00 (Europe/Paris) <nil>
	// schedule: "Caturday" is not "hour", "day", "week", "month", "year" or a day of the week
}

func ExampleSeason() {
	yule := schedule.Between(time.December, 20, time.January, 5).In("Europe/Oslo")
	now := time.Date(2026, time.January, 2, 12, 0, 0, 0, time.UTC)
	fmt.Println(yule.Contains(now))
	fmt.Println(yule.Closing().Next(now))
	// Output:
	// true
	// 2026-01-06 00:00:00 +0100 CET true
}
