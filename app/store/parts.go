package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"boutdesk/app/store/patch"
	"boutdesk/model/tournament"
)

// chunkSize is how many elements of a list share a record.
const chunkSize = 32

// part is a piece of an event that is stored by itself, so that a commit writes
// little: a field of the event or, where that is a struct, a field of that.
type part struct {
	path  string
	index []int
}

var parts = func() (all []part) {
	event := reflect.TypeFor[tournament.Event]()
	for _, outer := range patch.Fields(event) {
		fields := patch.Fields(event.FieldByIndex(outer.Index).Type)
		if len(fields) == 0 {
			all = append(all, part{"/" + outer.Name, outer.Index})
		}
		for _, inner := range fields {
			all = append(all, part{"/" + outer.Name + "/" + inner.Name, slices.Concat(outer.Index, inner.Index)})
		}
	}
	return all
}()

func (p part) of(e *tournament.Event) reflect.Value {
	return reflect.ValueOf(e).Elem().FieldByIndex(p.index)
}

func (p part) chunkKey(first int) string { return fmt.Sprintf("%s/%06d", p.path, first) }

// records gives the part's values by key. What is zero or empty has no record.
func (p part) records(e *tournament.Event) map[string]reflect.Value {
	v, records := p.of(e), map[string]reflect.Value{}
	if patch.IsList(v.Type()) {
		for first := 0; first < v.Len(); first += chunkSize {
			records[p.chunkKey(first)] = v.Slice(first, min(first+chunkSize, v.Len()))
		}
	} else if !v.IsZero() {
		records[p.path] = v
	}
	return records
}

// putPart writes the records that differ between two states of an event.
func (w *writer) putPart(p part, before, after *tournament.Event) {
	stale := p.records(before)
	for key, value := range p.records(after) {
		if old, ok := stale[key]; !ok || !patch.Identical(old, value) {
			w.putJSON(eventBucket, key, value.Interface())
		}
		delete(stale, key)
	}
	for key := range stale {
		w.remove(eventBucket, key)
	}
}

func (w *writer) putJSON(bucket, key string, value any) {
	data, err := json.Marshal(value)
	w.err = cmp.Or(w.err, err)
	w.put(bucket, key, data)
}

// assemble builds the event, and fails on any record that it has no place for.
func assemble(records map[string][]byte) (*tournament.Event, error) {
	e, unread := new(tournament.Event), maps.Clone(records)
	for _, p := range parts {
		if err := p.read(e, unread); err != nil {
			return nil, fmt.Errorf("%s: %w", p.path, err)
		}
	}
	if len(unread) > 0 {
		return nil, fmt.Errorf("%q", slices.Sorted(maps.Keys(unread))[0])
	}
	return e, nil
}

// read fills in the part, and deletes the records that it used.
func (p part) read(e *tournament.Event, unread map[string][]byte) error {
	target, key := p.of(e), p.path
	list := patch.IsList(target.Type())
	for {
		if list {
			key = p.chunkKey(target.Len())
		}
		data, ok := unread[key]
		if !ok {
			return nil
		}
		delete(unread, key)
		v, err := patch.Decode(data, target.Type())
		if err != nil {
			return err
		}
		if list {
			v = reflect.AppendSlice(target, v)
		}
		target.Set(v)
	}
}
