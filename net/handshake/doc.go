// Package handshake tells from a connection's first bytes what is at its other
// end: a login, a game or a status poll, its seed, the client's version and its
// cipher. It reads no socket, so it suits a server, a proxy or a capture.
//
// Give a [Detector] all that the client has sent, again as more arrives, until
// it returns an [Opening] with a role. The packets begin at [Opening.Size].
//
// # Traps
//
//   - Only a login from 6.0.5.0 on announces its version. To frame a game
//     connection, remember the version by the key of the relay packet, or wait
//     for packet 0xBD.
//   - On a game connection, what the server sends is also compressed. Decrypt it,
//     and then use package huffman.
//   - The first packet of a login or a game holds a password.
package handshake
