package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
)

// withSave opens the save for reading, which works beside a running shard.
func (c *call) withSave(doing string, use func(*store.Store) error) error {
	report, end := c.progress(doing)
	defer end()
	st, err := store.Open(saving.SaveDir(c.Config.Dir), store.Options{FS: c.Config.FS, Logger: c.logger(), ReadOnly: true, Progress: report})
	if store.IsDamage(err) {
		return fmt.Errorf("%w\n%s", err, saving.SalvageAdvice)
	} else if err != nil {
		return err
	}
	return errors.Join(use(st), st.Close())
}

// eachAsJSON reads every record by its stored schema, with no plugin's help.
func eachAsJSON(ctx context.Context, st *store.Store, fn func(id uint64, schema *serial.Schema, object []byte) error) error {
	var object []byte
	return saving.Scan(ctx, st, func(id uint64, schema *serial.Schema, data []byte) (err error) {
		if object, err = schema.AppendJSON(object[:0], data); err != nil {
			return fmt.Errorf("%s of %v: %w", schema.Name, world.ID(id), err)
		}
		return fn(id, schema, object)
	})
}

func verifySave(ctx context.Context, c *call) error {
	records := 0
	err := c.withSave("verifying", func(st *store.Store) error {
		if err := eachAsJSON(ctx, st, func(uint64, *serial.Schema, []byte) error { records++; return nil }); err != nil {
			return err
		}
		return saving.Prove(st)
	})
	if err == nil {
		c.printf("The save is sound: %d records.\n", records)
	}
	return err
}

func exportSave(ctx context.Context, c *call) error {
	out, heads := bufio.NewWriter(c.Stdout), map[*serial.Schema][]byte{}
	err := c.withSave("exporting", func(st *store.Store) error {
		return eachAsJSON(ctx, st, func(id uint64, schema *serial.Schema, object []byte) error {
			if heads[schema] == nil {
				name, _ := json.Marshal(schema.Name) // a string always marshals
				heads[schema] = fmt.Appendf(nil, `,"type":%s,"version":%d,"data":`, name, schema.Version)
			}
			line := strconv.AppendUint(append(out.AvailableBuffer(), `{"id":`...), id, 10)
			_, err := out.Write(append(append(append(line, heads[schema]...), object...), "}\n"...))
			return err
		})
	})
	return cmp.Or(err, out.Flush())
}

func typeName(s *serial.Schema) string { return fmt.Sprintf("%s v%d", s.Name, s.Version) }

func playedFor(clock int64) time.Duration { return time.Duration(clock).Round(time.Second) }

func describeSave(ctx context.Context, c *call) error {
	type tally struct{ records, bytes int }
	var total tally
	var played time.Duration
	bySchema, byType := map[*serial.Schema]tally{}, map[string]tally{}
	err := c.withSave("reading", func(st *store.Store) error {
		played = playedFor(st.Clock())
		return saving.Scan(ctx, st, func(_ uint64, schema *serial.Schema, data []byte) error {
			bySchema[schema] = tally{bySchema[schema].records + 1, bySchema[schema].bytes + len(data)}
			return nil
		})
	})
	// The backups are listed even if the save is damaged: that is when they are wanted.
	folder := archive.New(saving.BackupDir(c.Config.Dir), archive.Options{FS: c.Config.FS, Logger: c.logger()})
	backups, listErr := folder.List(time.UTC)
	states := c.checkBackups(ctx, folder, backups)
	table := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
	row := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // Flush reports any failure
	if err == nil {
		for schema, t := range bySchema {
			sum := byType[typeName(schema)]
			byType[typeName(schema)] = tally{sum.records + t.records, sum.bytes + t.bytes}
			total = tally{total.records + t.records, total.bytes + t.bytes}
		}
		row("World time: %v\n\nTYPE\tRECORDS\tBYTES", played)
		for _, name := range slices.Sorted(maps.Keys(byType)) {
			row("%s\t%d\t%d", name, byType[name].records, byType[name].bytes)
		}
		row("total\t%d\t%d", total.records, total.bytes)
	}
	if len(backups) > 0 {
		row("\nBACKUP\tKIND\tBYTES\tSTATE")
	}
	for i, b := range backups {
		row("%s\t%v\t%d\t%s", b.Path, b.Kind, b.Size, states[i])
	}
	return errors.Join(err, listErr, table.Flush())
}

// loadWorld loads the save with the program's plugins, and changes nothing on disk.
func (c *call) loadWorld(ctx context.Context) (w *world.World, kept []link.Kept, err error) {
	if _, w, err = c.configure(); err != nil {
		return nil, nil, err
	}
	err = c.withSave("loading", func(st *store.Store) error {
		kept, err = saving.Load(ctx, w, st)
		return err
	})
	return w, kept, err
}

func checkSave(ctx context.Context, c *call) error {
	w, kept, err := c.loadWorld(ctx)
	if err != nil {
		return err
	}
	rewritten := rewrites{}
	for link.Of(w).Freeze(rewritten, true); !link.Of(w).WriteSome(1 << 16); {
		continue
	}
	for _, name := range slices.Sorted(maps.Keys(rewritten)) {
		part, _, _ := strings.Cut(name, " ")
		if !slices.ContainsFunc(kept, func(k link.Kept) bool { return k.Discarded && k.What == fmt.Sprintf("part %q", part) }) {
			c.printf("%s: %d would be written anew.\n", name, rewritten[name])
		}
	}
	faults := []error{w.Check()}
	for _, k := range kept {
		line := fmt.Sprintf("%s: %d would be kept and not loaded, %v among them: %s", k.What, k.Count, world.ID(k.First), k.Why)
		if k.Discarded {
			line = fmt.Sprintf("%s: %d would be discarded, as a plugin asks", k.What, k.Count)
		}
		if k.Broken {
			faults = append(faults, errors.New(line))
		} else {
			c.printf("%s.\n", line)
		}
	}
	if panics := w.Counts().Panics; panics > 0 {
		faults = append(faults, fmt.Errorf("%d hooks or migrations panicked; the log has their stacks", panics))
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	n := w.Counts()
	c.printf("This program loads the save: %d items, %d mobiles, %d accounts.\n", n.Items, n.Mobiles, n.Accounts)
	return nil
}

// rewrites is a sink that counts, by stored type, the records that a first commit would replace.
type rewrites map[string]int

func (r rewrites) Delete(_ uint64, s *serial.Schema) { r[typeName(s)]++ }
func (rewrites) Put(uint64, *serial.Schema, []byte)  {}
func (rewrites) DeleteAll(uint64)                    {}
func (rewrites) Failed(uint64, *serial.Schema)       {}
