package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/settings"
	"github.com/uokit/uokit/net/firewall"
)

func (e *exam) checkSettings(context.Context) {
	path := filepath.Join(e.Config.Dir, settings.FileName)
	shard, w, err := e.Configure(e.Config)
	if err == nil {
		e.set, e.world = new(shard.Settings()), w
	} else if e.set = e.salvageSettings(path); e.set != nil && len(e.set.Shard.ClientFiles) > 0 {
		// A fault in the client's files would hide those that come after it.
		flat, withFiles := e.Config, err
		flat.Overrides = append(slices.Clone(flat.Overrides), "shard.client_files=[]")
		if _, _, err = e.Configure(flat); err == nil {
			e.filesErr = withFiles
		}
	}
	switch _, absent := os.Stat(path); {
	case errors.Is(err, fs.ErrPermission):
		e.fail(err.Error(), mendOwner(e.Config.Dir))
	case err != nil:
		e.fail(err.Error(), "Change or remove what is named above. The comments in "+path+" explain each setting.")
	case absent != nil:
		e.note(sound, "there is no "+path+" yet; the first run or init writes it")
	default:
		e.note(sound, path)
	}
	if e.set != nil {
		e.checkBlockLists()
	}
}

// salvageSettings returns those of the engine's settings that are good, and the
// defaults for the rest, so that the other checks can go on.
func (e *exam) salvageSettings(path string) *engine.Settings {
	defaults, err := engine.New(engine.Config{Listeners: e.Config.Listeners, Logger: e.Config.Logger})
	if err != nil {
		return nil
	}
	set, own := defaults.Settings(), e.Config.Settings
	set.Shard.ClientFiles, set.Firewall.BlockLists = own.Shard.ClientFiles, own.Firewall.BlockLists
	listen := set.Net.Listen
	if set.Net = own.Net; len(set.Net.Listen) == 0 {
		set.Net.Listen = listen
	}
	var sources settings.Set
	f, err := os.Open(path)
	if err == nil {
		err = errors.Join(sources.ReadFile(path, f), f.Close())
	}
	sources.ReadEnv(e.Config.Env)
	if err != nil && !errors.Is(err, fs.ErrNotExist) || sources.ReadOverrides(e.Config.Overrides) != nil {
		return nil
	}
	_ = sources.Fill("", reflect.ValueOf(&set).Elem()) // Configure has reported its faults
	return &set
}

// checkBlockLists reads what the shard would only at boot.
func (e *exam) checkBlockLists() {
	for _, path := range e.set.Firewall.BlockLists {
		if !filepath.IsAbs(path) {
			path = filepath.Join(e.Config.Dir, path)
		}
		if _, err := firewall.LoadList(path); err != nil {
			e.fail(err.Error(), "Put an address, a CIDR block or a range on each line of that file, or take it out of firewall.block_lists.")
		}
	}
}

func (e *exam) checkClientFiles(context.Context) {
	const mend = "Set shard.client_files to the folder of a whole UO installation: the one that has tiledata.mul."
	shard := e.set.Shard
	if len(shard.ClientFiles) == 0 {
		e.warn("there are none, so the land is flat and has no walls", mend)
		return
	}
	files, err := clientfiles.Open(shard.ClientFiles...)
	if err == nil {
		err = files.Close()
	}
	if err = cmp.Or(err, e.filesErr); err != nil {
		e.fail(err.Error(), mend)
		return
	}
	e.note(sound, strings.Join(shard.ClientFiles, ", "))
	if e.world == nil || len(shard.Maps) > 0 {
		return
	}
	var lacking []string
	for _, facet := range shard.Expansion.Facets() {
		if e.world.Map(facet.String()) == nil {
			lacking = append(lacking, facet.String())
		}
	}
	if len(lacking) > 0 {
		e.warn(fmt.Sprintf("they lack maps of %v, which are left out: %s", shard.Expansion, strings.Join(lacking, ", ")),
			"Use the files of a later client, or list the maps that you want in shard.maps.")
	}
}
