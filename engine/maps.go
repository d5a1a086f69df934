package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func (s *Shard) openClientFiles() (err error) {
	if folders := s.cfg.Settings.Shard.ClientFiles; len(folders) > 0 {
		s.files, err = clientfiles.Open(folders...)
	}
	return s.sources().Blame("shard.client_files", err)
}

func (s *Shard) closeClientFiles() error {
	if s.files == nil {
		return nil
	}
	return s.files.Close()
}

// checkMaps holds the chosen maps to those of the expansion.
func (s ShardSettings) checkMaps() error {
	for _, f := range s.Maps {
		if has := s.Expansion.Facets(); !slices.Contains(has, f) {
			return fmt.Errorf("%v came after %v, which has %v", f, s.Expansion, has)
		}
	}
	return nil
}

// addFacets registers the chosen maps or, if none is chosen, those of the
// expansion that the client's files have.
func (s *Shard) addFacets() error {
	set := s.cfg.Settings.Shard
	for _, f := range set.Expansion.Facets() {
		chosen := slices.Contains(set.Maps, f)
		if !chosen && len(set.Maps) > 0 {
			continue
		}
		err := link.Of(s.world).AddMap(world.MapSpec{Name: f.String(), Facet: f, Season: uo.Summer})
		switch {
		case errors.Is(err, fs.ErrNotExist) && !chosen && f != uo.Felucca:
			s.cfg.Logger.Warn("a map is left out, since the client's files lack it", "map", f)
		case err != nil:
			return s.sources().Blame("shard.client_files", err)
		}
	}
	return nil
}
