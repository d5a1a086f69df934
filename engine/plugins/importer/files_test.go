package importer_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
)

func lf(text string) string { return strings.ReplaceAll(text, "\r", "") }

// samples returns the text of each fixture that is of a known format.
func samples(tb testing.TB) map[string]string {
	texts := map[string]string{}
	require.NoError(tb, fs.WalkDir(old().FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "notes.txt" {
			return err
		}
		data, err := fs.ReadFile(old().FS, name)
		texts[name] = lf(string(data))
		return err
	}))
	require.Len(tb, texts, 14)
	return texts
}

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	edit := func(text, pattern, with string) string {
		return regexp.MustCompile(pattern).ReplaceAllString(text, with)
	}
	for name, text := range samples(t) {
		utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
			encoded, err := unicode.UTF16(order, mark).NewEncoder().String(strings.Replace(text, "utf-8", "utf-16", 1))
			require.NoError(t, err)
			return encoded
		}
		variants := map[string]string{
			"BOM": "\uFEFF" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
			"UTF-16LE": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": utf16(unicode.BigEndian, unicode.UseBOM),
			"no last newline": strings.TrimSpace(text), "trailing space": strings.ReplaceAll(text, "\n", " \t\n"),
		}
		keys := `(?m)"[$\w]+":`
		switch filepath.Ext(name) {
		case ".json":
			variants["comments"] = "/* [ */" + strings.ReplaceAll(text, "\n", " // \"{[\n") + "// the end"
			variants["trailing commas"] = edit(text, `([^\s,\[{])(\s*[}\]])`, "$1,$2")
		case ".xml":
			keys = `</?\w+`
			variants["comments"] = strings.ReplaceAll(text, ">\n", "><!-- <a> -->\n")
		case ".csv":
			keys = `True|False`
			variants["trailing commas"] = strings.ReplaceAll(text, "\n", ",,\n")
			variants["semicolons"], variants["tabs"] = strings.ReplaceAll(text, ",", ";"), strings.ReplaceAll(text, ",", "\t")
			variants["quotes"] = edit(text, `[^,\n]+`, `"$0"`)
		case ".map":
			keys = `override\w+`
			variants["spaces"] = strings.ReplaceAll(text, "|", " | ")
		case ".cfg":
			keys = `\w+=|0x\w+`
			variants["comments"] = text + "# 1 2 3\n// 4 5 6\n"
		}
		variants["letter case"] = regexp.MustCompile(keys).ReplaceAllStringFunc(text, strings.ToUpper)
		read := func(text string) string { // the remarks quote keys as they are written
			f, err := format.Read(strings.NewReader(text))
			if err != nil {
				return err.Error()
			}
			return strings.ToLower(dump(t, f))
		}
		want := read(text)
		require.Contains(t, want, `"sort"`)
		for how, variant := range variants {
			require.Equal(t, want, read(variant), "%s with %s", name, how)
		}
		require.Equal(t, "line 1: the file is not UTF-8: save the file as UTF-8", read(utf16(unicode.LittleEndian, unicode.IgnoreBOM)), name)
	}
}

func TestAFaultCostsItsRecordAndIsNotedWithItsLine(t *testing.T) {
	s, texts := shardtest.New(t, standard.Plugin()), samples(t)
	read := func(name, text string) *format.File {
		f, err := format.Read(strings.NewReader(text))
		require.NoError(t, err, name)
		return f
	}
	for _, c := range []struct {
		name, old, bad, note string
		lost                 int // an entry or a region of XML is kept, to be skipped
	}{
		{"spawns.json", `"count": 4`, `"count": "four"`, `8: count is "four", which is not a whole number`, 1},
		{"spawns.json", `"count": 4,`, `"count": 4`, `9: this is not JSON: invalid character`, 1},
		{"spawns.json", `"Orc fort"`, `"Orc fort`, `5: this is not JSON`, 1},
		{"spawns.json", `"probability": 10 }`, `"probability": 10`, `16: this is not JSON`, 1},
		{"spawns.json", "]\n  },", "]\n  }", `20: what lies between two records`, 0},
		{"spawns.json", `"team": 2`, `"COUNT": 2`, `8: one "count" of a record that has it twice`, 0},
		{"spawns.json", `"00:02:00"`, `"2 min"`, `9: minDelay is "2 min", which is not a time`, 1},
		{"spawns.json", `[600, 600, 0]`, `[600, 600]`, `6: location must have three numbers`, 1},
		{"spawns.json", `"maxCount": 1`, `"maxCount": "a"`, `15: maxCount is "a"`, 0},
		{"regions.json", `"Map": "Felucca",`, ``, `2: "Map" is missing`, 1},
		{"regions.json", `Müll`, "M\xFCll", `5: "Name" is not UTF-8`, 1},
		{"regions.json", `"SE"`, `"XX"`, `27: "XX" is not an expansion`, 1},
		{"regions.json", `"x": 1050,`, ``, `15: the go point of a region: "x" is missing`, 0},
		{"teleporters.json", `true`, `"maybe"`, `3: back is "maybe", which is not true or false`, 2},
		{"teleporters.csv", `,True`, ``, `2: a teleporter has nine values`, 2},
		{"teleporters.csv", `311`, `3l1`, `3: the destination's x is "3l1"`, 1},
		{"teleporters.csv", `301`, `"301`, `3: this is not CSV`, 1},
		{"teleporters.csv", `301`, `#REF!`, `3: x is "#REF!"`, 1},
		{"signs.cfg", `3 2996`, `9 2996`, `2: the facet is "9", which is not from 0 to 6`, 1},
		{"Britannia/fort.cfg", `500 500 0`, `500 500 0s`, `3: "500 500 0s" is not x, y and z`, 1},
		{"Britannia/fort.cfg", `501 500`, "oops\n501 500", `4: "oops" is not x, y and z`, 0},
		{"Britannia/fort.cfg", `0x33`, `0x10000`, `2: Hue is "0x10000", which is not from 0 to 0xFFFF`, 2},
		{"Britannia/fort.cfg", `0x067F`, `0x 67F`, `6: "MetalDoor 0x 67F (Facing=NorthCCW)" is not a type`, 1},
		{"Regions.xml", `</spawning>`, ``, `15: this is not XML: <spawning> is not closed`, 0},
		{"Regions.xml", `width="4"`, `width=4`, `10: this is not XML: unquoted`, 0},
		{"xmlspawner.xml", `MX=2`, `MX=two`, `19: MX is "two"`, 0},
		{"xmlspawner.xml", `Kennel`, `Cats & dogs`, `3: this is not XML: invalid character entity`, 1},
		{"xmlspawner.xml", `</Points>`, ``, `21: this is not XML: <Points> is not closed`, 1},
		{"xmlspawner.xml", `</Name>`, `</Nome>`, `3: this is not XML: </Nome> closes nothing`, 1},
		{"camp.map", `|3|7|`, `|3|soon|`, `3: the longest delay is "soon"`, 1},
		{"camp.map", `*|Orc:`, `*Orc:`, `3: a spawner has a star and 21 values`, 1},
		{"xrunuo.xml", `PT3M`, `3`, `4: MinDelay is "3"`, 1},
		{"TeleporterRegions.xml", `(900, 900, 0)`, `(900, 900)`, `3: from must have three numbers`, 1},
		{"accounts.xml", `<cryptPassword>`, `<cryptPassword>00-`, `14: cryptPassword is not 16 pairs`, 1},
		{"accounts.xml", `1.000000123`, `NaN`, `7: totalCurrency is "NaN", which is not a number from 0`, 1},
	} {
		text := strings.Replace(texts[c.name], c.old, c.bad, 1)
		require.Equal(t, read(c.name, texts[c.name]).Len()-c.lost, read(c.name, text).Len(), c.note)
		opts := oneFile(c.name, text)
		opts.DryRun = true
		var notes []string
		for _, n := range run(t, s, opts).Notes {
			notes = append(notes, fmt.Sprintf("%v: %s", n.Places[0], n.Text))
		}
		require.Contains(t, strings.Join(notes, "\n"), c.name+":"+c.note)
	}
}

func TestReadingNothingIsAnErrorThatNamesTheCause(t *testing.T) {
	s, texts := shardtest.New(t, standard.Plugin()), samples(t)
	for text, want := range map[string]string{
		"int int\n0 101 102 103 104 0 First\n1 201 202 203 204 0 Second": "a file of no known format (f)",
		"<Spawns/>":        "it has no spawns, regions",
		"9 2996 1 1 0 Inn": `the facet is "9", which is not from 0 to 6 (f:1)`,
		`[{"entries": ` + strings.Repeat("[", 1<<20):                "values nest over 32 deep (f:1)",
		"<ServerRegions><Facet>" + strings.Repeat("<region>", 99):   "values nest over 32 deep (f:1)",
		texts["signs.cfg"] + strings.Repeat("\n", format.MaxValues): "the file has over 2000000 lines (f:2000001)",
	} {
		_, err := importer.Import(t.Context(), s.World(), oneFile("f", text))
		require.ErrorContains(t, err, "nothing can be imported from f: "+want)
	}
	require.Zero(t, sizes(s))
}

func TestTheSubcommand(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "shard")
	command := func(status int, args ...string) string {
		var out strings.Builder
		p := cli.Program{Plugins: []engine.Plugin{standard.Plugin()}, Stdout: &out, Stderr: &out}
		require.Equal(t, status, p.Run(t.Context(), append(args, "--dir", dir, "--log-level", "error", "--set", "login.hash_memory_kib=8")...), out.String())
		return out.String()
	}
	folder := filepath.Join("testdata", "old")
	dry := command(0, "import", folder, "--dry-run")
	require.NoDirExists(t, dir)
	require.Contains(t, command(1, "import", filepath.Join(folder, "notes.txt")), "a file of no known format")
	require.True(t, json.Valid([]byte(command(0, "import", folder, filepath.Join(folder, "notes.txt"), "--dry-run", "--json"))))
	require.Equal(t, dry, command(0, "import", folder)+"\nThis was a dry run: nothing has changed.\n")
	require.Regexp(t, `8 +0 +8 +0 +0  accounts`, command(0, "import", folder, "--all"))
	require.Contains(t, command(0, "account", "list"), "Jörg")
}

var worldData = flag.String("worlddata", "", "a `folder` of another server's data files, to import")

func TestARealShardsDataImportsOnce(t *testing.T) {
	if *worldData == "" {
		t.Skip("it needs -worlddata")
	}
	s, opts := shardtest.Options{Set: []string{"shard.expansion=EJ"}}.New(t, standard.Plugin()), importer.Options{Paths: []string{*worldData}}
	report := run(t, s, opts)
	t.Log(report)
	require.NotZero(t, added(report))
	s.Restart()
	require.Zero(t, added(run(t, s, opts)))
}

// readable checks that each fault of a text has a line, and reports whether any record is sound.
func readable(t *testing.T, text string) bool {
	file, err := format.Read(strings.NewReader(text))
	if err != nil {
		require.Regexp(t, `^line [1-9]|^it is not a file of`, err.Error())
		return false
	}
	for _, bad := range file.Bad {
		require.True(t, bad.Line >= 1 && bad.Line <= len(text) && bad.Skip != "", "%+v", bad)
	}
	return file.Len() > 0
}

// FuzzRead needs no shard, so it tries far more texts than the others.
func FuzzRead(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { readable(t, text) })
}

// fuzz checks that whatever is made of some fixtures fails at a line, or imports once and as its dry run says.
func fuzz(f *testing.F, names ...string) {
	f.Helper()
	for _, name := range names {
		f.Add(samples(f)[name])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !readable(t, text) {
			return
		}
		s, opts := shardtest.New(t, standard.Plugin()), oneFile("Britannia/f", text)
		dry := opts
		dry.DryRun = true
		require.Equal(t, run(t, s, dry), run(t, s, opts))
		require.Zero(t, added(run(t, s, opts)))
	})
}

func FuzzSpawns(f *testing.F)            { fuzz(f, "spawns.json") }
func FuzzRegions(f *testing.F)           { fuzz(f, "regions.json") }
func FuzzTeleporters(f *testing.F)       { fuzz(f, "teleporters.json") }
func FuzzTeleporterTable(f *testing.F)   { fuzz(f, "teleporters.csv") }
func FuzzSigns(f *testing.F)             { fuzz(f, "signs.cfg") }
func FuzzDecorations(f *testing.F)       { fuzz(f, "Britannia/fort.cfg", "Ilshenar/cave.cfg") }
func FuzzRegionsXML(f *testing.F)        { fuzz(f, "Regions.xml") }
func FuzzXmlSpawner(f *testing.F)        { fuzz(f, "xmlspawner.xml") }
func FuzzPremium(f *testing.F)           { fuzz(f, "camp.map") }
func FuzzXRunUO(f *testing.F)            { fuzz(f, "xrunuo.xml") }
func FuzzSpawnGroups(f *testing.F)       { fuzz(f, "SpawnDefinitions.xml") }
func FuzzTeleporterRegions(f *testing.F) { fuzz(f, "TeleporterRegions.xml") }
func FuzzAccounts(f *testing.F)          { fuzz(f, "accounts.xml") }

func dump(t *testing.T, f *format.File) string {
	text, err := json.Marshal(f)
	require.NoError(t, err)
	return string(text)
}
