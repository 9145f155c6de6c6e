package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store/boltcheck"
	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// Commit applies the changes, gives their entry the next number, and writes event,
// log entry and attachments in one transaction. When it returns nil they are on
// the disk. Whatever it returns, State is what the file holds.
func (f *File) Commit(entry journal.Entry, changes patch.Patch, attachments map[string][]byte) error {
	return WriteError(f.path, f.withRecover(func() error {
		before := f.State()
		entry.Number = len(before.Log) + 1
		after, err := before.next(entry, changes)
		if err != nil {
			return err
		}
		err = f.db.Update(func(tx *bolt.Tx) error {
			if err := f.checkInPlace(tx); err != nil {
				return err
			}
			w := newWriter(tx)
			for _, p := range parts {
				if changes.Touches(p.path) {
					w.putPart(p, before.Event, after.Event)
				}
			}
			w.putEntry(entry, changes)
			w.putAttachments(attachments)
			if err := w.finish(); err != nil || f.options.BeforeCommit == nil {
				return err
			}
			return f.options.BeforeCommit()
		})
		if err == nil {
			f.state.Store(after)
		} else if f.hasLogEntry(entry.Number) {
			// Only the last sync failed: the entry is in the file, but perhaps not on the disk.
			f.state.Store(after)
			return message.New("file.unconfirmed", "Path", f.path, "Cause", withoutPath(err))
		}
		return err
	}))
}

// next builds the new state from the stored form of the entry and its changes, so
// that memory holds just what a later reading of the file will give.
func (s *State) next(entry journal.Entry, changes patch.Patch) (*State, error) {
	event := patch.Draft(s.Event)
	if err := patch.Apply(event, changes); err != nil {
		return nil, err
	}
	var stored journal.Entry
	data, err := json.Marshal(entry)
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	return &State{s.ID, event, append(s.Log, stored)}, err
}

func (w *writer) putEntry(entry journal.Entry, changes patch.Patch) {
	w.putJSON(logBucket, logKey(entry.Number), entry)
	w.putJSON(changesBucket, logKey(entry.Number), changes)
}

func (w *writer) putAttachments(attachments map[string][]byte) {
	for name, data := range attachments {
		if rawRecord(w.tx, attachmentBucket, name) == nil {
			w.put(attachmentBucket, name, data)
		}
	}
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

// Create writes a new event file, whole or not at all. It never replaces a file.
// Contents that have no id get one of their own.
func Create(path string, c Contents) error {
	c.ID = cmp.Or(c.ID, rand.Text())
	return viaTempFile(path, c.writeTo, renameToNew)
}

func (c Contents) writeTo(path string) error {
	// One sync at the end is enough, as the file has not got its name yet.
	db, err := bolt.Open(path, filePermissions, &bolt.Options{PageSize: boltcheck.PageSize, NoSync: true, NoGrowSync: true, MaxSize: MaxFileSize})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		w, event := newWriter(tx), patch.Clone(c.Event)
		w.put(headBucket, idKey, []byte(c.ID))
		for _, p := range parts {
			w.putPart(p, new(tournament.Event), event)
		}
		for _, entry := range c.Log {
			w.putEntry(entry, c.Changes[entry.Number])
		}
		w.putAttachments(c.Attachments)
		return w.finish()
	})
	return errors.Join(err, db.Sync(), db.Close())
}
