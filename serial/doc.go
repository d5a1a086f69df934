// Package serial writes and reads compact records, and describes them with a
// [Schema] so that they can be read without the code that wrote them.
//
// Most programs do not call it by hand: the gen tool writes Encode, Decode,
// Clone and Schema methods for any struct marked //uokit:saved. The manual page
// docs/serializer.md describes the tool and the format. To store such a struct
// without the engine, use [Marshal] and [Unmarshal].
//
// Values carry no type, so a [Reader] must ask for them in the order in which
// the [Writer] was given them. A Reader's first error sticks, and every later
// read returns a zero value: check [Reader.Err] or [Reader.Finish] once, at the
// end. Neither type is safe for concurrent use.
package serial
