package compat

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/store"
)

type recordKey struct {
	ID   uint64 `json:"id"`
	Type string `json:"type"`
}

// A record is a line as the subcommand save export prints it.
type record struct {
	recordKey
	Version int `json:"version"`
	Data    any `json:"data"`
}

type records map[recordKey]record

func decoder(text []byte) *json.Decoder {
	d := json.NewDecoder(bytes.NewReader(text))
	d.UseNumber()
	return d
}

// read adds lines of JSON. One replaces an earlier record of its ID and type, or removes it if it has no data.
func (all records) read(t *testing.T, text []byte) records {
	for d := decoder(text); ; {
		var r record
		err := d.Decode(&r)
		if errors.Is(err, io.EOF) {
			return all
		}
		require.NoError(t, err)
		if all[r.recordKey] = r; r.Data == nil {
			delete(all, r.recordKey)
		}
	}
}

func (all records) lines(t *testing.T) []byte {
	var text bytes.Buffer
	for _, key := range slices.SortedFunc(maps.Keys(all), func(a, b recordKey) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Type, b.Type)) }) {
		require.NoError(t, json.NewEncoder(&text).Encode(all[key]))
	}
	return text.Bytes()
}

// differences names each value that has not come back. Fields and records that were added since do not count.
func (all records) differences(got records) (faults []string) {
	for key, want := range all {
		if r, ok := got[key]; !ok {
			faults = append(faults, fmt.Sprintf("%s of %d is gone", key.Type, key.ID))
		} else if !covers(r.Data, want.Data) {
			faults = append(faults, fmt.Sprintf("%s of %d was %v, and is %v", key.Type, key.ID, want.Data, r.Data))
		}
	}
	return faults
}

func covers(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for name, value := range want {
			member, has := object[name]
			ok = ok && has && covers(member, value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, covers)
	}
	return got == want
}

// A ledger applies a commit to records.
type ledger struct {
	t *testing.T
	records
	put map[recordKey]bool // by the commit, whose deletions count first
}

func (l ledger) set(id uint64, schema *serial.Schema, data []byte) {
	object, err := schema.AppendJSON(nil, data)
	require.NoError(l.t, err)
	r := record{recordKey: recordKey{id, schema.Name}, Version: schema.Version}
	require.NoError(l.t, decoder(object).Decode(&r.Data))
	l.records[r.recordKey] = r
}

func (l ledger) Put(id uint64, schema *serial.Schema, data []byte) {
	l.set(id, schema, data)
	l.put[recordKey{id, schema.Name}] = true
}

func (l ledger) Delete(id uint64, schema *serial.Schema) {
	if key := (recordKey{id, schema.Name}); !l.put[key] {
		delete(l.records, key)
	}
}

func (l ledger) DeleteAll(id uint64) {
	maps.DeleteFunc(l.records, func(key recordKey, _ record) bool { return key.ID == id && !l.put[key] })
}

func (l ledger) Failed(id uint64, schema *serial.Schema) {
	l.t.Errorf("%s of %d cannot be encoded", schema.Name, id)
}

// loadedRecords loads a save with the stock plugins, which must claim all of it in silence, and
// returns what the world in memory then encodes to. That is the stored records, with the changes that
// loading made and with those that the audit finds: it encodes each of the others and compares it.
func loadedRecords(t *testing.T, save string) records {
	var w *world.World
	var warnings bytes.Buffer
	logger := slog.New(slog.NewTextHandler(&warnings, &slog.HandlerOptions{Level: slog.LevelWarn}))
	_, err := engine.New(engine.Config{Logger: logger}, append(stock(), engine.Plugin{Name: "finder", Configure: func(s *engine.Setup) error {
		w = s.World()
		return nil
	}})...)
	require.NoError(t, err)
	st, err := store.Open(save, store.Options{ReadOnly: true, Logger: logger})
	require.NoError(t, err)
	defer func() { require.NoError(t, st.Close()) }()

	kept, err := saving.Load(t.Context(), w, st)
	require.NoError(t, err)
	require.Empty(t, kept, "no code has loaded these")
	require.NoError(t, w.Check())
	require.Zero(t, w.Counts().Panics)
	require.Empty(t, warnings.String())

	l := ledger{t, records{}, map[recordKey]bool{}}
	require.NoError(t, saving.Scan(t.Context(), st, func(id uint64, schema *serial.Schema, data []byte) error {
		l.set(id, schema, data)
		return nil
	}))
	const many = 1 << 16
	for link.Of(w).Freeze(l, true); !link.Of(w).WriteSome(many); {
		continue
	}
	for !link.Of(w).Audit(many, func(d link.Drift) { l.set(d.ID, d.Schema, d.Data) }) {
		continue
	}
	return l.records
}

func TestRecordsMayGainFieldsButLoseNothing(t *testing.T) {
	one := func(data string) records { return records{}.read(t, []byte(`{"id":1,"type":"a","data":`+data+`}`)) }
	want := one(`{"n":9007199254740993,"list":[{"x":1}]}`)
	assert.Empty(t, want.differences(one(`{"n":9007199254740993,"list":[{"x":1,"y":2}],"new":true}`)))
	for _, data := range []string{
		`null`, `{"list":[{"x":1}]}`, `{"n":9007199254740992,"list":[{"x":1}]}`, `{"n":9007199254740993,"list":[]}`,
		`{"n":9007199254740993,"list":[{"x":2}]}`, `{"n":9007199254740993,"list":[{"x":1},{"x":1}]}`,
	} {
		assert.Len(t, want.differences(one(data)), 1, data)
	}
}
