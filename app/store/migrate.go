package store

import (
	"bytes"
	"encoding/json"
	"reflect"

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
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if err := decoder.Decode(&event); err != nil {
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
