package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	bolt "go.etcd.io/bbolt"

	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// MaxFileSize is the size in bytes beyond which an event file is neither read nor grown.
const MaxFileSize = 1 << 30

// State is an event and its log at one moment. It is never changed.
type State struct {
	// ID stays with an event through copies and moves of its file.
	ID    string
	Event *tournament.Event
	Log   journal.Log
}

// Contents is everything in an event file.
type Contents struct {
	ID          string
	Event       *tournament.Event
	Log         []Step
	Attachments map[string][]byte
}

// AttachmentName is the name under which data is attached: it follows from the data.
func AttachmentName(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// Image is an event file that has been read into memory and found intact.
type Image struct {
	State
	// Format is that of the file. The State has been brought up to the current one.
	Format  int
	commit  int
	records buckets
}

// load reads the whole event from a transaction whose pages have been checked. The path is for messages.
func load(path string, tx *bolt.Tx) (*Image, error) {
	format, records, err := readRecords(path, tx)
	if err != nil {
		return nil, err
	}
	image := &Image{Format: format, commit: tx.ID(), records: records}
	if image.Log, err = readLog(records[logBucket]); err != nil {
		return nil, damaged(path, err)
	}
	if image.Event, err = readEvent(records[eventBucket], format); err != nil {
		return nil, message.New("file.unknown-data", "Path", path, "Detail", err)
	}
	image.ID = string(records[headBucket][idKey])
	return image, nil
}

// Attachments returns the attached data by name.
func (im *Image) Attachments() map[string][]byte { return im.records[attachmentBucket] }

// Contents adds the log's changes and the attachments to the state.
func (im *Image) Contents() (Contents, error) {
	c := Contents{im.ID, im.Event, make([]Step, len(im.Log)), im.Attachments()}
	for i, entry := range im.Log {
		c.Log[i].Entry = entry
		key := logKey(entry.Number)
		if err := json.Unmarshal(im.records[changesBucket][key], &c.Log[i].Changes); err != nil {
			return Contents{}, badRecord(changesBucket, key)
		}
	}
	return c, nil
}
