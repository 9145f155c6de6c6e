package app

import (
	"slices"

	"boutdesk/app/store/patch"
	"boutdesk/model/difference"
	"boutdesk/model/journal"
	"boutdesk/model/message"
)

// Differences lists what an entry of the log changed. It rewinds the event to
// that entry, which it cannot do past a later origin.
func (d *Desk) Differences(entry journal.Entry) ([]difference.Difference, error) {
	if entry.Origin {
		return nil, nil
	}
	state := d.file.State()
	before, after := patch.Clone(state.Event), state.Event
	for _, later := range slices.Backward(state.Log[entry.Number-1:]) {
		if later.Origin {
			return nil, message.New("difference.before-origin", "Number", later.Number)
		}
		if later.Number == entry.Number {
			after = patch.Clone(before)
		}
		changes, err := d.file.Changes(later.Number)
		if err == nil {
			err = patch.Apply(before, changes.Reversed())
		}
		if err != nil {
			return nil, err
		}
	}
	return difference.Between(before, after), nil
}
