// Package importer brings in the data of a RunUO, ServUO or ModernUO shard: spawners,
// regions, teleporters, decorations, signs and accounts. It gives the subcommand
// "import", and [Import] for a test or a plugin's Start.
//
// The save remembers each record that has been imported, so a second run adds nothing,
// and what staff have moved, edited or deleted stays so. A type that no kind matches is
// kept as a placeholder, which comes alive at the first boot at which one does. The
// section of the settings is [importer].
package importer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "importer"

type settings struct {
	Aliases []alias `help:"The kinds that the old server's types stand for, where their names do not tell, as in [\"Weaponsmith=townsfolk.blacksmith\"]."`
}

type state struct {
	settings
	shard *engine.Shard
}

// Plugin returns the plugin. It needs no other: a record whose plugin is absent is reported as skipped.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Start: revive, Configure: func(s *engine.Setup) error {
		st := &state{shard: s.Shard()}
		world.Provide(s.World(), st)
		s.Subcommand(subcommand())
		return engine.LoadSettings(s, &st.settings)
	}}
}

// Options say what to import.
type Options struct {
	// Paths are files and folders, such as a whole checkout of a server. Of a folder, only what suits the shard is read.
	Paths []string
	// FS holds the Paths, such as an [embed.FS]. The default is the machine's files.
	FS fs.FS
	// Map is the map of all files of decorations, or "Britannia" for Felucca and Trammel.
	// The default is the nearest folder that is named for one.
	Map string
	// FilesOnly leaves out what the data of a whole world otherwise brings: doors in
	// the map's frames, the public moongates and the champions' altars.
	FilesOnly bool
	// DryRun makes the same report, and changes nothing.
	DryRun bool
}

// Import reads and checks all the files, and then adds to the world what it has not
// added before. A fault in a file costs its record, and is a [Note]. It is an error
// if no record can be read. After an error the world is as it was.
//
// It holds up the loop until it is done, and hashes a password for each new account,
// so call it before players are let in.
func Import(ctx context.Context, w *world.World, opts Options) (*Report, error) {
	st, ok := world.Service[*state](w)
	if !ok {
		return nil, errors.New(`the plugin "importer" is not listed`)
	}
	if opts.Map != "" && !isBritannia(opts.Map) && findMap(w, opts.Map) == nil {
		return nil, fmt.Errorf("the shard has no map %q", opts.Map)
	}
	p := &plan{w: w, names: newNames(w, st.Aliases), ledger: openLedger(w), landmarks: map[landmark]bool{}}
	files, err := p.read(ctx, opts)
	if err != nil {
		return nil, err
	}
	p.addRegions(files) // before the spawners that fill them
	p.addTeleporters(files)
	p.addDecorations(files)
	if p.whole != (Place{}) && !opts.FilesOnly {
		p.completeWorld(files)
	}
	p.addSpawners(files) // after the walls that they must keep out of
	for _, f := range files {
		p.addAccounts(f)
	}
	if !opts.DryRun {
		if err := p.hashPasswords(ctx, st.shard); err != nil {
			return nil, err
		}
		if err := p.carryOut(ctx); err != nil {
			return nil, err
		}
	}
	return p.tally.report(), nil
}
