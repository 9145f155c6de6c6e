package store

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store/boltcheck"
)

// scanMark starts the picture of a scanned sheet: a JPEG file with a comment of ours.
const scanMark = "\xff\xd8\xff\xfe\x00\x0fBoutdesk scan"

// scanPrefix starts the name of such an attachment.
const scanPrefix = "scan-"

// MarkAsScan marks a JPEG file as the picture of a scanned sheet. Such
// attachments are many and never change, so a LeanCopy leaves them out.
func MarkAsScan(jpeg []byte) []byte { return append([]byte(scanMark), jpeg[2:]...) }

// LeanCopy is VerifiedCopy without the pictures of scanned sheets, which it returns by name.
func (f *File) LeanCopy() (data []byte, pictures map[string][]byte, state *State, err error) {
	var records buckets
	err = f.viewChecked(func(tx *bolt.Tx, copied []byte) (err error) {
		data, state = copied, f.State()
		records, err = readRecords(f.path, tx)
		return err
	})
	pictures = map[string][]byte{}
	for name, picture := range records[attachmentBucket] {
		if strings.HasPrefix(name, scanPrefix) {
			pictures[name] = picture
			delete(records[attachmentBucket], name)
		}
	}
	if err == nil && len(pictures) > 0 {
		data, err = records.file()
	}
	return data, pictures, state, err
}

// file goes through a temporary file, as bbolt writes nothing else.
func (b buckets) file() (data []byte, err error) {
	temp, err := os.CreateTemp("", "boutdesk-snapshot-")
	if err != nil {
		return nil, WriteError(os.TempDir(), err)
	}
	defer os.Remove(temp.Name())
	_ = temp.Close() // nothing was written
	db, err := bolt.Open(temp.Name(), filePermissions, &bolt.Options{PageSize: boltcheck.PageSize, NoSync: true, NoGrowSync: true})
	if err != nil {
		return nil, WriteError(temp.Name(), err)
	}
	defer db.Close()
	err = db.Update(func(tx *bolt.Tx) error {
		w := newWriter(tx)
		for bucket, records := range b {
			for _, key := range slices.Sorted(maps.Keys(records)) {
				w.put(bucket, key, records[key])
			}
		}
		return w.finish()
	})
	var file bytes.Buffer
	if err == nil {
		err = db.View(func(tx *bolt.Tx) error {
			_, err := tx.WriteTo(&file)
			return err
		})
	}
	return file.Bytes(), WriteError(temp.Name(), err)
}
