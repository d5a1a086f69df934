// Package world is the game: items, mobiles, accounts and maps, the parts that
// plugins attach to them, and the events that plugins answer.
//
// One goroutine owns a world, so content needs no locks. Hooks, timers and a
// plugin's phases all run on it. Any other goroutine must enter through the
// shard's Post or Do.
//
// A pointer to an item or a mobile stays safe after the thing is deleted: its
// setters then do nothing, and its verbs return [ErrGone]. Saved state holds a
// [Ref] instead of a pointer.
//
// There are two ways to move things. The verbs of a [Mobile] (Walk, Use, Lift,
// Drop, DropOn, Equip, Speak) are what a player or a creature may try: they
// check reach, ask the hooks, and can be denied. [Item.MoveTo] and
// [Mobile.Teleport] are the author's own hand, and ask no one.
//
// A panic in a hook or a timer is logged with its plugin and stack, the action
// that the hook was asked about is denied, and the shard runs on.
package world
