// Package patch finds the difference between two values of plain data, and
// plays it forwards or backwards. It sees values as encoding/json does, so a
// new field needs no code here to be stored, logged and undone.
package patch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Change replaces one value, or a run of elements in a list.
type Change struct {
	// Path is a JSON pointer, such as "/lines/17/kills".
	Path string `json:"path"`
	// At is set for a list: from this index, the elements Before give way to the elements After.
	At     *int            `json:"at,omitempty"`
	Before json.RawMessage `json:"before"`
	After  json.RawMessage `json:"after"`
}

// Patch is the changes that lead from one value to another.
type Patch []Change

// ErrMismatch says that a patch was not made from the value it is applied to.
var ErrMismatch = errors.New("the change does not fit")

// Between returns the patch from before to after. It is empty if both would be stored alike.
func Between[T any](before, after *T) (Patch, error) {
	var p Patch
	err := p.compare("", reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem())
	return p, err
}

func (p *Patch) compare(path string, a, b reflect.Value) error {
	s := shapeOf(a.Type())
	switch {
	case s.list:
		return p.compareLists(path, a, b)
	case s.flat && a.Equal(b):
		return nil
	case s.fields == nil:
		return p.add(path, nil, a, b)
	}
	for _, field := range s.fields {
		if err := p.compare(path+"/"+field.Name, a.FieldByIndex(field.Index), field.stored(b)); err != nil {
			return err
		}
	}
	return nil
}

func (p *Patch) compareLists(path string, a, b reflect.Value) error {
	start := commonStart(a, b)
	a, b = a.Slice(start, a.Len()), b.Slice(start, b.Len())
	end := commonEnd(a, b)
	a, b = a.Slice(0, a.Len()-end), b.Slice(0, b.Len()-end)
	if a.Len() != b.Len() {
		return p.add(path, &start, a, b)
	}
	for i := range a.Len() {
		if Identical(a.Index(i), b.Index(i)) {
			continue
		}
		if err := p.compare(path+"/"+strconv.Itoa(start+i), a.Index(i), b.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (p *Patch) add(path string, at *int, a, b reflect.Value) error {
	before, errBefore := canonicalJSON(a)
	after, errAfter := canonicalJSON(b)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if !bytes.Equal(before, after) {
		*p = append(*p, Change{path, at, before, after})
	}
	return nil
}

// canonicalJSON encodes v as it will be once it has been stored and read again:
// with valid UTF-8, and with nil for what is empty.
func canonicalJSON(v reflect.Value) ([]byte, error) {
	data, err := json.Marshal(v.Interface())
	if err != nil {
		return nil, err
	}
	if v, err = Decode(data, v.Type()); err != nil {
		return nil, err
	}
	return json.Marshal(v.Interface())
}

// Decode reads a value of type t. It refuses fields that t lacks, as they would be lost.
func Decode(data []byte, t reflect.Type) (reflect.Value, error) {
	v := reflect.New(t)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(v.Interface())
	deepCopy(v.Elem())
	return v.Elem(), err
}

// Reversed returns the patch that takes p back.
func (p Patch) Reversed() Patch {
	reversed := slices.Clone(p)
	slices.Reverse(reversed)
	for i, c := range reversed {
		reversed[i].Before, reversed[i].After = c.After, c.Before
	}
	return reversed
}

// Mentions reports whether text is part of anything that p adds.
func (p Patch) Mentions(text string) bool {
	return slices.ContainsFunc(p, func(c Change) bool { return bytes.Contains(c.After, []byte(text)) })
}

// Touches reports whether p changes the value at path, or anything within it.
func (p Patch) Touches(path string) bool {
	return slices.ContainsFunc(p, func(c Change) bool { return within(c.Path, path) || within(path, c.Path) })
}

// Split parts the changes within path from the others.
func (p Patch) Split(path string) (inside, outside Patch) {
	for _, c := range p {
		if within(c.Path, path) {
			inside = append(inside, c)
		} else {
			outside = append(outside, c)
		}
	}
	return inside, outside
}

func within(inner, outer string) bool {
	rest, ok := strings.CutPrefix(inner, outer)
	return ok && (rest == "" || rest[0] == '/')
}

// Apply changes target, which is left half changed after an error.
func Apply[T any](target *T, p Patch) error {
	for _, c := range p {
		if err := c.apply(reflect.ValueOf(target).Elem()); err != nil {
			return fmt.Errorf("%s: %w", c.Path, err)
		}
	}
	return nil
}

func (c Change) apply(root reflect.Value) error {
	v, ok := find(root, c.Path)
	if !ok {
		return ErrMismatch
	}
	before, errBefore := Decode(c.Before, v.Type())
	after, errAfter := Decode(c.After, v.Type())
	if err := errors.Join(errBefore, errAfter); err != nil {
		return err
	}
	if c.At != nil {
		return splice(v, *c.At, before, after)
	}
	if !equalAsStored(v, before) {
		return ErrMismatch
	}
	v.Set(after)
	return nil
}

func splice(list reflect.Value, at int, before, after reflect.Value) error {
	if !IsList(list.Type()) || at < 0 || at > list.Len()-before.Len() {
		return ErrMismatch
	}
	end := at + before.Len()
	if !equalAsStored(list.Slice(at, end), before) {
		return ErrMismatch
	}
	spliced := reflect.Zero(list.Type())
	for _, part := range []reflect.Value{list.Slice(0, at), after, list.Slice(end, list.Len())} {
		spliced = reflect.AppendSlice(spliced, part)
	}
	list.Set(spliced)
	return nil
}

func equalAsStored(a, b reflect.Value) bool {
	if Identical(a, b) {
		return true
	}
	first, errFirst := canonicalJSON(a)
	second, errSecond := canonicalJSON(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

// find gives the value at a path, for changing it: what a Draft shares on the way there is copied first.
func find(v reflect.Value, path string) (reflect.Value, bool) {
	for _, step := range strings.Split(path, "/")[1:] {
		s := shapeOf(v.Type())
		if i, err := strconv.Atoi(step); err == nil && s.list && i >= 0 && i < v.Len() {
			v = v.Index(i)
		} else if i := slices.IndexFunc(s.fields, func(f Field) bool { return f.Name == step }); i >= 0 {
			if v = v.FieldByIndex(s.fields[i].Index); s.fields[i].shared {
				deepCopy(v)
			}
		} else {
			return v, false
		}
	}
	return v, true
}
