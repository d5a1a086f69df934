// Package world is the game: items, mobiles, accounts and maps, the parts that
// plugins attach to them, and the events that plugins answer.
//
// # Where to start
//
// Most content needs three things. An [ItemKind] or a [MobileKind] says what a thing
// is. A hook, made with [Handle] or [On], says what it does when an event such as [Use]
// comes. A [Part] holds what it must remember. Package engine registers them, and
// package shardtest runs them in a test.
//
// The rules of the game are in plugins. To act, to lay an effect, to judge a deed or to
// travel, start with the packages act, effects, law and travel.
//
// # Things and places
//
//   - A [World] holds everything. [World.NewItem] and [World.NewMobile] make things.
//   - An [Item] is a thing or a pile. It is in exactly one [Place]: see [Ground], [Inside], [WornBy] and [CarriedBy].
//   - A [Mobile] is a creature or a player's character. [Mobile.Looks] is what players are shown of it.
//   - An [Account] owns characters. A [Client] is the connection of one that is being played.
//   - An [Object] is an item or a mobile. An [Entity] is anything that can have parts, which an account and the world can too.
//   - A [Map] is the ground. A [Region] is a part of one with hooks of its own.
//
// # State
//
//   - A [Trait] is fixed data on a kind, such as a weapon's damage: see [TraitOf].
//   - A [Part] is saved data on one entity: see [PartOf] and [Attach]. It refers to another entity by a [Ref].
//   - A memo is unsaved data on one entity: see [MemoOf].
//   - A [Table] is saved data under a key.
//   - A service is a plugin's own state, which is found by its type: see [Provide] and [Service].
//
// # Events
//
// An event is a struct. [On] hears all of a type, [Handle] those about a kind or a region,
// and a part hears those about its entity through an interface such as [UseHook]. A plugin
// raises its own with [Emit] or [EmitTo]. There are three sorts:
//
//   - Some come before an action and embed a [Veto], by which a hook denies it: [Use], [Lift], [Drop], [Equip], [Walk], [Speak].
//   - Some say what has happened: [Created], [Placed], [Moved], [Heard], [Connected], [Deleted].
//   - Some ask a question, and a hook fills in the answer: [Tooltip], [ContextMenu], [Status], [Rummage].
//
// # Time
//
//   - [After] and [Every] start a timer, which ends with its [Owner] and is not saved.
//   - A [Timer] is a saved field that counts world [Time]. A [WallTimer] also counts downtime.
//   - [Schedule] follows the calendar.
//   - [Go] starts a [Task], which can sleep, or wait for slow work.
//
// # Players
//
//   - [Mobile.Tell] says something to a player, and [Mobile.Explain] says why an action failed.
//   - [Client.Target], [Client.Prompt] and [Client.ShowGump] ask a question. A [Tie] is what must still hold at the answer.
//   - A [Dialogue] asks several questions in a row, as straight code.
//
// # Traps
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
// [Mobile.Teleport] are for code that has decided already, and ask no one.
//
// A panic in a hook or a timer is logged with its plugin and stack, the action
// that the hook was asked about is denied, and the shard runs on.
package world
