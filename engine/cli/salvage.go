package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/store"
)

var errSound = errors.New("the save is sound")

func salvageSave(ctx context.Context, c *call) error {
	b, err := c.backups("salvaging")
	if err != nil {
		return err
	}
	var report salvageReport
	restored, err := b.Salvage(ctx, saving.SaveDir(c.Config.Dir), b.now, func(remains *store.Remains) (*store.Batch, error) {
		report.describeFiles(remains)
		batch, err := saving.Rebuild(b.world, remains, func(line string) { report.lossf("%s", line) })
		switch {
		case err != nil:
			return nil, err
		case len(report.lines) == 0:
			return nil, errSound
		case remains.Records.Len() == 0:
			return nil, errors.New("no record is left of the save, and there is no sound backup")
		}
		report.describeStale(b.world, remains)
		return batch, nil
	})
	if b.end(); errors.Is(err, errSound) {
		c.printf("The save is sound, and has been left as it is.\n")
		return nil
	} else if err != nil {
		return err
	}
	for _, line := range report.lines {
		c.printf("%s\n", plainText(line))
	}
	n := b.world.Counts()
	if c.printf("The save is rebuilt: %d items, %d mobiles, %d accounts.\n", n.Items, n.Mobiles, n.Accounts); report.lossy {
		c.printf("Its records are not all of one moment, so what was changing hands may be missing or doubled. For a world of one moment, restore a backup instead.\n")
	} else {
		c.printf("Nothing was lost.\n")
	}
	if restored.SetAside != "" {
		c.printf("The damaged save is in %s\n", restored.SetAside)
	}
	return nil
}

// A salvageReport says what was mended and what was lost.
type salvageReport struct {
	lines []string
	lossy bool
}

func (r *salvageReport) lossf(format string, args ...any) {
	r.lines, r.lossy = append(r.lines, fmt.Sprintf(format, args...)), true
}

func (r *salvageReport) describeFiles(remains *store.Remains) {
	if remains.HeadLost {
		r.lossf("Lost: the file head. The other files have been read in the order of their numbers, and one that is missing cannot be noticed. "+
			"World time goes back to %v, so timers that were running end late.", playedFor(remains.Records.Clock))
	}
	for _, f := range remains.Faults {
		where := fmt.Sprintf("%d bytes of %s, from offset %d", f.Size, f.File, f.Offset)
		if f.Size == 0 {
			where = "the snapshot"
		}
		switch {
		case f.Mended && f.Spare != "":
			r.lines = append(r.lines, fmt.Sprintf("Mended: %s, with the same bytes from %s", where, f.Spare))
		case f.Mended:
			r.lines = append(r.lines, fmt.Sprintf("Mended: %s, by the checksums.", where))
		case !f.Snapshot:
			r.lossf("Lost: %s, which held changes to %s. Those are undone, unless a later commit wrote the same record again.", where, idRange(f))
		case remains.Base == "":
			r.lossf("Lost: %s, which held %s. No backup has them, so they are gone unless a later commit wrote them again.", where, idRange(f))
		default:
			r.lossf("Lost: %s, which held %s. Unless a later commit wrote them again, they are as in %s, and gone if they are newer than that.", where, idRange(f), remains.Base)
		}
	}
}

func idRange(f store.Fault) string {
	switch {
	case f.Last < math.MaxUint64:
		return fmt.Sprintf("records with IDs from %v to %v", world.ID(f.First), world.ID(f.Last))
	case f.First > 0:
		return fmt.Sprintf("records with IDs from %v up", world.ID(f.First))
	}
	return "records of any ID"
}

// describeStale names the players whose things have come from a backup.
func (r *salvageReport) describeStale(w *world.World, remains *store.Remains) {
	byOwner := map[string]int{}
	for _, key := range remains.Stale {
		owner := "no player"
		var m *world.Mobile
		switch e := link.Of(w).Entity(world.ID(key.ID)).(type) {
		case nil:
			continue
		case *world.Item:
			m = e.Carrier()
		case *world.Mobile:
			m = e
		case *world.Account:
			owner = "the account " + e.Name()
		}
		if m != nil && m.Account() != nil {
			owner = fmt.Sprintf("the account %s, character %s", m.Account().Name(), m.Name())
		}
		byOwner[owner]++
	}
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		r.lossf("From the backup: %d records of %s.", byOwner[owner], owner)
	}
}
