// Package archive makes and restores backups of a [store.Store]. It does not
// know what the records mean.
//
// A [Backups] looks after one folder. It holds restore points, which are
// copies of the store, and rolls them up into hourly, daily and monthly
// archives, which the standard tools can read. The package has no timers and
// reads no clock: the caller decides when, with the help of [NextTime], and
// passes the time in. The manual page docs/save-format.md describes the files.
//
// # Traps
//
//   - Call [Backups.Recover] before each [store.Open]. Without it an unfinished
//     restore stops the store from opening, and a dropped archive is ignored.
//   - An archive holds one save, the last of its period. The other restore
//     points of an hour are gone once they are older than [Options].KeepPoints.
//   - Restore points share files with each other through hard links, and none with
//     the store. Archives share nothing.
//   - Every call waits for the disk. Make none from a game loop.
package archive
