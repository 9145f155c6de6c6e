package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// State is an event and its log at one moment. It is never changed.
type State struct {
	// ID stays with an event through copies and moves of its file.
	ID    string
	Event *tournament.Event
	Log   journal.Log
}

// Contents is everything in an event file.
type Contents struct {
	State
	// Changes holds what each entry of the log changed, by the entry's number.
	Changes     map[int]patch.Patch
	Attachments map[string][]byte
}

// AttachmentName is the name under which data is attached: it follows from the data.
func AttachmentName(data []byte) string {
	sum := sha256.Sum256(data)
	if bytes.HasPrefix(data, []byte(scanMark)) {
		return scanPrefix + hex.EncodeToString(sum[:16])
	}
	return hex.EncodeToString(sum[:16])
}

func logKey(number int) string { return fmt.Sprintf("%08d", number) }

// load reads the whole event from a transaction whose pages have been checked. The path is for messages.
func load(path string, tx *bolt.Tx) (c Contents, err error) {
	records, err := readRecords(path, tx)
	if err != nil {
		return c, err
	}
	c.ID, c.Attachments = string(records[headBucket][idKey]), records[attachmentBucket]
	c.Log, c.Changes = make(journal.Log, len(records[logBucket])), map[int]patch.Patch{}
	for i := range c.Log {
		key, changes := logKey(i+1), patch.Patch(nil)
		if json.Unmarshal(records[logBucket][key], &c.Log[i]) != nil || !c.Log[i].FitsAt(i+1) {
			return c, damaged(path, badRecord(logBucket, key))
		}
		if json.Unmarshal(records[changesBucket][key], &changes) != nil {
			return c, damaged(path, badRecord(changesBucket, key))
		}
		c.Changes[i+1] = changes
	}
	if c.Event, err = assemble(records[eventBucket]); err != nil {
		return c, message.New("file.unknown-data", "Path", path, "Detail", err)
	}
	return c, nil
}

// Rewind takes the event back through the log, step by step to its last origin,
// and shows visit each earlier state, which it must not keep. It fails if the
// log does not lead to the event.
func (c *Contents) Rewind(visit func(*tournament.Event) error) error {
	event := patch.Clone(c.Event)
	for _, entry := range slices.Backward(c.Log) {
		if entry.Origin {
			break
		}
		if patch.Apply(event, c.Changes[entry.Number].Reversed()) != nil {
			return message.New("damage.history", "Number", entry.Number)
		}
		if err := visit(event); err != nil {
			return err
		}
	}
	return nil
}

// AddOrigin appends a log entry that undo does not go back beyond.
func (c *Contents) AddOrigin(now time.Time, kind string, what message.Message) {
	c.Log = append(slices.Clip(c.Log), journal.Entry{Number: len(c.Log) + 1, Time: now, Kind: kind, What: what, Origin: true})
}
