package staff

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
)

// later does slow work off the loop, and then tells the caller its lines or its error.
func later(c *engine.Call, work func(context.Context) ([]string, error)) {
	world.Go(c.World, func(t *world.Task) {
		lines, err := world.Await(t, work)
		if report(c, err); err == nil {
			for _, line := range lines {
				c.Reply(line)
			}
		}
	})
}

func backupsOf(w *world.World) *engine.Backups {
	b, _ := world.Service[*engine.Backups](w)
	return b
}

func (t *tools) save(c *engine.Call) error {
	return t.shard.SaveThen(func(err error) {
		if report(c, err); err == nil {
			c.Reply("The world is saved.")
		}
	})
}

type frequencyArgs struct {
	Delay   time.Duration `min:"1s" max:"24h"`
	Warning time.Duration `arg:"optional" min:"0s"`
}

func (t *tools) saveFrequency(c *engine.Call, a *frequencyArgs) error {
	o, err := world.EnsurePart[*orders](c.World)
	if err == nil {
		err = backupsOf(c.World).SetSchedule(a.Delay, a.Warning)
	}
	if err != nil {
		return err
	}
	o.setBackups(&schedule{a.Delay, a.Warning})
	o.setReplaced(t.configured())
	c.Reply("Restore points: " + describeSchedule(c.World))
	return nil
}

func (t *tools) configured() schedule {
	set := t.shard.Settings().Backup
	return schedule{set.Every, set.Warning}
}

// resumeSchedule applies what staff last ordered, unless the settings have been changed since.
func (t *tools) resumeSchedule(w *world.World) error {
	o := world.PartOf[*orders](w)
	if o == nil || o.backups == nil {
		return nil
	}
	if o.replaced != t.configured() {
		o.setBackups(nil)
		return nil
	}
	w.Logger().Info("restore points follow the command savefrequency", "every", o.backups.every, "warning", o.backups.warning)
	return backupsOf(w).SetSchedule(o.backups.every, o.backups.warning)
}

func describeSchedule(w *world.World) string {
	every, warning := backupsOf(w).Schedule()
	if every == 0 {
		return "off"
	}
	text := fmt.Sprintf("every %v, next at %s", every, archive.NextTime(w.WallTime(), every).Format(time.TimeOnly))
	if warning > 0 {
		text += fmt.Sprintf(", warned %v before", warning)
	}
	return text
}

func archiveNow(c *engine.Call) error {
	b := backupsOf(c.World)
	c.Reply("Archiving.")
	later(c, func(ctx context.Context) ([]string, error) {
		path, err := b.Archive(ctx)
		return []string{"Wrote " + path}, err
	})
	return nil
}

func archiveStatus(c *engine.Call) error {
	b, now := backupsOf(c.World), c.World.WallTime()
	c.Reply("Restore points: " + describeSchedule(c.World))
	later(c, func(ctx context.Context) ([]string, error) { return summarize(ctx, b, now) })
	return nil
}

func pruneArchives(c *engine.Call) error {
	b, now := backupsOf(c.World), c.World.WallTime()
	later(c, func(ctx context.Context) ([]string, error) {
		if err := b.Prune(ctx); err != nil {
			return nil, err
		}
		lines, err := summarize(ctx, b, now)
		return append(lines, "Pruned by the settings backup.keep_points, keep_hourly, keep_daily, keep_monthly and keep_manual."), err
	})
	return nil
}

func summarize(ctx context.Context, b *engine.Backups, now time.Time) (lines []string, err error) {
	all, err := b.List(ctx)
	total := len(all)
	all = slices.DeleteFunc(all, func(b archive.Backup) bool { return b.Misdated(now) })
	for kind := archive.Point; kind <= archive.Manual; kind++ {
		var bytes int64
		some := slices.DeleteFunc(slices.Clone(all), func(b archive.Backup) bool { return b.Kind != kind })
		for _, b := range some {
			bytes += b.Size
		}
		if n := len(some); n > 0 {
			lines = append(lines, fmt.Sprintf("%v: %d, %s, the newest of %s", kind, n, size(bytes), some[n-1].Time.Format(time.DateTime)))
		}
	}
	if n := total - len(all); n > 0 {
		lines = append(lines, fmt.Sprintf("dated in the future, so the clock is or was wrong: %d", n))
	}
	if len(lines) == 0 {
		lines = []string{"There are no restore points or archives yet."}
	}
	return lines, err
}

func size(bytes int64) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%.1f KiB", float64(bytes)/(1<<10))
	}
	return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20))
}
