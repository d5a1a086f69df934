// Package client is a headless Ultima Online client, for tests, bots and load.
//
// A [Dialer] logs in and returns a [Client], which acts in the world and keeps a
// [Picture] of it by the rules of ClassicUO. A Picture also works alone, for a
// caller that has frames and no socket.
//
// # A strict witness
//
// What would hang, crash or desynchronise a real client ends the connection with
// an error that wraps [ErrProtocol] and names the fault:
//
//   - an impossible length, or a malformed packet;
//   - bytes after the relay packet;
//   - a game connection that opens uncompressed;
//   - a hang-up during login with no refusal;
//   - feature flags in the form for an older client;
//   - two different maps before the player enters the world;
//   - a shop window for a vendor who lacks its containers;
//   - two items on one layer of a mobile that is being shown;
//   - tooltip arguments longer than the classic client can take.
//
// Every later call returns that error, [Client.Close] included, so a test that
// checks the result of Close has checked them all.
//
// # Traps
//
//   - An action returns once its packet is queued. Call [Client.Sync] or
//     [Client.Wait] before you look for its effect. Close drops what is queued.
//   - The picture forgets what a real client forgets. A server must send again
//     what comes back into range, and the contents of a container that it opens.
//   - There is no map. The client sends steps into walls, does not pace them, and
//     keeps its height until the server tells it another.
//
// A Client is safe for concurrent use. It blocks only on channels, timers and its
// connections, and reads at all times, so it works over [net.Pipe] and inside
// [testing/synctest].
package client
