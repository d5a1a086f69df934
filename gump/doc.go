// Package gump builds the windows that a server lays out, encodes them, and
// checks their replies. It knows nothing of the world or of connections.
//
// Most gumps are a [Dialog] of widgets, which lay themselves out. [New] starts a
// gump that is drawn by the pixel. [Gump.Freeze] makes either kind static, so
// that its layout is compressed once. Package inspect reads, answers and draws a
// gump without a client.
//
// There are no numbers to keep in step. A button carries its callback, and a
// [Reply] is read through the [Field], [Switch] or [Choice] that asked. These
// handles, like all widgets, never change: one can be in many gumps, on any
// goroutine.
//
// A string is always shown as text, whoever wrote it. Only [HTML] is markup.
//
// # Traps
//
// A valid reply proves that the gump offered what it names, not that the offer
// still stands: check the world again in the callback. A player can always close
// a gump, or never answer, whatever [Gump.NoClose] asks.
//
// Building returns no errors. The first mistake is kept, and returned by
// [Encoder.Append] or [Gump.Freeze].
package gump
