package app

import (
	"boutdesk/app/store/patch"
	"boutdesk/model/tournament"
)

// Consequences are what a change would do, for showing before it is made.
type Consequences struct {
	// After is the event as it would be.
	After *tournament.Event
	// Review is the effect on seeds and sword fights.
	Review tournament.Review
	// Schedule lists the seats that would change.
	Schedule []tournament.Change
}

// Preview tries a change on a copy of the event. It fails as the change itself would.
func (d *Desk) Preview(change func(*tournament.Event) error) (Consequences, error) {
	before := d.Event()
	after := patch.Clone(before)
	if err := change(after); err != nil {
		return Consequences{}, err
	}
	return Consequences{after, tournament.ReviewCorrection(before, after), tournament.ScheduleChanges(before, after)}, nil
}
