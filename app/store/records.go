package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"boutdesk/model/message"
)

// Format is the version of the files that this program writes.
// Format 2 only adds records and fields to format 1, which therefore reads as a championship.
const Format = 2

// MaxFileSize is the size in bytes beyond which an event file is neither read nor grown.
const MaxFileSize = 1 << 30

// CheckFormat refuses a format from a newer version of the program.
func CheckFormat(path string, format int) error {
	if format > Format {
		return ErrNewer.With("Path", path, "Format", format, "Known", Format)
	}
	return nil
}

// The buckets of an event file. docs/file-format.md describes them.
const (
	headBucket       = "boutdesk"
	eventBucket      = "event"
	logBucket        = "log"
	changesBucket    = "changes"
	attachmentBucket = "attachments"
)

// The keys of the head bucket. Format and digest are plain decimal numbers.
const (
	formatKey = "format"
	digestKey = "digest"
	idKey     = "id"
)

const checksumSize = 4

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// checksum covers a record's place too, so that a record under another key is caught.
func checksum(bucket, key string, payload []byte) uint32 {
	return crc32.Update(crc32.Checksum([]byte(bucket+"/"+key), castagnoli), castagnoli, payload)
}

func payloadOf(bucket, key string, record []byte) ([]byte, error) {
	if len(record) < checksumSize || binary.BigEndian.Uint32(record) != checksum(bucket, key, record[checksumSize:]) {
		return nil, badRecord(bucket, key)
	}
	return record[checksumSize:], nil
}

func badRecord(bucket, key string) error {
	return message.New("damage.record", "Record", fmt.Sprintf("%.60q", bucket+"/"+key))
}

// buckets holds a whole file's values by bucket and key.
type buckets map[string]map[string][]byte

// readRecords copies the payload of every record out of the transaction, and verifies
// it. The digest is the format plus all checksums, so it tells when a record is missing or stale.
func readRecords(path string, tx *bolt.Tx) (buckets, error) {
	if tx.Bucket([]byte(headBucket)) == nil {
		return nil, damaged(path, message.New("damage.foreign"))
	}
	format, err := strconv.Atoi(string(rawRecord(tx, headBucket, formatKey)))
	if err != nil || format < 1 {
		return nil, damaged(path, badRecord(headBucket, formatKey))
	}
	if err := CheckFormat(path, format); err != nil {
		return nil, err
	}
	digest, payloads := uint64(format), buckets{}
	err = tx.ForEach(func(name []byte, b *bolt.Bucket) error {
		bucket := string(name)
		payloads[bucket] = map[string][]byte{}
		return b.ForEach(func(k, record []byte) (err error) {
			key := string(k)
			if bucket == headBucket && (key == formatKey || key == digestKey) {
				return nil
			}
			if payloads[bucket][key], err = payloadOf(bucket, key, bytes.Clone(record)); err == nil {
				digest += uint64(binary.BigEndian.Uint32(record))
			}
			return err
		})
	})
	if err == nil && strconv.FormatUint(digest, 10) != string(rawRecord(tx, headBucket, digestKey)) {
		err = message.New("damage.digest")
	}
	return payloads, damaged(path, err)
}

// writer puts records into a transaction and keeps the digest in step.
// After an error it does nothing more, and finish returns that error.
type writer struct {
	tx     *bolt.Tx
	digest uint64
	err    error
}

// newWriter continues from the file's digest, and gives the file the current format.
func newWriter(tx *bolt.Tx) *writer {
	w, format := &writer{tx: tx}, uint64(0)
	if head := tx.Bucket([]byte(headBucket)); head != nil {
		w.digest, w.err = strconv.ParseUint(string(head.Get([]byte(digestKey))), 10, 64)
		format, _ = strconv.ParseUint(string(head.Get([]byte(formatKey))), 10, 64) // checked at opening
	}
	if format != Format {
		w.digest += Format - format
		w.putPlain(headBucket, formatKey, []byte(strconv.Itoa(Format)))
	}
	return w
}

func (w *writer) put(bucket, key string, payload []byte) {
	w.remove(bucket, key)
	sum := checksum(bucket, key, payload)
	w.digest += uint64(sum)
	w.putPlain(bucket, key, append(binary.BigEndian.AppendUint32(nil, sum), payload...))
}

func (w *writer) putPlain(bucket, key string, value []byte) {
	if w.err != nil {
		return
	}
	var b *bolt.Bucket
	if b, w.err = w.tx.CreateBucketIfNotExists([]byte(bucket)); w.err == nil {
		if bucket == logBucket || bucket == changesBucket {
			b.FillPercent = 1 // They only grow at the end.
		}
		w.err = b.Put([]byte(key), value)
	}
}

func (w *writer) remove(bucket, key string) {
	if old := rawRecord(w.tx, bucket, key); w.err == nil && len(old) >= checksumSize {
		w.digest -= uint64(binary.BigEndian.Uint32(old))
		w.err = w.tx.Bucket([]byte(bucket)).Delete([]byte(key))
	}
}

func (w *writer) finish() error {
	w.putPlain(headBucket, digestKey, []byte(strconv.FormatUint(w.digest, 10)))
	return w.err
}

func rawRecord(tx *bolt.Tx, bucket, key string) []byte {
	if b := tx.Bucket([]byte(bucket)); b != nil {
		return b.Get([]byte(key))
	}
	return nil
}
