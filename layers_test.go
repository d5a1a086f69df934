package uokit_test

import (
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const module = "github.com/uokit/uokit/"

// A layer is one name in the table of docs/architecture.md. It covers that
// package and all below it that have no name of their own there.
type layer struct {
	path string
	row  int
}

func readLayers(t *testing.T) (layers []layer) {
	doc, err := os.ReadFile("docs/architecture.md")
	require.NoError(t, err)
	_, table, _ := strings.Cut(string(doc), "## Packages")
	table, _, _ = strings.Cut(table, "\n## ")
	for row, cell := range regexp.MustCompile("(?m)^\\| (`[^|]+)\\|").FindAllString(table, -1) {
		for _, name := range regexp.MustCompile("`([a-z/]+?)(/\\.\\.\\.)?`").FindAllStringSubmatch(cell, -1) {
			layers = append(layers, layer{name[1], row})
		}
	}
	return layers
}

func within(pkg, folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") }

func layerOf(layers []layer, pkg string) (found layer) {
	for _, l := range layers {
		if within(pkg, l.path) && len(l.path) > len(found.path) {
			found = l
		}
	}
	return found
}

// objection says why one package may not import another, or nothing if it may.
func objection(layers []layer, pkg, imported string, inTest bool) string {
	from, to := layerOf(layers, pkg), layerOf(layers, imported)
	switch {
	case (within(pkg, "engine/plugins") || within(pkg, "examples")) && strings.Contains(imported, "/internal") && !within(imported, "engine/plugins"):
		return "plugins and examples use the public API alone"
	case within(imported, "engine") && !within(pkg, "engine") && !within(pkg, "examples"):
		return "it must be of use without the engine"
	case inTest, from == to, to.row < from.row:
		return ""
	}
	return "it is not on a row above"
}

func TestPackagesImportOnlyThoseAboveThem(t *testing.T) {
	layers := readLayers(t)
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}};{{join .Imports " "}};{{join .TestImports " "}} {{join .XTestImports " "}}`, "./...").Output()
	require.NoError(t, err)
	used := map[layer]bool{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(line, ";")
		pkg, ours := strings.CutPrefix(fields[0], module)
		if !ours {
			continue // this test's own folder
		}
		require.NotZero(t, layerOf(layers, pkg), "%s is not in the table", pkg)
		used[layerOf(layers, pkg)] = true
		for i, list := range fields[1:] {
			for path := range strings.FieldsSeq(list) {
				if imported, ours := strings.CutPrefix(path, module); ours {
					require.Empty(t, objection(layers, pkg, imported, i == 1), "%s imports %s", pkg, imported)
				}
			}
		}
	}
	for _, l := range layers {
		require.True(t, used[l], "the table names %s, which does not exist", l.path)
	}
}

func TestTheRulesOfLayeringCanBeBroken(t *testing.T) {
	layers := readLayers(t)
	for pkg, imported := range map[string]string{
		"net/packet": "net/transport", "net/huffman": "net/crypt", "engine/world": "engine/internal/view",
		"engine/plugins/goods": "engine/internal/link", "gen": "engine/world", "engine": "gen",
	} {
		require.NotEmpty(t, objection(layers, pkg, imported, false), "%s imports %s", pkg, imported)
	}
}

// A stockLayer is what the second table of docs/architecture.md says of one stock plugin.
type stockLayer struct {
	name  string // of the layer
	row   int
	named []string // the systems that it may import
}

func readStockLayers(t *testing.T) map[string]stockLayer {
	doc, err := os.ReadFile("docs/architecture.md")
	require.NoError(t, err)
	names := func(cell string) (all []string) {
		for _, name := range regexp.MustCompile("`([a-z]+)`").FindAllStringSubmatch(cell, -1) {
			all = append(all, name[1])
		}
		return all
	}
	layers := map[string]stockLayer{}
	for row, cells := range regexp.MustCompile(`(?m)^\| (Foundation|System|Tool) \|([^|]+)\|([^|]*)\|`).FindAllStringSubmatch(string(doc), -1) {
		for _, plugin := range names(cells[2]) {
			layers[plugin] = stockLayer{cells[1], row, names(cells[3])}
		}
	}
	return layers
}

func mayImport(layers map[string]stockLayer, plugin, imported string) bool {
	from, to := layers[plugin], layers[imported]
	return from.name == "Tool" || to.row < from.row && (to.name == "Foundation" || slices.Contains(from.named, imported))
}

func TestStockPluginsKeepToTheirLayers(t *testing.T) {
	layers, imports := readStockLayers(t), map[string][]string{}
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./engine/plugins/...").Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(out)) {
		var plugins []string
		for path := range strings.FieldsSeq(line) {
			if rest, stock := strings.CutPrefix(path, module+"engine/plugins/"); stock {
				plugins = append(plugins, strings.Split(rest, "/")[0])
			}
		}
		imports[plugins[0]] = append(imports[plugins[0]], plugins[1:]...)
	}
	require.Empty(t, imports["internal"], "the shared helpers import no plugin")
	delete(imports, "internal")
	require.ElementsMatch(t, slices.Collect(maps.Keys(imports)), slices.Collect(maps.Keys(layers)))
	for plugin, all := range imports {
		for _, imported := range all {
			require.True(t, imported == "internal" || mayImport(layers, plugin, imported), "%s imports %s", plugin, imported)
		}
		require.Subset(t, all, layers[plugin].named, "the table lets %s import more than it does", plugin)
	}
	for plugin, imported := range map[string]string{"law": "act", "skills": "arms", "combat": "stamina", "vendors": "healing", "magic": "staff"} {
		require.False(t, mayImport(layers, plugin, imported), "%s imports %s", plugin, imported)
	}
}
