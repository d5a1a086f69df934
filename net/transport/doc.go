// Package transport is the server's end of Ultima Online connections. It turns
// sockets into clear, whole packets, and back.
//
// One port serves both login and game connections. The role and the cipher of
// each are found from its first bytes, however they are split, by package
// handshake. The transport consumes the seed or packet 0xEF, so the first frame
// that it delivers is packet 0x80 or 0x91. The exception is a connection with the
// role [Status]: its only frame is a shard list's poll, and it is closed once that
// has been handled.
//
// One goroutine owns a [Server] and its connections. It waits for
// [Server.Ready], takes events with [Server.Poll], answers with [Conn.Send] and
// ends each pass with [Server.Flush], or with [Server.FlushDue] to let broadcasts
// share writes. None of these waits for the network.
//
// Every queue is bounded. A client that sends faster than the owner polls is
// not read from for a while, and one that stops reading is closed with
// [ErrOutputFull]. Neither delays the others.
//
// # Traps
//
//   - Nothing leaves until a flush or a Close.
//   - An [Event] and its Frame last only for the call that is given them.
//   - A game connection announces no version, and a few packet lengths depend on
//     it. Call [Conn.SetVersion] as soon as it is known.
//   - There are no timeouts, but for a proxy's header. Close connections that
//     stay silent.
//   - Packet 0x91 repeats the seed, but only the owner can tell whether it ever
//     issued that key.
package transport
