package emit

import "github.com/uokit/uokit/gen/internal/model"

func (e *emitter) part(*model.Record)               {}
func (e *emitter) partList()                        {}
func (e *emitter) accessors(*model.Struct)          {}
func (e *emitter) linkFields(*model.Struct, string) {}
func hasLinks(*model.Struct) bool                   { return false }
