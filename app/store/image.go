package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"os"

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

// Image is an event file that has been read into memory and found sound.
type Image struct {
	State
	// Format is that of the file. The State has been brought up to the current one.
	Format  int
	commit  uint64
	records buckets
}

// Read checks and reads an event file without locking it. It is meant for copies.
func Read(path string) (*Image, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse checks and reads the bytes of an event file. The path is for messages.
func Parse(path string, data []byte) (*Image, error) {
	m, err := newestMeta(data)
	if err != nil {
		return nil, damaged(path, err)
	}
	return parseCommit(path, data, m)
}

// verify checks the pages and checksums of a file's bytes, which is much quicker than reading them.
func verify(path string, data []byte) error {
	m, err := newestMeta(data)
	if err != nil {
		return damaged(path, err)
	}
	_, _, err = readRecords(path, data, m)
	return err
}

// Salvage reads what it can of a damaged file. A file holds its last two
// commits, and the damage may have spared one of them.
func Salvage(path string) (newest *Image, ok bool) {
	data, err := readFile(path)
	for page := 0; err == nil && page < 2; page++ {
		m, sound := readMeta(data, page)
		if !sound {
			continue
		}
		if image, err := parseCommit(path, data, m); err == nil && (newest == nil || image.commit > newest.commit) {
			newest = image
		}
	}
	return newest, newest != nil
}

func readRecords(path string, data []byte, m meta) (format int, records buckets, err error) {
	all, err := readBuckets(data, m)
	if err == nil {
		format, records, err = unseal(all)
	}
	if err != nil {
		return 0, nil, damaged(path, err)
	}
	return format, records, CheckFormat(path, format)
}

func parseCommit(path string, data []byte, m meta) (*Image, error) {
	format, records, err := readRecords(path, data, m)
	if err != nil {
		return nil, err
	}
	image := &Image{Format: format, commit: m.commit, records: records}
	if image.Log, err = readLog(image.records[logBucket]); err != nil {
		return nil, damaged(path, err)
	}
	if image.Event, err = readEvent(records[eventBucket], format); err != nil {
		return nil, message.New("file.unknown-data", "Path", path, "Detail", err)
	}
	image.ID = string(image.records[headBucket][idKey])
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

// readFile refuses what is plainly no event before it reads a file of any size.
func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, ReadError(path, err)
	case !info.Mode().IsRegular():
		return nil, message.New("file.not-a-file", "Path", path)
	case info.Size() == 0:
		return nil, damaged(path, message.New("damage.empty"))
	case info.Size() > MaxFileSize:
		return nil, message.New("file.too-large", "Path", path, "Limit", MaxFileSize>>20)
	}
	if ours, err := startsLikeEvent(path); err != nil {
		return nil, ReadError(path, err)
	} else if !ours {
		return nil, damaged(path, message.New("damage.foreign"))
	}
	data, err := os.ReadFile(path)
	return data, ReadError(path, err)
}

// LooksLikeEvent reports whether a regular file starts like an event file, sound or not.
func LooksLikeEvent(path string) bool {
	ours, _ := startsLikeEvent(path)
	return ours
}

func startsLikeEvent(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 2*pageSize))
	return hasMagic(start, 0) || hasMagic(start, 1), err
}
