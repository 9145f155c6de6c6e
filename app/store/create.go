package store

import (
	"cmp"
	"crypto/rand"
	"errors"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store/boltcheck"
	"boutdesk/app/store/patch"
	"boutdesk/model/tournament"
)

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
