// Package clientfiles reads the files of an Ultima Online installation that a
// server needs: maps and their statics and diffs, tiledata, multis, verdata, clilocs
// and professions. It tells layouts apart by content, never by a client's version,
// and where the files leave room for doubt it reads them as ClassicUO does.
//
// Maps are memory-mapped. While they are open, do not patch the installation
// in place: reading a file that has since been cut short ends the process.
//
// Everything here is safe for concurrent use, except that [Files.Close] must
// not run beside a lookup in a [Map].
package clientfiles
