package clientfiles

import (
	"errors"
	"fmt"
	"sync"
)

// Files is an open installation.
type Files struct {
	folders folders
	tiles   *TileData
	multis  map[int]*Multi

	mu     sync.Mutex
	maps   map[mapKey]*Map
	closed bool
}

// Open lists the folders, and reads tiledata.mul and all multis, with the patches
// of verdata.mul. Names match in any letter case, and a file in an earlier folder
// hides its namesakes.
//
// The error for an absent folder or file matches [io/fs.ErrNotExist].
func Open(dirs ...string) (*Files, error) {
	f := &Files{maps: map[mapKey]*Map{}}
	var err error
	if f.folders, err = listFolders(dirs); err != nil {
		return nil, err
	}
	if err := f.readTables(); err != nil {
		return nil, f.folders.explain(err)
	}
	return f, nil
}

// readTables reads the tiles and the multis, and patches them.
func (f *Files) readTables() error {
	patches, err := openVerdata(f.folders)
	if err != nil {
		return err
	}
	defer patches.release()
	if f.tiles, err = readTileData(f.folders, patches); err != nil {
		return err
	}
	if f.multis, err = readMultis(f.folders, f.tiles.highSeas); err != nil {
		return err
	}
	return applyMultiPatches(f.multis, patches, f.tiles.highSeas)
}

// TileData returns the properties of land and items. It outlives Close.
func (f *Files) TileData() *TileData { return f.tiles }

// Multi returns a house or a ship, or nil if there is none with that id. It
// outlives Close.
func (f *Files) Multi(id int) *Multi { return f.multis[id] }

// Close unmaps every [Map], which is empty from then on.
func (f *Files) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	var errs []error
	for _, m := range f.maps {
		errs = append(errs, m.close())
	}
	f.maps, f.closed = nil, true
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("client files: %w", err)
	}
	return nil
}
