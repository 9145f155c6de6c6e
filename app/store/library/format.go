package library

import (
	"strconv"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store"
)

// format is the version of the file. Raise it when an earlier Boutdesk would misread
// a stored unit. The first release wrote format 1 without saying so.
const format = 1

var headBucket, formatKey = []byte("boutdesk"), []byte("format")

// checkFormat refuses a file from a newer version of the program.
func (l Library) checkFormat(tx *bolt.Tx) error {
	head := tx.Bucket(headBucket)
	if head == nil {
		return nil
	}
	found, err := strconv.Atoi(string(head.Get(formatKey)))
	if err == nil && found > format {
		return store.ErrNewer.With("Path", l.path, "Format", found, "Known", format)
	}
	return err
}
