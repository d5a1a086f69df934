// Package field holds what generated code calls to write, read and change saved
// fields, so that each field costs that code one line. Do not call it by hand.
//
// One function serves both directions: given a [Codec] that encodes it writes
// the field, and given one that decodes it sets the field, to its default if the
// record lacks it. Each takes the field's number, or [Always].
package field
