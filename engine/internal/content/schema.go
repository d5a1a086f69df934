package content

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
)

// A schema is a JSON Schema of draft 7, which the editors of TOML read.
type schema struct {
	Schema      string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Others      *schema            `json:"additionalProperties,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
	nothing     bool               // it is the schema false
}

func (s *schema) MarshalJSON() ([]byte, error) {
	type plain schema
	if s.nothing {
		return []byte("false"), nil
	}
	return json.Marshal((*plain)(s))
}

func ofType(name string) *schema   { return &schema{Type: name} }
func anyOf(all ...*schema) *schema { return &schema{AnyOf: all} }
func tableOf(each *schema) *schema { return &schema{Type: "object", Others: each} }
func listOf(each *schema) *schema  { return anyOf(&schema{Type: "array", Items: each}, each) }

func closed(properties map[string]*schema) *schema {
	return &schema{Type: "object", Properties: properties, Others: &schema{nothing: true}}
}

// Schema returns a JSON Schema of the files. The IDs of today's records are its examples, so
// an editor offers them and accepts new ones.
func (e *Edition) Schema() ([]byte, error) {
	text := ofType("string")
	root := closed(map[string]*schema{
		optional: {Type: "object", Others: listOf(text), Description: "Keys that are ignored without their plugin, by its name."},
		lines:    {Type: "object", Others: ofType("integer"), Description: "A plugin's fixed lines, each with its cliloc or 0."},
		texts:    {Type: "object", Others: anyOf(text, tableOf(text)), Description: "Other words for fixed lines, for all or by language."},
	})
	root.Schema, root.Definitions = "http://json-schema.org/draft-07/schema#", map[string]*schema{}
	for word, names := range e.names {
		root.Definitions[word] = &schema{Type: "string", Examples: slices.Clone(names)}
	}
	root.Definitions[anyKind] = anyOf(&schema{Ref: "#/definitions/" + Item}, &schema{Ref: "#/definitions/" + Mobile})
	for _, s := range e.sections {
		root.Definitions[s.name] = &schema{Type: "string", Examples: append(e.ids(s, true), e.names[s.name]...)}
	}
	for _, s := range e.sections {
		each := e.recordSchema(s)
		root.Properties[s.name] = &schema{Type: "object", Others: each, Description: s.help}
	}
	return json.MarshalIndent(root, "", " ")
}

func (e *Edition) recordSchema(s *section) *schema {
	if s.shape.style != asTable {
		return anyOf(e.schemaOf(s.shape, ""), ofType("boolean"))
	}
	keys := e.fieldSchemas(s.shape)
	keys["extends"] = &schema{AnyOf: []*schema{e.reference(s.name)}, Description: "The record whose keys this one starts with."}
	keys["aliases"] = &schema{AnyOf: listOf(ofType("string")).AnyOf, Description: "Other IDs for it."}
	for _, t := range s.tables {
		if t.name == "" {
			maps.Copy(keys, e.fieldSchemas(t.shape))
		} else {
			keys[t.name] = &schema{AnyOf: []*schema{e.schemaOf(t.shape, ""), ofType("boolean")}, Description: t.help}
		}
	}
	if s.ofKinds() {
		return closed(keys)
	}
	return anyOf(closed(keys), ofType("boolean"))
}

func (e *Edition) reference(refers string) *schema {
	word, _ := strings.CutSuffix(refers, orGroup)
	if e.sectionsFor(word) == nil && e.names[word] == nil {
		return ofType("string")
	}
	return &schema{Ref: "#/definitions/" + word}
}

func (e *Edition) fieldSchemas(s *shape) map[string]*schema {
	keys := map[string]*schema{}
	for _, f := range s.fields {
		keys[f.name] = e.fieldSchema(f)
	}
	return keys
}

func (e *Edition) fieldSchema(f *field) *schema {
	s := e.schemaOf(f.shape, f.refers)
	if !math.IsInf(f.min, 0) {
		s.Minimum = &f.min
	}
	if !math.IsInf(f.max, 0) {
		s.Maximum = &f.max
	}
	if f.upTo != nil {
		s = anyOf(s, &schema{Type: "array", Items: s, MinItems: 2, MaxItems: 2})
	}
	s.Description = f.help
	return s
}

func (e *Edition) schemaOf(s *shape, refers string) *schema {
	switch refers = cmp.Or(refers, s.refers); s.style {
	case asBool:
		return ofType("boolean")
	case asWhole:
		return ofType("integer")
	case asFraction:
		return ofType("number")
	case asName:
		if s.parse { // which may know other spellings
			return &schema{Type: "string", Examples: s.choices()}
		}
		return &schema{Type: "string", Enum: s.choices()}
	case asPoint:
		n := len(coordinates(reflect.New(s.typ).Elem()))
		return &schema{Type: "array", Items: ofType("integer"), MinItems: n, MaxItems: n}
	case asTable:
		all := anyOf(closed(e.fieldSchemas(s)), ofType("boolean"))
		if s.bare != nil {
			all.AnyOf = append(all.AnyOf, e.fieldSchema(s.bare))
		} else if section := e.sectionOf[s.typ]; section != nil {
			all.AnyOf = append(all.AnyOf, e.reference(section.name))
		}
		return all
	case asList:
		if section := e.sectionOf[s.typ]; section != nil {
			return listOf(anyOf(e.schemaOf(s.elem, refers), e.reference(section.name)))
		}
		return listOf(e.schemaOf(s.elem, refers))
	case asKeyed:
		return anyOf(tableOf(e.schemaOf(s.elem, "")), listOf(e.fieldSchema(s.elem.key)))
	case asMap:
		each := anyOf(e.schemaOf(s.elem, refers), ofType("boolean"))
		if s.by.style != asName {
			return tableOf(each)
		}
		keys := map[string]*schema{}
		for _, name := range s.by.choices() {
			keys[name] = each
		}
		return closed(keys)
	case asPointer:
		return anyOf(e.schemaOf(s.elem, refers), ofType("boolean"))
	case asText, asDuration:
	}
	return e.reference(refers)
}
