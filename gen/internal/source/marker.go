package source

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

const marker = "//uokit:saved"

// mentionsMarker is a quick test that spares most packages from being parsed.
func mentionsMarker(content []byte) bool {
	for line := range bytes.Lines(content) {
		if looksLikeMarker(string(bytes.TrimSpace(line))) {
			return true
		}
	}
	return false
}

// looksLikeMarker also accepts slips, which would otherwise pass in silence. A
// marker indented with a tab is an example in a comment.
func looksLikeMarker(comment string) bool {
	return strings.HasPrefix(comment, "//uokit:") || strings.HasPrefix(comment, "// uokit:saved ")
}

// A reader turns the syntax and types of one unit into its model.
type reader struct {
	fset       *token.FileSet
	unit       *model.Unit
	files      []*ast.File
	marked     []string // the names of the marked types
	typeErrors []types.Error
	imports
	problems *model.Problems
}

func (r *reader) fail(pos token.Pos, format string, args ...any) {
	r.problems.Add(r.fset.Position(pos), format, args...)
}

func (r *reader) readFiles(files []*ast.File) {
	r.files = files
	var markers []*ast.Comment
	specs := map[*ast.Comment]*ast.TypeSpec{}
	for _, file := range files {
		documents := map[*ast.CommentGroup]*ast.TypeSpec{}
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.TYPE {
				for _, spec := range decl.Specs {
					spec := spec.(*ast.TypeSpec)
					if documents[spec.Doc] = spec; len(decl.Specs) == 1 {
						documents[decl.Doc] = spec
					}
				}
			}
		}
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if !looksLikeMarker(comment.Text) {
					continue
				}
				markers = append(markers, comment)
				if spec := documents[group]; spec != nil {
					specs[comment], r.marked = spec, append(r.marked, spec.Name.Name)
				}
			}
		}
	}
	for _, comment := range markers {
		r.readMarked(comment, specs[comment])
	}
	slices.SortStableFunc(r.unit.Records, func(a, b *model.Record) int { return strings.Compare(a.Name, b.Name) })
}

func (r *reader) readMarked(comment *ast.Comment, spec *ast.TypeSpec) {
	record := r.parseMarker(comment)
	if record == nil {
		return
	}
	if spec == nil {
		r.fail(comment.Pos(), "the marker belongs to no type; put it on the line above a struct type at the top level of the file")
		return
	}
	var named *types.Named
	if obj := r.unit.Package.Scope().Lookup(spec.Name.Name); obj != nil && obj.Pos() == spec.Name.Pos() {
		named, _ = obj.Type().(*types.Named)
	}
	if named == nil || named.TypeParams() != nil || !isStruct(named) {
		r.fail(comment.Pos(), "%s cannot be saved; mark a struct type that is declared once, and is neither generic nor an alias", spec.Name.Name)
		return
	}
	if slices.ContainsFunc(r.unit.Records, func(other *model.Record) bool { return other.Root.Go == named }) {
		r.fail(comment.Pos(), "%s has two markers; remove one", spec.Name.Name)
		return
	}
	root := place{pos: spec.Pos(), path: model.Upper(spec.Name.Name), label: spec.Name.Name}
	if record.Root = r.readStruct(named, root); record.Root == nil {
		return
	}
	r.checkRecord(record, comment.Pos())
	r.unit.Records = append(r.unit.Records, record)
}

func isStruct(t types.Type) bool {
	_, ok := t.Underlying().(*types.Struct)
	return ok
}

func (r *reader) parseMarker(comment *ast.Comment) *model.Record {
	pos, words := comment.Pos(), strings.Fields(comment.Text)
	if words[0] != marker || len(words) < 3 {
		r.fail(pos, "the marker is malformed; write it as %s myplugin.name v1", marker)
		return nil
	}
	record := &model.Record{Pos: r.fset.Position(pos), Name: words[1]}
	record.Version, _ = strconv.Atoi(strings.TrimPrefix(words[2], "v"))
	if record.Version < 1 || words[2] != "v"+strconv.Itoa(record.Version) {
		r.fail(pos, "%q is not a version; write v1, v2 and so on", words[2])
		return nil
	}
	for _, word := range words[3:] {
		switch key, value, _ := strings.Cut(word, "="); {
		case key == "was" && value != "":
			record.Aliases = append(record.Aliases, strings.Split(value, ",")...)
		case key == "drop" && value != "":
			record.Drops = append(record.Drops, strings.Split(value, ",")...)
		case key == "rename" && value != "":
			for pair := range strings.SplitSeq(value, ",") {
				from, to, _ := strings.Cut(pair, ":")
				if !token.IsIdentifier(from) || !token.IsIdentifier(to) {
					r.fail(pos, "rename=%s is malformed; give a constant's former name and its new one, as in rename=Gold:Aurum", pair)
					return nil
				}
				record.Renames = append(record.Renames, [2]string{from, to})
			}
		case key == "loaded" && value != "":
			record.Loaded = value
		case key == "worldloaded" && value != "":
			record.WorldLoaded = value
		case key == "cloned" && value != "":
			record.Cloned = value
		default:
			r.fail(pos, "the marker has no option %q; use was=NAME, drop=FIELD, rename=OLD:NEW, loaded=METHOD, worldloaded=METHOD or cloned=METHOD", word)
			return nil
		}
	}
	// The name is also a file's name, on systems that ignore case too.
	valid := regexp.MustCompile(`^[a-z][a-z0-9_-]*(\.[a-z0-9_-]+)*$`)
	for _, name := range append([]string{record.Name}, record.Aliases...) {
		if !valid.MatchString(name) {
			r.fail(pos, "%q cannot name a saved type; use small letters, digits, _, - and dots, as in myplugin.name", name)
			return nil
		}
	}
	return record
}
