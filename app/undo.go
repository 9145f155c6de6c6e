package app

import (
	"slices"

	"boutdesk/model/journal"
	"boutdesk/model/message"
)

// Log returns every entry, the oldest first. The caller must not change them.
func (d *Desk) Log() journal.Log { return slices.Clip(d.file.State().Log) }

// Undo takes back the last action, and logs that it did.
func (d *Desk) Undo() error {
	return d.withLock(func() error {
		target, ok := d.Log().NextUndo()
		if !ok {
			return message.New("log.nothing-to-undo")
		}
		changes, err := d.file.Changes(target.Number)
		if err != nil {
			return err
		}
		what := message.New("log.undone", "What", target.What)
		return d.commit(journal.Entry{Kind: "undo", What: what, Players: target.Players, Bouts: target.Bouts, Undoes: target.Number}, changes.Reversed())
	})
}

// Redo repeats the action that was last undone, and logs that it did.
func (d *Desk) Redo() error {
	return d.withLock(func() error {
		target, ok := d.Log().NextRedo()
		if !ok {
			return message.New("log.nothing-to-redo")
		}
		changes, err := d.file.Changes(target.Number)
		if err != nil {
			return err
		}
		what := message.New("log.redone", "What", target.What)
		return d.commit(journal.Entry{Kind: "redo", What: what, Players: target.Players, Bouts: target.Bouts, Reason: target.Reason, Redoes: target.Number}, changes)
	})
}
