package store

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"boutdesk/app/store/patch"
	"boutdesk/model/tournament"
)

// Migration rewrites an event, decoded as a JSON object, for the next format.
// Numbers are json.Number. It serves event files and JSON exports alike.
type Migration func(event map[string]any) error

// Migrations holds the step from format n to n+1 at index n-1. Adding one raises
// the format; the tests then ask for a file of the new format too.
var Migrations []Migration

// Format is the version of the files that this program writes.
func Format() int { return len(Migrations) + 1 }

// CheckFormat refuses a format from a newer version of the program.
func CheckFormat(path string, format int) error {
	if format > Format() {
		return ErrNewer.With("Path", path, "Format", format, "Known", Format())
	}
	return nil
}

// DecodeEvent reads the JSON of an event in this or an older format.
func DecodeEvent(data []byte, format int) (*tournament.Event, error) {
	if format < Format() {
		event := map[string]any{}
		if err := decodeTree(data, &event); err != nil {
			return nil, err
		}
		for _, migrate := range Migrations[format-1:] {
			if err := migrate(event); err != nil {
				return nil, err
			}
		}
		var err error
		if data, err = json.Marshal(event); err != nil {
			return nil, err
		}
	}
	event, err := patch.Decode(data, reflect.TypeFor[tournament.Event]())
	return event.Addr().Interface().(*tournament.Event), err
}

func decodeTree(data []byte, tree any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(tree)
}

func readEvent(records map[string][]byte, format int) (*tournament.Event, error) {
	if format == Format() {
		return assemble(records)
	}
	data, err := joinRecords(records)
	if err != nil {
		return nil, err
	}
	return DecodeEvent(data, format)
}

// joinRecords makes one JSON object of the records by their keys alone, as the
// Go types of an older format are gone.
func joinRecords(records map[string][]byte) ([]byte, error) {
	event := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(records)) {
		var value any
		if err := decodeTree(records[key], &value); err != nil {
			return nil, err
		}
		// A record holds the bare value, but an event's JSON has the seed as a string.
		if key == "/draw/seed" {
			value = string(records[key])
		}
		place(event, strings.Split(strings.TrimPrefix(key, "/"), "/"), value)
	}
	return json.Marshal(event)
}

func place(object map[string]any, path []string, value any) {
	name := path[0]
	if len(path) == 1 {
		object[name] = value
		return
	}
	if _, err := strconv.Atoi(path[1]); err == nil {
		list, _ := object[name].([]any)
		chunk, _ := value.([]any)
		object[name] = append(list, chunk...)
		return
	}
	inner, ok := object[name].(map[string]any)
	if !ok {
		inner = map[string]any{}
		object[name] = inner
	}
	place(inner, path[1:], value)
}
