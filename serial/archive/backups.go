package archive

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/uokit/uokit/serial/store"
)

// Options are the settings for making and restoring backups. The zero value works.
type Options struct {
	// FS is the file system, which must be the store's. The default is [store.OSFS].
	FS store.FS
	// Logger is told of restores and of damaged backups. The default is [slog.Default].
	Logger *slog.Logger
	// Format is the format of new archives. The default is [TarZstd].
	Format Format
	// KeepPoints is how long restore points are kept at least. They go an hour's
	// worth at a time, and only once the hour has a sound archive. The newest
	// always stays. The default is 6 hours.
	KeepPoints time.Duration
	// Keep is the pruning policy. By default no archive is ever removed.
	Keep Keep
	// Prove, if set, must accept a save before it is restored. It gets the
	// extracted copy, read-only, and must not close it or keep it.
	Prove func(*store.Store) error
	// MaxBytes is the most that an archive may expand to. The default is 8 GiB.
	MaxBytes int64
	// Progress, if set, is called as WriteFile, Restore and Recover go on, on
	// their goroutine. Only the ratio of its arguments has a meaning.
	Progress func(done, total int64)
}

// Keep says how many of the newest archives of each kind survive pruning. Zero
// keeps all. An archive also stays while it is the last sound one of its kind,
// and while restore points of its period remain. One whose date is still to come is
// not counted, and goes when those that were made after it do.
type Keep struct {
	Hourly, Daily, Monthly, Manual int
}

func (o Options) withDefaults() Options {
	if o.FS == nil {
		o.FS = store.OSFS{}
	}
	if o.Logger == nil {
		o.Logger = slog.Default()
	}
	o.KeepPoints = cmp.Or(o.KeepPoints, 6*time.Hour)
	o.MaxBytes = cmp.Or(o.MaxBytes, 8<<30)
	return o
}

// Kind is a sort of backup.
type Kind uint8

// The sorts of backup.
const (
	Point    Kind = iota + 1 // a restore point
	Hourly                   // an archive of the last restore point of an hour
	Daily                    // the same, of a day
	Monthly                  // the same, of a month
	Replaced                 // a save that a restore set aside, perhaps a damaged one
	Manual                   // an archive that was made on demand: see [ManualName]
)

// String returns the kind's name in lower case.
func (k Kind) String() string {
	if k < Point || k > Manual {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return [...]string{Point: "point", Hourly: "hourly", Daily: "daily", Monthly: "monthly", Replaced: "replaced", Manual: "manual"}[k]
}

// stampLayout names what is named for an instant, in UTC.
const stampLayout = "2006-01-02-15-04-05Z"

// manualLayout names an archive that is made on demand, in UTC.
const manualLayout = "save-2006-01-02-150405Z"

// ManualName returns the name under which an archive that [WriteFile] puts in the
// folder of a [Backups] is listed and pruned, as [Manual].
func ManualName(now time.Time, f Format) string {
	return now.UTC().Format(manualLayout) + "." + f.String()
}

// periodLayout names the archives of a kind, in local time.
func (k Kind) periodLayout() string {
	return [...]string{Hourly: "2006-01-02-15", Daily: "2006-01-02", Monthly: "2006-01"}[k]
}

func (k Kind) isArchive() bool { return k != Point && k != Replaced }

// Backup describes one backup.
type Backup struct {
	Kind Kind
	// Path is its file or folder, as [Backups.Restore] takes it.
	Path string
	// Time is when it was made, or for the archive of a period when that began.
	Time time.Time
	// Size is the bytes in its files, some of which restore points share with each other.
	Size int64
}

// Backups is a folder of backups. It is safe for concurrent use, and its calls
// other than List take turns. Only one Backups may change a folder at a time.
type Backups struct {
	dir  string
	opts Options
	disk disk
	mu   sync.Mutex
}

// New returns the backups in dir, which is created when first needed.
func New(dir string, o Options) *Backups {
	o = o.withDefaults()
	return &Backups{dir: dir, opts: o, disk: disk{o.FS}}
}

func (b *Backups) folder(k Kind) string {
	switch k {
	case Point:
		return filepath.Join(b.dir, "points")
	case Manual:
		return b.dir
	}
	return filepath.Join(b.dir, k.String())
}

func (b *Backups) restoredFolder() string { return filepath.Join(b.dir, "restored") }

// List returns the backups from oldest to newest, without checking them. The
// zone is the one in which archives were named, and the times are given in it.
func (b *Backups) List(zone *time.Location) ([]Backup, error) {
	var all []Backup
	for k := Point; k <= Manual; k++ {
		found, err := b.list(k, zone)
		if err != nil {
			return nil, err
		}
		for _, backup := range found {
			if !k.isArchive() {
				if backup.Size, err = b.disk.folderSize(backup.Path); errors.Is(err, fs.ErrNotExist) {
					continue // rolled up meanwhile
				} else if err != nil {
					return nil, err
				}
			}
			all = append(all, backup)
		}
	}
	slices.SortStableFunc(all, func(x, y Backup) int { return x.Time.Compare(y.Time) })
	return all, nil
}

// list returns the backups of one kind, oldest first. Folders have no Size.
func (b *Backups) list(k Kind, zone *time.Location) ([]Backup, error) {
	entries, err := b.disk.entries(b.folder(k))
	if err != nil {
		return nil, err
	}
	var found []Backup
	for _, e := range entries {
		backup := Backup{Kind: k, Path: filepath.Join(b.folder(k), e.Name())}
		ok := false
		switch {
		case !k.isArchive():
			backup.Time, err = time.Parse(stampLayout, e.Name())
			ok = err == nil
		case e.IsDir():
		case k == Manual:
			backup.Time, ok = parseArchiveName(e.Name(), manualLayout, time.UTC)
		default:
			backup.Time, ok = parseArchiveName(e.Name(), k.periodLayout(), zone)
		}
		if !ok {
			continue
		}
		if info, err := e.Info(); err == nil && k.isArchive() {
			backup.Size = info.Size()
		}
		backup.Time = backup.Time.In(zone)
		found = append(found, backup)
	}
	return found, nil
}

// displaced follows the period in the name of an archive that a wrong clock made for it, once or more.
const displaced = "+"

func parseArchiveName(name, layout string, zone *time.Location) (time.Time, bool) {
	stamp, extension, _ := strings.Cut(name, ".")
	t, err := time.ParseInLocation(layout, strings.TrimRight(stamp, displaced), zone)
	return t, err == nil && new(Format).UnmarshalText([]byte(extension)) == nil
}

// open opens a copy of a store without changing it.
func (b *Backups) open(dir string) (*store.Store, error) {
	return store.Open(dir, store.Options{FS: b.opts.FS, Logger: b.opts.Logger, ReadOnly: true})
}
