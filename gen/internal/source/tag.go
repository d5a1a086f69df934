package source

import (
	"cmp"
	"go/constant"
	"go/types"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/gen/internal/model"
)

// A field is a saved field whose tag is being read.
type field struct {
	*model.Field
	owner *model.Struct
	v     *types.Var
	at    place
}

func (r *reader) readTag(f field, tag string) {
	options, found := reflect.StructTag(tag).Lookup("save")
	if !found && (strings.HasPrefix(tag, "save:") || strings.Contains(tag, " save:")) {
		r.fail(f.at.pos, "the tag of %s is malformed; write it as `save:\"option,option=value\"`", f.at.label)
	}
	var seen []string
	for option := range strings.SplitSeq(options, ",") {
		key, value, _ := strings.Cut(strings.TrimSpace(option), "=")
		if key != "was" && slices.Contains(seen, key) {
			r.fail(f.at.pos, "%s has the option %s twice; remove one", f.at.label, key)
		} else if key != "" {
			r.readOption(f, key, value)
			seen = append(seen, key)
		}
	}
	r.checkField(f, seen)
}

// optionBy returns the option that must be known before a field's type is read.
func optionBy(tag string) string {
	for option := range strings.SplitSeq(reflect.StructTag(tag).Get("save"), ",") {
		if value, ok := strings.CutPrefix(strings.TrimSpace(option), "by="); ok {
			return value
		}
	}
	return ""
}

func (r *reader) readOption(f field, key, value string) {
	flag := map[string]*bool{"intern": &f.Intern, "noclone": &f.NoClone, "tooltip": &f.Tooltip}[key]
	method := map[string]*string{"allow": &f.Allow, "changed": &f.Changed, "fire": &f.Fire}[key]
	switch {
	case flag != nil && value == "":
		*flag = true
	case method != nil && value != "":
		*method = value
	case key == "export" && (value == "" || value == "get" || value == "set"):
		f.ExportGet, f.ExportSet = value != "set", value != "get"
	case key == "by" && slices.Contains([]string{"name", "number", "text", "binary"}, value):
		f.By = value
	case key == "was" && value != "":
		f.Aliases = append(f.Aliases, value)
	case key == "default" && value != "":
		r.readDefault(f, value)
	case key == "access" && value != "":
		r.readAccess(f, value)
	default:
		r.fail(f.at.pos, "%s has the unknown option %q; use default=VALUE, was=NAME, by=name, by=number, by=text, by=binary, intern, noclone, export, export=get, export=set, allow=METHOD, changed=METHOD, tooltip, access=LEVEL or fire=METHOD",
			f.at.label, strings.TrimSuffix(key+"="+value, "="))
	}
}

// readAccess reads LEVEL, or READ/WRITE.
func (r *reader) readAccess(f field, text string) {
	levels := []string{"Player", "Counselor", "GameMaster", "Seer", "Administrator", "Developer", "Owner"}
	rank := func(name string) int {
		name = cmp.Or(map[string]string{"gm": "gamemaster", "admin": "administrator"}[name], name)
		return slices.IndexFunc(levels, func(level string) bool { return strings.EqualFold(level, name) })
	}
	readName, writeName, both := strings.Cut(text, "/")
	if !both {
		writeName = readName
	}
	switch read, write := rank(readName), rank(writeName); {
	case read < 0 || write < 0:
		r.fail(f.at.pos, "access=%s names no level; use player, counselor, gm, seer, admin, developer or owner, or READ/WRITE as in counselor/gm", text)
	case write < read:
		r.fail(f.at.pos, "access=%s lets staff write what they cannot read; put the lower level first", text)
	default:
		f.Read, f.Write = "Access"+levels[read], "Access"+levels[write]
	}
}

func (r *reader) readDefault(f field, text string) {
	basic, ok := f.v.Type().Underlying().(*types.Basic)
	if !ok || f.Type.IsMarshalled() {
		r.fail(f.at.pos, "%s cannot have a default; only a bool, number, duration or string can", f.at.label)
		return
	}
	if basic.Kind() == types.String {
		f.Default = text
		return
	}
	var value constant.Value
	if d, err := time.ParseDuration(text); err == nil && f.Type.Wire == "duration" {
		value = constant.MakeInt64(int64(d))
	} else {
		pos := f.v.Pos()
		if f.v.Pkg() != r.unit.Package {
			pos = 0 // an imported package has no files, only its own scope
		}
		if result, err := types.Eval(r.fset, f.v.Pkg(), pos, text); err == nil {
			value = result.Value
		}
	}
	if f.Default, ok = formatDefault(value, basic, f.Type.Wire); !ok {
		r.fail(f.at.pos, "the default of %s, %s, is not a constant of type %s; write a literal or the name of a constant", f.at.label, text, r.typeString(f.v.Type()))
	}
}

// formatDefault writes a constant as a schema does, where zero is empty.
func formatDefault(value constant.Value, basic *types.Basic, wire string) (string, bool) {
	if value == nil || (value.Kind() == constant.Bool) != (wire == "bool") {
		return "", false
	}
	bits := 8 * int(types.SizesFor("gc", "amd64").Sizeof(basic))
	var text string
	var err error
	switch info, whole := basic.Info(), constant.ToInt(value).ExactString(); {
	case wire == "bool":
		text = value.String()
	case info&types.IsFloat != 0:
		if constant.ToFloat(value).Kind() != constant.Float {
			return "", false
		}
		n, _ := constant.Float64Val(value)
		if bits == 32 {
			n = float64(float32(n))
		}
		if math.IsInf(n, 0) {
			return "", false
		}
		text = strconv.FormatFloat(n, 'g', -1, bits)
	case info&types.IsUnsigned != 0:
		text = whole
		_, err = strconv.ParseUint(whole, 10, bits)
	default:
		var n int64
		if n, err = strconv.ParseInt(whole, 10, bits); wire == "duration" {
			whole = time.Duration(n).String()
		}
		text = whole
	}
	if slices.Contains([]string{"false", "0", "-0", "0s"}, text) {
		text = ""
	}
	return text, err == nil
}
