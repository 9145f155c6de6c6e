package store

import (
	"cmp"
	"errors"
	"os"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"boutdesk/app/store/boltcheck"
	"boutdesk/model/message"
)

// lockTimeout is how long Open waits for other programs to let go of the file.
const lockTimeout = 1500 * time.Millisecond

// Open checks an event file and locks it. A file that is write-protected is
// opened for reading only. Opening never alters the file.
func Open(path string, o Options) (*File, error) {
	f := &File{path: path, options: o, readOnly: o.ReadOnly, lockDeadline: time.Now().Add(lockTimeout)}
	if _, err := f.openChecked(); err != nil || o.ReadOnly {
		return f, err
	}
	return f, f.reopenForWriting()
}

// Read checks and loads an event file, and closes it again. It is meant for
// copies, and does not wait for one that is open for writing.
func Read(path string) (Contents, error) {
	f := &File{path: path}
	c, err := f.openChecked()
	if err != nil {
		return c, err
	}
	return c, f.Close()
}

// openChecked takes the readers' lock, under which bbolt looks only at the meta
// pages, checks all pages, and only then lets bbolt load the event.
func (f *File) openChecked() (Contents, error) {
	if err := checkStart(f.path); err != nil {
		return Contents{}, err
	}
	if err := ReadError(f.path, f.openDB(true)); errors.Is(err, ErrLocked) {
		return Contents{}, err
	} else if err != nil {
		// Our own check says better than bbolt what is wrong.
		return Contents{}, cmp.Or(checkPages(f.path), err)
	}
	if err := checkPages(f.path); err != nil {
		_ = f.Close()
		return Contents{}, err
	}
	return f.loadIfChanged()
}

// reopenForWriting lets go of the lock for a moment, in which another program may change the event.
func (f *File) reopenForWriting() error {
	_ = f.db.Close()
	err := f.openDB(false)
	if isReadOnly(err) {
		f.readOnly, err = true, f.openDB(true)
	}
	if err != nil {
		return ReadError(f.path, err)
	}
	_, err = f.loadIfChanged()
	return err
}

// restoreMapping opens the file again if bbolt has lost it. To grow a file, bbolt
// unmaps it, and if the growing then fails, as on a full disk under Windows, it
// answers every later call with ErrInvalidMapping. The caller holds the lock.
func (f *File) restoreMapping() error {
	if !f.unmapped {
		if err := f.db.View(func(*bolt.Tx) error { return nil }); !errors.Is(err, bolterrors.ErrInvalidMapping) {
			return nil
		}
		f.unmapped, f.lockDeadline = true, time.Time{}
		_ = f.db.Close() // Everything committed is on the disk.
	}
	if err := f.openDB(f.readOnly); err != nil {
		return err
	}
	// The file had no lock for a moment, in which another program may have changed it.
	var stored Contents
	err := f.db.View(func(tx *bolt.Tx) (err error) {
		stored, err = load(f.path, tx)
		return err
	})
	if state := f.State(); err != nil || stored.ID != state.ID || len(stored.Log) != len(state.Log) {
		_ = f.db.Close()
		return cmp.Or[error](err, message.New("file.gone", "Path", f.path))
	}
	f.unmapped = false
	return nil
}

// loadIfChanged closes the file if it cannot be loaded.
func (f *File) loadIfChanged() (c Contents, err error) {
	err = f.view(func(tx *bolt.Tx) error {
		if f.State() != nil && tx.ID() == f.loaded {
			return nil
		}
		c, err = load(f.path, tx)
		f.loaded = tx.ID()
		f.state.Store(new(c.State))
		return err
	})
	if err != nil {
		_ = f.Close()
	}
	return c, err
}

func (f *File) openDB(readOnly bool) error {
	var handle *os.File
	db, err := bolt.Open(f.path, filePermissions, &bolt.Options{
		ReadOnly: readOnly,
		Timeout:  max(time.Until(f.lockDeadline), time.Millisecond), // zero would wait for ever
		PageSize: boltcheck.PageSize,
		MaxSize:  cmp.Or(f.options.MaxSize, MaxFileSize),
		OpenFile: func(name string, flag int, mode os.FileMode) (file *os.File, err error) {
			handle, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
			return handle, err
		},
	})
	if err != nil {
		return err
	}
	// bbolt's default growth of 16 MB could fail on a disk that still has room for a whole day's entries.
	db.AllocSize = 1 << 18
	f.db, f.handle = db, handle
	return nil
}

// checkStart refuses what is plainly no event, before a file of any size is read.
func checkStart(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return ReadError(path, err)
	case !IsFile(info.Mode()):
		return message.New("file.not-a-file", "Path", path)
	case info.Size() == 0:
		return damaged(path, message.New("damage.empty"))
	case info.Size() > MaxFileSize:
		return message.New("file.too-large", "Path", path, "Limit", MaxFileSize>>20)
	}
	start, err := ReadAtMost(path, 2*boltcheck.PageSize)
	if err == nil && !boltcheck.IsBolt(start) {
		return damaged(path, message.New("damage.foreign"))
	}
	return ReadError(path, err)
}

func checkPages(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return ReadError(path, err)
	}
	return damaged(path, boltcheck.Check(data))
}

// LooksLikeEvent reports whether a regular file starts like an event file, damaged or not.
func LooksLikeEvent(path string) bool {
	start, _ := ReadAtMost(path, 2*boltcheck.PageSize)
	return boltcheck.IsBolt(start)
}

// Salvage loads the newest commit of a damaged file that the damage has spared.
func Salvage(path string) (newest Contents, ok bool) {
	if checkStart(path) != nil {
		return Contents{}, false
	}
	data, _ := os.ReadFile(path) // What cannot be read has no commits.
	for _, commit := range boltcheck.IntactCommits(data) {
		if c, err := readBytes(commit); err == nil {
			return c, true
		}
	}
	return Contents{}, false
}

// readBytes goes through a temporary file, as bbolt reads nothing else.
func readBytes(data []byte) (Contents, error) {
	file, err := os.CreateTemp("", "boutdesk-salvage-")
	if err != nil {
		return Contents{}, err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(Bytes(data)(file), file.Close()); err != nil {
		return Contents{}, err
	}
	return Read(file.Name())
}
