// Package huffman is the fixed compression that an Ultima Online game server
// applies to everything it sends. Clients compress nothing, and neither does a
// login server.
//
// Each packet becomes one block, which is the same for every client, so a
// broadcast need be compressed only once.
//
// # Traps
//
//   - Compress first and encrypt afterwards, on a copy if the block is shared.
//   - Any bytes decode to something, so a [Decoder] cannot tell that its input
//     is corrupt or was never compressed.
//   - A block may hold several packets or part of one. Find the packets in the
//     decoded stream by their lengths.
package huffman
