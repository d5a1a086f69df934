package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/uokit/uokit/engine/internal/saving"
)

func (e *exam) checkFileLimit(context.Context) {
	const (
		ample = 4096
		raise = "Raise the hard limit: LimitNOFILE= for systemd, --ulimit nofile= for Docker, or /etc/security/limits.conf for a login."
	)
	limit, err := e.Host.FileLimit()
	room := limit - min(limit/4, 256) // as the transport reckons it
	finding := fmt.Sprintf("%d open files leave room for %d connections", limit, room)
	switch {
	case err != nil:
		e.note(skipped, "this system tells of none")
	case e.set != nil && uint64(max(e.set.Net.MaxConnections, 0)) > room:
		e.fail(fmt.Sprintf("%s, and net.max_connections is %d: a crowd could leave no file for the save", finding, e.set.Net.MaxConnections),
			raise+" Or set net.max_connections to 0.")
	case limit < ample && (e.set == nil || e.set.Net.MaxConnections == 0):
		e.warn(finding, raise)
	default:
		e.note(sound, finding)
	}
}

func mendOwner(dir string) string {
	return "Run the shard and its subcommands as the user who owns " + dir + ", or give that folder and all in it to this user."
}

func (e *exam) checkDisk(context.Context) {
	if e.Config.FS != nil {
		e.note(skipped, "the program has a file system of its own")
		return
	}
	save := saving.SaveDir(e.Config.Dir)
	var size uint64
	var files []string
	entries, _ := os.ReadDir(save) // checkSave reports a folder that cannot be read
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			size, files = size+uint64(info.Size()), append(files, filepath.Join(save, entry.Name()))
		}
	}
	// Either folder may be a disk of its own.
	folders := slices.Compact([]string{nearest(save), nearest(saving.BackupDir(e.Config.Dir))})
	for _, dir := range folders {
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			e.fail(dir+" is a file, where the shard needs a folder", "Move the file away, or give another --dir.")
			return
		}
		e.checkSpace(dir, size)
	}
	for _, path := range slices.Concat(folders, files) {
		if err := e.Host.Writable(path); err != nil && !errors.Is(err, fs.ErrNotExist) { // a running shard removes files
			e.fail(fmt.Sprintf("%s cannot be written: %v", path, err), mendOwner(e.Config.Dir))
			return
		}
	}
}

// nearest returns the path itself or, if that is yet to be made, the part of it that exists.
func nearest(path string) string {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Stat(path); err == nil {
			break
		}
	}
	return path
}

// checkSpace wants room for a compaction and a backup, which each write the save anew.
func (e *exam) checkSpace(dir string, save uint64) {
	const mend = "Free some space, or move the folder with --dir. backup.keep_hourly, keep_daily and keep_monthly cap the archives."
	free, err := e.Host.FreeSpace(dir)
	finding := fmt.Sprintf("%s has %s free, and the save takes %s", dir, inUnits(free), inUnits(save))
	switch {
	case err != nil:
		e.note(skipped, fmt.Sprintf("the free space of %s is unknown: %v", dir, err))
	case free < max(2*save, 16<<20):
		e.fail(finding, mend)
	case free < max(10*save, 1<<30):
		e.warn(finding, mend)
	default:
		e.note(sound, finding)
	}
}

func inUnits(bytes uint64) string {
	size, units := float64(bytes)/1024, "KMGT"
	for ; size >= 1024 && len(units) > 1; units = units[1:] {
		size /= 1024
	}
	return fmt.Sprintf("%.1f %ciB", size, units[0])
}
