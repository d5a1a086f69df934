package harvest

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
)

// sweepInterval is how often the banks that have regrown are forgotten.
const sweepInterval = 10 * time.Minute

// A bank is in the table from its first loss until it has regrown.
//
//uokit:saved harvest.bank v1
type bank struct {
	world.WorldPart
	left    int
	regrown world.Time
}

func (st *state) banks() world.Table[string, *bank] {
	return world.TableOf[string, *bank](st.world, "harvest.banks")
}

// drawnOn returns a bank, or nil if it is full.
func (st *state) drawnOn(key string) *bank {
	if b := st.banks().Get(key); b != nil && st.world.Now() < b.regrown {
		return b
	}
	return nil
}

func (st *state) empty(key string) bool {
	b := st.drawnOn(key)
	return b != nil && b.left == 0
}

// draw takes one swing's worth from a bank that is not empty.
func (st *state) draw(r Resource, key string) error {
	if b := st.drawnOn(key); b != nil {
		b.setLeft(b.left - 1)
		return nil
	}
	return st.banks().Put(key, &bank{
		left:    random.Between(st.world, r.MinSwings, r.MaxSwings) - 1,
		regrown: st.world.Now().Add(r.Regrow + time.Duration(st.world.Rand().Float64()*float64(r.Regrow/2))),
	})
}

func (st *state) sweep() {
	for key := range st.banks().All() {
		if st.drawnOn(key) == nil {
			st.banks().Delete(key)
		}
	}
}

// vein returns the yield of a bank. It follows from the key, so it needs no state and never moves.
func (r Resource) vein(key string) Yield {
	total := 0
	for _, y := range r.Yields {
		total += y.Weight
	}
	sum := sha256.Sum256([]byte(key))
	roll := int(binary.BigEndian.Uint64(sum[:]) % uint64(total))
	for _, y := range r.Yields[1:] {
		roll -= y.Weight
		if roll < 0 {
			return y
		}
	}
	return r.Yields[0]
}
