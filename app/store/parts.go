package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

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

// records gives the part's values by key. What is zero or empty has no record.
func (p part) records(e *tournament.Event) map[string]reflect.Value {
	v, records := reflect.ValueOf(e).Elem().FieldByIndex(p.index), map[string]reflect.Value{}
	if patch.IsList(v.Type()) {
		for first := 0; first < v.Len(); first += chunkSize {
			records[fmt.Sprintf("%s/%06d", p.path, first)] = v.Slice(first, min(first+chunkSize, v.Len()))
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

// readEvent joins the records into one JSON object by their keys alone, as the
// Go types of an older format are gone, and decodes that.
func readEvent(records map[string][]byte, format int) (*tournament.Event, error) {
	event := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if err := place(event, strings.Split(strings.TrimPrefix(key, "/"), "/"), records[key]); err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
	}
	data, err := json.Marshal(event)
	if err != nil {
		return nil, err
	}
	return DecodeEvent(data, format)
}

// place puts a record at its path. A path that ends in a number continues a list.
func place(object map[string]any, path []string, record json.RawMessage) error {
	name := path[0]
	if len(path) == 1 {
		object[name] = record
		return nil
	}
	if _, err := strconv.Atoi(path[1]); err == nil {
		var chunk []json.RawMessage
		err := json.Unmarshal(record, &chunk)
		list, _ := object[name].([]json.RawMessage)
		object[name] = append(list, chunk...)
		return err
	}
	inner, ok := object[name].(map[string]any)
	if !ok {
		inner = map[string]any{}
		object[name] = inner
	}
	return place(inner, path[1:], record)
}
