// Package store keeps an event in one bbolt file: the event in checksummed
// records, its log with every change, and its attachments.
package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store/boltcheck"
	"boutdesk/app/store/patch"
	"boutdesk/model/message"
)

// Options say how a file is opened.
type Options struct {
	// ReadOnly refuses every commit, and lets other readers in.
	ReadOnly bool
	// MaxSize makes the disk seem full beyond so many bytes. Zero means MaxFileSize.
	MaxSize int
	// BeforeCommit runs when a transaction is ready. An error from it fails the write.
	BeforeCommit func() error
}

// File is an open event file. It is safe for concurrent use.
type File struct {
	path    string
	options Options
	// lockDeadline is when opening gives up waiting for the lock.
	lockDeadline time.Time
	// loaded is the id of the transaction that the state was read from.
	loaded int
	state  atomic.Pointer[State]
	// readOnly is settled when the file is opened.
	readOnly bool

	mu     sync.Mutex
	db     *bolt.DB
	handle *os.File // db's own, to tell whether path still leads to it
	// fault is set once bbolt has panicked. Its locks are then in an unknown state.
	fault error
	// unmapped is set while the file waits to be opened again.
	unmapped bool
}

// State returns the event and its log as last committed.
func (f *File) State() *State { return f.state.Load() }

// HasOlderFormat reports whether the next commit will give the file a format that earlier versions refuse.
func (f *File) HasOlderFormat() (older bool) {
	// If the file cannot be read, the next commit fails too and reports the cause.
	_ = f.view(func(tx *bolt.Tx) error {
		older = string(rawRecord(tx, headBucket, formatKey)) != strconv.Itoa(Format)
		return nil
	})
	return older
}

// ReadOnly reports whether commits will be refused.
func (f *File) ReadOnly() bool { return f.readOnly }

// Close releases the file. Everything committed is already on the disk.
func (f *File) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.unmapped = false
	if f.fault != nil {
		_ = f.handle.Close() // The fault has been reported, and nothing is left to write.
		return nil
	}
	return f.db.Close()
}

// withRecover runs work under the lock. A file that is damaged or pulled away while
// it is mapped into memory gives an error instead of ending the program.
func (f *File) withRecover(work func() error) (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.fault != nil {
		return f.fault
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			f.fault = message.New("file.fault", "Path", f.path, "Cause", fmt.Sprint(cause))
			err = f.fault
		}
	}()
	if err := f.restoreMapping(); err != nil {
		return err
	}
	return work()
}

func (f *File) view(read func(*bolt.Tx) error) error {
	return ReadError(f.path, f.withRecover(func() error { return f.db.View(read) }))
}

func (f *File) record(bucket, key string) (payload []byte, err error) {
	err = f.view(func(tx *bolt.Tx) error {
		record := rawRecord(tx, bucket, key)
		if record == nil && bucket == attachmentBucket {
			return message.New("file.no-attachment", "Path", f.path)
		}
		payload, err = payloadOf(bucket, key, bytes.Clone(record))
		return damaged(f.path, err)
	})
	return payload, err
}

// Changes returns what the log entry of this number changed.
func (f *File) Changes(number int) (changes patch.Patch, err error) {
	data, err := f.record(changesBucket, logKey(number))
	if err == nil {
		err = json.Unmarshal(data, &changes)
	}
	return changes, err
}

// Attachment returns the data attached under a name.
func (f *File) Attachment(name string) ([]byte, error) { return f.record(attachmentBucket, name) }

// VerifiedCopy returns a checked copy of the whole file, and the state that it holds.
// Taking it into memory means that a slow stick never holds up the next commit.
func (f *File) VerifiedCopy() (data []byte, state *State, err error) {
	err = f.viewChecked(func(tx *bolt.Tx, copied []byte) error {
		data, state = copied, f.State()
		_, err := readRecords(f.path, tx)
		return err
	})
	return data, state, err
}

// Contents reads everything in the file.
func (f *File) Contents() (c Contents, err error) {
	err = f.viewChecked(func(tx *bolt.Tx, _ []byte) error {
		c, err = load(f.path, tx)
		return err
	})
	return c, err
}

// viewChecked checks the pages again, as the file may have been damaged since it was opened.
func (f *File) viewChecked(read func(tx *bolt.Tx, data []byte) error) error {
	return f.view(func(tx *bolt.Tx) error {
		buffer := bytes.NewBuffer(make([]byte, 0, tx.Size()))
		if _, err := tx.WriteTo(buffer); err != nil {
			return err
		}
		if err := boltcheck.Check(buffer.Bytes()); err != nil {
			return damaged(f.path, err)
		}
		return read(tx, buffer.Bytes())
	})
}
