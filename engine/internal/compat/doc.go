// Package compat holds the tests that guard the two promises of docs/compatibility.md:
// programs keep working, and saves keep opening. It has no code of its own.
package compat
