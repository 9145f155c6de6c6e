package app

import (
	"boutdesk/app/backup"
	"boutdesk/app/backup/snapshot"
	"boutdesk/app/store"
	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// Restore puts the event back as it was in a snapshot. The present state is kept
// twice: as a snapshot, and in the log, where this is one more action to undo.
func (d *Desk) Restore(s snapshot.Snapshot) error {
	saved, err := store.Read(s.Path)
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
		*e = *patch.Clone(saved.Event)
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
