package patch

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"
)

// Field is a field of a struct as JSON sees it.
type Field struct {
	Name  string
	Index []int
	// omitsZero is set if JSON leaves the field out whenever its own IsZero method says so.
	omitsZero bool
	// shared is set if a Draft does not copy the field.
	shared bool
	shape  *shape
}

type zeroer interface{ IsZero() bool }

// stored is the field's value, or the zero value if JSON would leave it out.
func (f Field) stored(of reflect.Value) reflect.Value {
	v := of.FieldByIndex(f.Index)
	if f.omitsZero && v.Interface().(zeroer).IsZero() {
		return reflect.Zero(v.Type())
	}
	return v
}

// Fields lists the JSON fields of a struct, with those of embedded structs in
// their place. It is empty for other types, and for a struct that encodes itself.
func Fields(t reflect.Type) []Field { return shapeOf(t).fields }

// IsList reports whether JSON writes a type as an array of any length.
func IsList(t reflect.Type) bool { return shapeOf(t).list }

// shape is what walking a type needs to know. It is worked out once per type.
type shape struct {
	fields []Field
	list   bool
	// flat values share no memory that can change, so assigning one copies it.
	flat bool
}

var shapes sync.Map

func shapeOf(t reflect.Type) *shape {
	if known, ok := shapes.Load(t); ok {
		return known.(*shape)
	}
	s := &shape{flat: isFlat(t)}
	if !encodesItself(t) {
		s.list = t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8
		if t.Kind() == reflect.Struct {
			s.fields = jsonFields(t, nil)
		}
	}
	shapes.Store(t, s)
	return s
}

func encodesItself(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return pointer.Implements(reflect.TypeFor[json.Marshaler]()) ||
		pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func jsonFields(t reflect.Type, outer []int) []Field {
	var fields []Field
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		index := slices.Concat(outer, field.Index)
		switch {
		case field.Anonymous && name == "" && field.Type.Kind() == reflect.Struct:
			fields = append(fields, jsonFields(field.Type, index)...)
		case !field.IsExported() || name == "-":
		default:
			omitsZero := strings.Contains(options, "omitzero") && field.Type.Kind() == reflect.Struct && field.Type.Implements(reflect.TypeFor[zeroer]())
			fields = append(fields, Field{cmp.Or(name, field.Name), index, omitsZero, field.Tag.Get("patch") == "shared", shapeOf(field.Type)})
		}
	}
	return fields
}

func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Slice, reflect.Map, reflect.Pointer, reflect.Interface:
		return false
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		if t == reflect.TypeFor[time.Time]() {
			return true
		}
		for field := range t.Fields() {
			if !isFlat(field.Type) {
				return false
			}
		}
	}
	return true
}
