package importer_test

import (
	"encoding/json"
	"flag"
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
	require.Len(tb, texts, 10)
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
		require.Equal(t, "line 1: this line is not UTF-8: save the file as UTF-8", read(utf16(unicode.LittleEndian, unicode.IgnoreBOM)), name)
	}
}

func TestAFaultNamesItsFileLineAndCause(t *testing.T) {
	s, texts := shardtest.New(t, standard.Plugin()), samples(t)
	for _, c := range [][4]string{
		{"spawns.json", `"count": 4`, `"count": "four"`, `8: count is "four", which is not a whole number`},
		{"spawns.json", `"count": 4,`, `"count": 4`, `9: this is not JSON: invalid character`},
		{"spawns.json", `"team": 2`, `"COUNT": 2`, `11: "count" is given twice`},
		{"spawns.json", `"00:02:00"`, `"2 min"`, `9: minDelay is "2 min", which is not a time`},
		{"spawns.json", `[600, 600, 0]`, `[600, 600]`, `6: location must have three numbers`},
		{"spawns.json", `"team": 2`, `"team": ` + strings.Repeat("[", 1<<20), `11: values nest over 32 deep`},
		{"regions.json", `"Map": "Felucca",`, ``, `2: "Map" is missing`},
		{"regions.json", `Müll`, "M\xFCll", `5: this line is not UTF-8`},
		{"regions.json", `"SE"`, `"XX"`, `27: "XX" is not an expansion`},
		{"teleporters.json", `true`, `"maybe"`, `3: back is "maybe", which is not true or false`},
		{"teleporters.csv", `,True`, ``, `2: a teleporter has nine values`},
		{"teleporters.csv", `311`, `3l1`, `3: the destination's x is "3l1"`},
		{"signs.cfg", `3 2996`, `9 2996`, `2: the facet is "9", which is not from 0 to 6`},
		{"Britannia/fort.cfg", `502 500 0`, `502 500`, `7: "502 500" is neither a type`},
		{"Britannia/fort.cfg", `0x33`, `0x10000`, `2: Hue is "0x10000", which is not from 0 to 0xFFFF`},
		{"Regions.xml", `</spawning>`, ``, `15: this is not XML: element <spawning> closed by </region>`},
		{"Regions.xml", `<music name="Dungeon9" />`, strings.Repeat("<region>", 99), `8: values nest over 32 deep`},
		{"xmlspawner.xml", `MX=2`, `MX=two`, `19: MX is "two"`},
		{"accounts.xml", `<cryptPassword>`, `<cryptPassword>00-`, `14: cryptPassword is not 16 pairs`},
		{"accounts.xml", `1.000000123`, `NaN`, `7: totalCurrency is "NaN", which is not a number from 0`},
		{"signs.cfg", "Repute", "Repute" + strings.Repeat("\n", format.MaxValues), `2000001: the file has over 2000000 lines`},
	} {
		_, err := importer.Import(t.Context(), s.World(), oneFile(c[0], strings.Replace(texts[c[0]], c[1], c[2], 1)))
		require.ErrorContains(t, err, c[0]+":"+c[3])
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
	require.Contains(t, command(1, "import", folder, filepath.Join(folder, "notes.txt")), filepath.Join(folder, "notes.txt")+": it is not a file of")
	require.Equal(t, dry, command(0, "import", folder)+"\nThis was a dry run: nothing has changed.\n")
	require.Contains(t, dry, "more notes, which --all lists")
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

// fuzz checks that whatever is made of some fixtures fails at a line, or imports once and as its dry run says.
func fuzz(f *testing.F, names ...string) {
	f.Helper()
	for _, name := range names {
		f.Add(samples(f)[name])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := format.Read(strings.NewReader(text)); err != nil {
			require.Regexp(t, `^line [1-9]|^it is not a file of`, err.Error())
			return
		}
		s, opts := shardtest.New(t, standard.Plugin()), oneFile("Britannia/f", text)
		dry := opts
		dry.DryRun = true
		require.Equal(t, run(t, s, dry), run(t, s, opts))
		require.Zero(t, added(run(t, s, opts)))
	})
}

func FuzzSpawns(f *testing.F)          { fuzz(f, "spawns.json") }
func FuzzRegions(f *testing.F)         { fuzz(f, "regions.json") }
func FuzzTeleporters(f *testing.F)     { fuzz(f, "teleporters.json") }
func FuzzTeleporterTable(f *testing.F) { fuzz(f, "teleporters.csv") }
func FuzzSigns(f *testing.F)           { fuzz(f, "signs.cfg") }
func FuzzDecorations(f *testing.F)     { fuzz(f, "Britannia/fort.cfg", "Ilshenar/cave.cfg") }
func FuzzRegionsXML(f *testing.F)      { fuzz(f, "Regions.xml") }
func FuzzXmlSpawner(f *testing.F)      { fuzz(f, "xmlspawner.xml") }
func FuzzAccounts(f *testing.F)        { fuzz(f, "accounts.xml") }

func dump(t *testing.T, f *format.File) string {
	text, err := json.Marshal(f)
	require.NoError(t, err)
	return string(text)
}
