package main

import (
	"testing"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/myshard/keepsake"
)

// A mistake in the folder of content fails this test, with its file and line.
func TestTheContentLoads(t *testing.T) {
	s := shardtest.Options{Content: "shard-data/content"}.New(t, standard.Plugin(), keepsake.Plugin())
	if sword := s.Join("Anna").Give("weapon.sun_katana", 1); sword.Name() != "sun katana" {
		t.Errorf("the sword is named %q", sword.Name())
	}
}
