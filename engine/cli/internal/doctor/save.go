package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
)

// checkProcess tries the save's lock, and lets go of it at once.
func (e *exam) checkProcess(context.Context) {
	disk, path := cmp.Or[store.FS](e.Config.FS, store.OSFS{}), filepath.Join(saving.SaveDir(e.Config.Dir), "lock")
	file, err := disk.OpenFile(path, os.O_RDONLY) // since Lock would make it
	if err == nil {
		err = file.Close()
	}
	if err == nil {
		lock, lockErr := disk.Lock(path)
		if err = lockErr; err == nil {
			err = lock.Close()
		}
	}
	switch e.running = errors.Is(err, store.ErrLocked); {
	case e.running:
		e.warn("a shard is running on this folder", "Stop it before you start another here. It reads its settings only when it starts.")
	case err == nil || errors.Is(err, fs.ErrNotExist):
		e.note(sound, "no shard is running on this folder")
	case errors.Is(err, fs.ErrPermission):
		e.fail(err.Error(), mendOwner(e.Config.Dir))
	default:
		e.fail(err.Error(), "Give --dir a folder, on a disk that can lock files.")
	}
}

func (e *exam) checkSave(ctx context.Context) {
	dir := saving.SaveDir(e.Config.Dir)
	backups := archive.New(saving.BackupDir(e.Config.Dir), archive.Options{FS: e.Config.FS, Logger: e.Config.Logger})
	if e.set != nil && e.set.Backup.Every == 0 {
		e.warn("backups are off", `Set backup.every to "5m", unless something else runs: save backup`)
	}
	switch dropped, _ := backups.Dropped(dir); len(dropped) { // Open reports a folder that cannot be read
	case 0:
	case 1:
		e.warn("the next start replaces the save with the archive "+dropped[0], "If that is not meant, move it out of "+dir+".")
		return
	default:
		e.fail(dir+" holds several archives: "+strings.Join(dropped, ", "), "Move them out, or leave only the one to restore.")
		return
	}

	st, err := store.Open(dir, store.Options{FS: e.Config.FS, Logger: e.Config.Logger, ReadOnly: true})
	if err == nil {
		err = errors.Join(e.load(ctx, st), st.Close())
	}
	list, _ := backups.List(time.UTC) // without it the advice is only less exact
	restore := func() string { return saving.RestoreAdvice(backups, time.Now()) }
	switch {
	case err == nil || ctx.Err() != nil:
	case errors.Is(err, store.ErrNoStore) && len(list) > 0:
		e.fail("there are backups but no save, so the shard does not start", restore()+"\n   "+saving.AfreshAdvice)
	case errors.Is(err, store.ErrNoStore):
		e.note(sound, "there is none yet; the first run makes it")
	case errors.Is(err, store.ErrRestoring):
		e.warn("a restore was cut short", "Start the shard, which finishes it.")
	case errors.Is(err, fs.ErrPermission):
		e.fail(err.Error(), mendOwner(e.Config.Dir))
	case store.IsDamage(err):
		e.fail(err.Error(), saving.SalvageAdvice+"\n   "+restore())
	default:
		e.fail(err.Error(), restore())
	}
}

// load returns the faults of the save itself, and reports those of the program that loads it.
func (e *exam) load(ctx context.Context, st *store.Store) error {
	if e.world == nil {
		err := saving.Prove(st)
		if err == nil {
			e.note(sound, "it is whole; the plugins could not be tried on it")
		}
		return err
	}
	const mendCode = "Run the build that wrote the save, or mend the plugin. To try a build, run: save check"
	kept, err := saving.Load(ctx, e.world, st)
	if _, damaged := errors.AsType[*store.DamageError](err); damaged || ctx.Err() != nil {
		return err
	}
	if err == nil {
		err = e.world.Check()
	}
	if err != nil {
		if alone := saving.Prove(st); alone != nil {
			return alone
		}
		e.fail(err.Error(), mendCode)
		return nil
	}
	n, broken := e.world.Counts(), false
	for _, k := range kept {
		finding := fmt.Sprintf("%s: %d cannot be loaded, %v among them: %s", k.What, k.Count, world.ID(k.First), k.Why)
		if broken = broken || k.Broken; k.Broken {
			e.fail(finding, mendCode)
		} else if k.Discarded {
			e.warn(fmt.Sprintf("%s: %d will be discarded, as a plugin asks", k.What, k.Count), "Make a backup first if you may want them again.")
		} else {
			e.warn(finding, "List its plugin in main again. Until then the data is kept as it is.")
		}
	}
	switch {
	case broken:
	case n.Panics > 0:
		e.fail(fmt.Sprintf("%d hooks or migrations panicked; the log has their stacks", n.Panics), mendCode)
	default:
		e.note(sound, fmt.Sprintf("it loads: %s, %s, %s", count(n.Items, "item"), count(n.Mobiles, "mobile"), count(n.Accounts, "account")))
	}
	return nil
}
