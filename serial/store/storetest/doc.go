// Package storetest provides a file system in memory for package store, with
// faults and power cuts on demand.
//
// It is harsher than a real disk. Nothing is durable until it is synced; a
// file's name is not durable until its folder is synced; and a sync that fails
// forgets the writes before it, which can still be read but never reach the
// disk. It starts no goroutine and reads no clock, so it works inside
// testing/synctest.
package storetest
