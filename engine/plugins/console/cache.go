package console

import (
	"container/list"
	"sync"
)

// entryBytes is about what a cache spends on a value besides its bytes.
const entryBytes = 256

// A cache keeps the values that were used last, within its room in bytes. It is safe for concurrent use.
type cache[K comparable] struct {
	mu    sync.Mutex
	room  int // that is left
	byKey map[K]*list.Element
	order list.List // of entries, from the latest used
}

type entry[K comparable] struct {
	key   K
	value []byte
}

func (c *cache[K]) get(key K) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.byKey[key]
	if e == nil {
		return nil
	}
	c.order.MoveToFront(e)
	return e.Value.(entry[K]).value
}

// put adds a key that the cache lacks.
func (c *cache[K]) put(key K, value []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey == nil {
		c.byKey = map[K]*list.Element{}
	}
	c.byKey[key] = c.order.PushFront(entry[K]{key, value})
	for c.room -= len(value) + entryBytes; c.room < 0; {
		oldest := c.order.Remove(c.order.Back()).(entry[K])
		delete(c.byKey, oldest.key)
		c.room += len(oldest.value) + entryBytes
	}
}
