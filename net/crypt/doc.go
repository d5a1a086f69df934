// Package crypt has the ciphers of Ultima Online clients from 1.26 on, for both
// ends of a connection.
//
// A connection opens with a seed in the clear. On a login connection, [Login]
// covers everything that the client sends after it, and the server's bytes stay
// clear. On a game connection, the client's version decides the cipher:
//
//	in, out := crypt.GameFor(version).Server(seed)
//
// Nothing announces whether a client encrypts. A server finds out from the
// first packet, with [DetectLogin] and [DetectGame]. Package handshake does that
// for a whole connection.
//
// # Traps
//
//   - None of this gives secrecy. Every key is public or sent in the clear.
//   - A stream runs on across packets, so each byte must pass through it exactly
//     once and in order. It is not safe for concurrent use.
//   - A game server compresses first and encrypts afterwards.
package crypt
