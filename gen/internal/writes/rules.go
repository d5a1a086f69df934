package writes

import (
	"go/types"
	"regexp"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

var (
	mutatorName = regexp.MustCompile(`^(?i:set|addTo|insertIn|removeFrom|clear|putIn)`)
	decoderName = regexp.MustCompile(`^(Unmarshal|Decode|Read|[FS]?[sS]can)`)
)

func only(v verb) *summary { return &summary{Effects: []effect{{v, 0, deref}}} }

// generatedSummary judges a generated function by its name, whatever its body.
// Those of a holder record their changes, and also record one before they hand out
// saved memory. A plain struct has no way to record a change.
func generatedSummary(fn *types.Func) *summary {
	receiver := fn.Signature().Recv()
	switch {
	case receiver == nil:
	case isGetter(fn):
		return &summary{Copies: true}
	case isHolder(receiver.Type()):
		if fn.Name() == "Decode" {
			return only(replaces)
		}
	case fn.Name() == "Decode" || mutatorName.MatchString(fn.Name()):
		return only(writes)
	}
	return new(summary)
}

func isGetter(method *types.Func) bool {
	if s, ok := pointee(method.Signature().Recv().Type()).Underlying().(*types.Struct); ok {
		for f := range s.Fields() {
			if model.Upper(f.Name()) == method.Name() {
				return true
			}
		}
	}
	return false
}

// librarySummary returns the summary of a standard function whose body cannot be
// followed, or nil. All others are traced like any code.
func librarySummary(fn *types.Func) *summary {
	if fn.Pkg() == nil || fn.Signature().Recv() != nil {
		return nil
	}
	clone := flow{Into: none, In: deref, Path: deref}
	switch fn.FullName() {
	case "sort.Slice", "sort.SliceStable":
		return only(writes)
	case "sort.Sort", "sort.Stable",
		"container/heap.Fix", "container/heap.Init", "container/heap.Pop", "container/heap.Push", "container/heap.Remove":
		return only(swaps)
	case "maps.Clone":
		return &summary{Flows: []flow{clone}}
	case "slices.Grow":
		return &summary{Flows: []flow{clone, {Into: none, At: deref, Path: deref}}}
	}
	if fn.Pkg().Path() == "sync/atomic" && !strings.HasPrefix(fn.Name(), "Load") {
		return only(writes)
	}
	return nil
}

// effectsByName returns the writes that reflection or a system call would hide:
// those of io.Reader, and of functions like json.Unmarshal and fmt.Sscan.
func effectsByName(fn *types.Func) (effects []effect) {
	if !decoderName.MatchString(fn.Name()) {
		return nil
	}
	signature, first := fn.Signature(), 0
	if signature.Recv() != nil {
		first = 1
	}
	for i := range signature.Params().Len() {
		var paths []path
		switch types.TypeString(signature.Params().At(i).Type(), nil) {
		case "any", "interface{}":
			paths = []path{deref, deref + deref}
		case "[]any", "[]interface{}":
			paths = []path{deref + deref}
		case "[]byte":
			if first == 1 && (fn.Name() == "Read" || fn.Name() == "ReadAt") {
				paths = []path{deref}
			}
		}
		for _, p := range paths {
			effects = append(effects, effect{writes, first + i, p})
		}
	}
	return effects
}
