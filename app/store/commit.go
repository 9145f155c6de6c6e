package store

import (
	"os"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store/patch"
	"boutdesk/model/message"
)

// Commit applies a step's changes, gives it the next number, and writes event,
// log entry and attachments in one transaction. When it returns nil they are on
// the disk. Whatever it returns, State is what the file holds.
func (f *File) Commit(step Step, attachments map[string][]byte) error {
	return WriteError(f.path, f.withRecover(func() error {
		before := f.State()
		after, err := before.next(&step)
		if err != nil {
			return err
		}
		err = f.db.Update(func(tx *bolt.Tx) error {
			if err := f.checkInPlace(tx); err != nil {
				return err
			}
			if err := writeStep(tx, step, before, after, attachments); err != nil || f.options.BeforeCommit == nil {
				return err
			}
			return f.options.BeforeCommit()
		})
		if err == nil {
			f.state.Store(after)
		} else if f.hasLogEntry(step.Number) {
			// Only the last sync failed: the step is in the file, but perhaps not on the disk.
			f.state.Store(after)
			return message.New("file.unconfirmed", "Path", f.path, "Cause", withoutPath(err))
		}
		return err
	}))
}

// next builds the new state from the stored form of the changes, so that memory
// holds just what a later reading of the file will give.
func (s *State) next(step *Step) (*State, error) {
	event := patch.Clone(s.Event)
	if err := patch.Apply(event, step.Changes); err != nil {
		return nil, err
	}
	step.Number = len(s.Log) + 1
	entry, err := asStored(step.Entry)
	return &State{s.ID, event, append(s.Log, entry)}, err
}

func writeStep(tx *bolt.Tx, step Step, before, after *State, attachments map[string][]byte) error {
	w := newWriter(tx)
	for _, p := range parts {
		if step.Changes.Touches(p.path) {
			w.putPart(p, before.Event, after.Event)
		}
	}
	w.putStep(step)
	for name, data := range attachments {
		if rawRecord(tx, attachmentBucket, name) == nil {
			w.put(attachmentBucket, name, data)
		}
	}
	return w.finish()
}

// checkInPlace refuses to write to a file that has been deleted, replaced or
// cut short: the system would accept the write, and it would be lost.
func (f *File) checkInPlace(tx *bolt.Tx) error {
	ours, errOurs := f.handle.Stat()
	named, errNamed := os.Stat(f.path)
	if errOurs != nil || errNamed != nil || !os.SameFile(ours, named) || named.Size() < tx.Size() {
		return message.New("file.gone", "Path", f.path)
	}
	return nil
}

func (f *File) hasLogEntry(number int) (found bool) {
	_ = f.db.View(func(tx *bolt.Tx) error {
		found = rawRecord(tx, logBucket, logKey(number)) != nil
		return nil
	})
	return found
}
