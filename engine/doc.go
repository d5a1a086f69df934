// Package engine runs a shard: it loads a world, lets players in, runs the
// plugins' content on one loop, and saves as it goes.
//
// Most programs call cli.Main, which adds flags, signals and subcommands. To
// embed a shard in a larger program, call [New] and [Shard.Run].
//
// The world belongs to the goroutine that called Run. Any other must enter
// through [Shard.Post] or [Shard.Do]. The package has no global state, so shards
// can run side by side.
package engine
