package saving

import (
	"bytes"
	"context"
	"fmt"

	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/store"
)

// A record's key is its entity's ID and the number of the schema that it was
// written under. The schemas themselves are the records of ID 0, so they come
// first in a scan. A record that is loaded under an older schema is written again
// under the current one, and its old key deleted, in one commit.
const schemaID = 0

// schemas numbers the schemas of one save.
type schemas struct {
	stored  map[uint32]*serial.Schema
	bytes   map[uint32][]byte
	byBytes map[string]uint32
	known   map[*serial.Schema]uint32
	last    uint32
}

func newSchemas() *schemas {
	return &schemas{stored: map[uint32]*serial.Schema{}, bytes: map[uint32][]byte{}, byBytes: map[string]uint32{}, known: map[*serial.Schema]uint32{}}
}

// Scan calls fn for each record of a save, with the schema that it was written under.
func Scan(ctx context.Context, st *store.Store, fn func(id uint64, schema *serial.Schema, data []byte) error) error {
	return newSchemas().scan(ctx, st, fn)
}

func (s *schemas) scan(ctx context.Context, st *store.Store, fn func(id uint64, schema *serial.Schema, data []byte) error) error {
	return st.Scan(func(key store.Key, data []byte) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return s.record(key, data, fn)
	})
}

// record takes in a schema, or passes any other record to fn.
func (s *schemas) record(key store.Key, data []byte, fn func(id uint64, schema *serial.Schema, data []byte) error) error {
	if key.ID != schemaID {
		schema := s.stored[key.Type]
		if schema == nil {
			return fmt.Errorf("record %#x is of schema %d, which the save lacks", key.ID, key.Type)
		}
		return fn(key.ID, schema, data)
	}
	schema := new(serial.Schema)
	if err := schema.UnmarshalBinary(data); err != nil {
		return fmt.Errorf("stored schema %d: %w", key.Type, err)
	}
	s.stored[key.Type], s.known[schema], s.bytes[key.Type] = schema, key.Type, bytes.Clone(data)
	s.byBytes[string(data)], s.last = key.Type, max(s.last, key.Type)
	return nil
}

// putAll adds every schema to a batch that is to be a whole save.
func (s *schemas) putAll(batch *store.Batch) {
	for n, data := range s.bytes {
		batch.Put(store.Key{ID: schemaID, Type: n}, data)
	}
}

// number returns a schema's number, and adds a new one to the batch.
func (s *schemas) number(schema *serial.Schema, batch *store.Batch) uint32 {
	if n, ok := s.known[schema]; ok {
		return n
	}
	data, _ := schema.MarshalBinary() // checked when its type was registered
	n, ok := s.byBytes[string(data)]
	if !ok {
		s.last++
		n, s.byBytes[string(data)], s.bytes[s.last] = s.last, s.last, data
		batch.Put(store.Key{ID: schemaID, Type: n}, data)
	}
	s.known[schema] = n
	return n
}
