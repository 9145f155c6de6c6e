package store

import (
	"slices"
	"time"

	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// Rewind takes the event back through the log, step by step to its last origin,
// and shows visit each earlier state, which it must not keep. It fails if the
// log does not lead to the event.
func (c Contents) Rewind(visit func(*tournament.Event) error) error {
	event := patch.Clone(c.Event)
	for _, step := range slices.Backward(c.Log) {
		if step.Origin {
			break
		}
		if patch.Apply(event, step.Changes.Reversed()) != nil {
			return message.New("damage.history", "Number", step.Number)
		}
		if err := visit(event); err != nil {
			return err
		}
	}
	return nil
}

// AddOrigin appends a log entry that undo does not go back beyond.
func (c *Contents) AddOrigin(now time.Time, kind string, what message.Message) {
	c.Log = append(c.Log, Step{Entry: journal.Entry{Number: len(c.Log) + 1, Time: now, Kind: kind, What: what, Origin: true}})
}

// LogMigration adds an origin if the contents were read from an older format,
// as the log's earlier changes are in the terms of that format.
func (c *Contents) LogMigration(from int, now time.Time) {
	if from < Format() {
		c.AddOrigin(now, "event-migrated", message.New("log.migrated", "From", from, "To", Format()))
	}
}
