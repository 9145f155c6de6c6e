package app

import (
	"slices"

	"boutdesk/app/backup"
	"boutdesk/app/backup/snapshot"
	"boutdesk/app/store"
	"boutdesk/app/store/patch"
	"boutdesk/model/difference"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// Log returns every entry, the oldest first. The caller must not change them.
func (d *Desk) Log() journal.Log { return slices.Clip(d.file.State().Log) }

// Undo takes back the last action, and logs that it did.
func (d *Desk) Undo() error {
	return d.replay(journal.Log.NextUndo, message.New("log.nothing-to-undo"), func(target journal.Entry) journal.Entry {
		return journal.Entry{Kind: "undo", What: message.New("log.undone", "What", target.What), Undoes: target.Number}
	})
}

// Redo repeats the action that was last undone, and logs that it did.
func (d *Desk) Redo() error {
	return d.replay(journal.Log.NextRedo, message.New("log.nothing-to-redo"), func(target journal.Entry) journal.Entry {
		return journal.Entry{Kind: "redo", What: message.New("log.redone", "What", target.What), Reason: target.Reason, Redoes: target.Number}
	})
}

// replay plays the changes of the next entry again, backwards for an undo.
func (d *Desk) replay(next func(journal.Log) (journal.Entry, bool), none error, describe func(journal.Entry) journal.Entry) error {
	return d.withLock(func() error {
		target, ok := next(d.Log())
		if !ok {
			return none
		}
		changes, err := d.file.Changes(target.Number)
		if err != nil {
			return err
		}
		entry := describe(target)
		if entry.Players, entry.Bouts = target.Players, target.Bouts; entry.Undoes != 0 {
			changes = changes.Reversed()
		}
		if changes.Touches(ledgerPath) {
			if changes, err = d.keepingPrinted(target.Number, changes, entry.Undoes != 0); err != nil {
				return err
			}
		}
		return d.commit(entry, changes)
	})
}

const ledgerPath = "/folders"

// keepingPrinted fits the changes that undo or redo an entry to the ledger as it is
// now, with all that has been printed since, because an undo does not unprint a sheet.
func (d *Desk) keepingPrinted(number int, changes patch.Patch, undo bool) (patch.Patch, error) {
	now := d.Event()
	then := patch.Clone(&tournament.Event{Folders: now.Folders})
	var from ledger.Ledger
	for later := len(d.Log()); later >= number; later-- {
		from = *patch.Clone(&then.Folders)
		past, err := d.file.Changes(later)
		if err == nil {
			inLedger, _ := past.Split(ledgerPath)
			err = patch.Apply(then, inLedger.Reversed())
		}
		if err != nil {
			return nil, err
		}
	}
	to := then.Folders
	if !undo {
		from, to = to, from
	}
	after := patch.Clone(now)
	_, others := changes.Split(ledgerPath)
	if err := patch.Apply(after, others); err != nil {
		return nil, err
	}
	after.Folders = now.Folders.Rebased(from, to)
	return patch.Between(now, after)
}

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

// Restore puts the event back as it was in a snapshot. The present state is kept
// twice: as a snapshot, and in the log, where this is one more action to undo.
func (d *Desk) Restore(s snapshot.Snapshot) error {
	saved, err := s.Read()
	if err != nil {
		return err
	}
	for _, data := range saved.Attachments {
		if _, err := d.Attach(data); err != nil {
			return err
		}
	}
	restored := Action{Kind: "snapshot-restored", What: message.New("log.restored", "When", journal.When(s.Time))}
	return d.act(restored, func(e *tournament.Event) error {
		d.backups.TrySnapshot(snapshot.BeforeRestore)
		printed := e.Folders
		*e = *patch.Clone(saved.Event)
		e.Folders = printed.Rebased(nil, e.Folders) // the paper is still there
		return nil
	})
}

// Check examines an event file without changing it: every page and record, and
// that the log leads from the event's origin to its present state.
func Check(path string, o Options) (backup.Summary, error) {
	o.ReadOnly = true
	d, err := Open(path, o)
	if err != nil {
		return backup.Summary{}, err
	}
	defer d.Close()
	contents, err := d.file.Contents()
	if err == nil {
		err = contents.Rewind(func(*tournament.Event) error { return nil })
	}
	if err != nil {
		return backup.Summary{}, backup.WithRescue(store.ErrDamaged.With("Path", d.path, "Damage", err), d.path, d.Home(), d.Now)
	}
	return backup.Summarise(d.file.State()), nil
}
