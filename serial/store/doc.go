// Package store keeps keyed records in a folder, so that a crash or a power cut
// at any moment leaves the state of one whole commit. It does not know what the
// records mean.
//
// A store is made to be read once with [Store.Scan], and then written to with a
// [Batch] of changes at a time. Commits go to a log, which is folded into a
// snapshot in the background. The manual page docs/save-format.md describes the
// files.
//
// # Traps
//
//   - In one batch the deletions count before the puts, in whatever order they
//     were called.
//   - The bytes that Scan passes are overwritten after the call.
//   - A commit that returned an error is not part of the open store, but may be
//     found, whole, after a crash. Retry it.
//   - A read-only store stays at the commit that was the latest when it opened.
//   - Commit does not read what was committed before. [Store.Verify] finds damage
//     under an open store, and [Store.Replace] mends it.
//   - A plain copy of a folder that is in use may mix two commits, and is then
//     refused as damaged. Use package archive or [Store.Image].
package store
