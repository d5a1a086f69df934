package store_test

import (
	"fmt"
	"os"

	"github.com/uokit/uokit/serial/store"
)

func Example() {
	dir, err := os.MkdirTemp("", "save")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	s, err := store.Open(dir, store.Options{})
	if err != nil {
		panic(err)
	}
	defer func() { _ = s.Close() }()

	var b store.Batch
	b.Put(store.Key{ID: 2, Type: 1}, []byte("lantern"))
	b.Put(store.Key{ID: 1, Type: 1}, []byte("backpack"))
	b.DeleteAll(2) // deletions come first, so the lantern stays
	if err := s.Commit(&b); err != nil {
		panic(err)
	}

	err = s.Scan(func(k store.Key, value []byte) error {
		fmt.Println(k.ID, string(value))
		return nil
	})
	fmt.Println(s.Revision(), err)
	// Output:
	// 1 backpack
	// 2 lantern
	// 1 <nil>
}
