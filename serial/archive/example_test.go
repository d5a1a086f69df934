package archive_test

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func Example() {
	ctx, now := context.Background(), time.Date(2030, 5, 17, 9, 55, 0, 0, time.UTC)
	fsys := new(storetest.FS) // leave FS unset for the real disk
	backups := archive.New("backups", archive.Options{FS: fsys, Logger: slog.New(slog.DiscardHandler)})

	_, err := backups.Recover(ctx, "save", now)
	check(err)
	s, err := store.Open("save", store.Options{FS: fsys})
	check(err)
	var b store.Batch
	b.Put(store.Key{ID: 1}, []byte("lantern"))
	check(s.Commit(&b))

	for range 2 {
		_, added, err := backups.AddPoint(ctx, s, now)
		check(err)
		check(backups.RollUp(ctx, now))
		fmt.Println(now.Format("15:04"), "added:", added)
		now = archive.NextTime(now, 5*time.Minute)
	}
	check(s.Close())

	list, err := backups.List(time.UTC)
	check(err)
	_, err = backups.Restore(ctx, list[0].Path, "save", now)
	check(err)
	fmt.Println("restored the", list[0].Kind, "archive of", list[0].Time.Format("15:04"))
	// Output:
	// 09:55 added: true
	// 10:00 added: false
	// restored the hourly archive of 09:00
}
