package world

import "slices"

// MemoOf returns an entity's memo of type T, or nil if it has none.
//
// A memo is unsaved state that a plugin keeps on an entity, such as a cooldown. Any struct
// type will do, and an entity has at most one of each. It goes with its entity, so there is
// no table to clean. For state that must outlast a restart, use a [Part].
func MemoOf[T any](e Entity) *T {
	for _, memo := range e.header().memos() {
		if match, ok := memo.(*T); ok {
			return match
		}
	}
	return nil
}

// EnsureMemo is like [MemoOf], but gives the entity a new memo, whose fields are zero, if it has none.
func EnsureMemo[T any](e Entity) *T {
	memo := MemoOf[T](e)
	if memo == nil {
		memo = new(T)
		extra := e.header().extra()
		extra.memos = append(extra.memos, memo)
	}
	return memo
}

// DropMemo takes away an entity's memo of type T, if it has one.
func DropMemo[T any](e Entity) {
	if memo := MemoOf[T](e); memo != nil {
		e.header().dropMemo(memo)
	}
}

func (e *entity) memos() []any {
	if e.rare == nil || e.rare.extra == nil {
		return nil
	}
	return e.rare.extra.memos
}

func (e *entity) dropMemo(memo any) {
	extra := e.extra()
	extra.memos = slices.DeleteFunc(extra.memos, func(other any) bool { return other == memo })
}
