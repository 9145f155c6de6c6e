package patch

import (
	"reflect"
)

// Clone returns a deep copy in which every empty slice and map is nil.
func Clone[T any](original *T) *T {
	clone := *original
	deepCopy(reflect.ValueOf(&clone).Elem())
	return &clone
}

// Draft is Clone, except that it shares the fields with the tag `patch:"shared"`. Those are large, and may
// be replaced but never changed in place. Apply keeps to that.
func Draft[T any](original *T) *T {
	draft := *original
	copier{sharing: true}.copy(reflect.ValueOf(&draft).Elem())
	return &draft
}

// deepCopy replaces all memory that v shares with other values by copies.
func deepCopy(v reflect.Value) { copier{}.copy(v) }

type copier struct{ sharing bool }

func (c copier) copy(v reflect.Value) {
	s := shapeOf(v.Type())
	if s.flat {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range s.fields {
			if !field.shape.flat && (!c.sharing || !field.shared) {
				c.copy(v.FieldByIndex(field.Index))
			}
		}
	case reflect.Array:
		c.copyElements(v)
	case reflect.Slice:
		elements := v.Slice(0, v.Len())
		v.SetZero()
		v.Set(reflect.AppendSlice(v, elements))
		c.copyElements(v)
	case reflect.Map:
		v.Set(c.cloneMap(v))
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(c.cloneValue(v.Elem()).Addr())
		}
	}
}

func (c copier) copyElements(v reflect.Value) {
	if shapeOf(v.Type().Elem()).flat {
		return
	}
	for i := range v.Len() {
		c.copy(v.Index(i))
	}
}

func (c copier) cloneMap(v reflect.Value) reflect.Value {
	if v.Len() == 0 {
		return reflect.Zero(v.Type())
	}
	clone := reflect.MakeMapWithSize(v.Type(), v.Len())
	for key, value := range v.Seq2() {
		clone.SetMapIndex(key, c.cloneValue(value))
	}
	return clone
}

func (c copier) cloneValue(v reflect.Value) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	c.copy(clone)
	return clone
}

// Identical reports whether two values of one type are surely the same. It is
// quick, and so may deny it of values that only encode alike.
func Identical(a, b reflect.Value) bool { return shapeOf(a.Type()).identical(a, b) }

func (s *shape) identical(a, b reflect.Value) bool {
	switch {
	case s.flat:
		return a.Equal(b)
	case s.list:
		return a.Len() == b.Len() && (a.Pointer() == b.Pointer() || commonStart(a, b) == a.Len())
	case s.fields == nil:
		return reflect.DeepEqual(a.Interface(), b.Interface())
	}
	for _, field := range s.fields {
		if !field.shape.identical(a.FieldByIndex(field.Index), b.FieldByIndex(field.Index)) {
			return false
		}
	}
	return true
}

func commonStart(a, b reflect.Value) int {
	element, n := shapeOf(a.Type().Elem()), 0
	for n < min(a.Len(), b.Len()) && element.identical(a.Index(n), b.Index(n)) {
		n++
	}
	return n
}

func commonEnd(a, b reflect.Value) int {
	element, n := shapeOf(a.Type().Elem()), 0
	for n < min(a.Len(), b.Len()) && element.identical(a.Index(a.Len()-1-n), b.Index(b.Len()-1-n)) {
		n++
	}
	return n
}
