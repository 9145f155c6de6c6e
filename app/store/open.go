package store

import (
	"cmp"
	"errors"
	"os"
	"time"

	bolt "go.etcd.io/bbolt"

	"boutdesk/app/store/boltcheck"
)

// lockTimeout is how long Open waits for other programs to let go of the file.
const lockTimeout = 1500 * time.Millisecond

// Open checks an event file and locks it. A file that is write-protected, or of
// an older format, is opened for reading only. Opening never alters the file.
func Open(path string, o Options) (*File, error) {
	// The lock is polled, and bbolt gives up one poll before its time.
	const poll = 50 * time.Millisecond
	deadline := time.Now().Add(lockTimeout)
	for {
		// Between checking and writing the lock is let go, and another program may get in first.
		f, err := openOnce(path, o, deadline)
		if !errors.Is(err, ErrLocked) || time.Until(deadline) < poll {
			return f, err
		}
	}
}

// Read checks and loads an event file, and closes it again. It is meant for
// copies, and does not wait for one that is open for writing.
func Read(path string) (*Image, error) {
	f := &File{path: path}
	image, err := f.openChecked()
	if err != nil {
		return nil, err
	}
	return image, f.Close()
}

func openOnce(path string, o Options, deadline time.Time) (*File, error) {
	f := &File{path: path, options: o, lockDeadline: deadline}
	image, err := f.openChecked()
	if err != nil {
		return nil, err
	}
	f.format = image.Format
	state := image.State // a copy, so that the file's bytes can be let go
	f.state.Store(&state)
	if o.ReadOnly || f.format < Format() {
		return f, nil
	}
	if err := f.reopenForWriting(image.commit); err != nil {
		return nil, err
	}
	return f, nil
}

// openChecked takes the readers' lock, under which bbolt looks only at the meta
// pages, checks all pages, and only then lets bbolt load the event.
func (f *File) openChecked() (image *Image, err error) {
	if err := checkStart(f.path); err != nil {
		return nil, err
	}
	if err := ReadError(f.path, f.openDB(true)); errors.Is(err, ErrLocked) {
		return nil, err
	} else if err != nil {
		// Our own check says better than bbolt what is wrong.
		return nil, cmp.Or(checkPages(f.path), err)
	}
	if err = checkPages(f.path); err == nil {
		err = f.view(func(tx *bolt.Tx) error {
			image, err = load(f.path, tx)
			return err
		})
	}
	if err != nil {
		_ = f.Close()
	}
	return image, err
}

func (f *File) reopenForWriting(checked int) error {
	_ = f.db.Close()
	err := f.openDB(false)
	if isReadOnly(err) {
		err = f.openDB(true)
	}
	if err != nil {
		return ReadError(f.path, err)
	}
	err = f.view(func(tx *bolt.Tx) error {
		if tx.ID() != checked {
			return ErrLocked.With("Path", f.path)
		}
		return nil
	})
	if err != nil {
		_ = f.Close()
	}
	return err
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
	// Growing by bbolt's 16 MB would call a disk full that still has room for a whole day.
	db.AllocSize = 1 << 18
	f.db, f.handle = db, handle
	return nil
}
