package store

import (
	"cmp"
	"errors"
	"os"
	"time"

	bolt "go.etcd.io/bbolt"
)

// lockPatience is how long Open waits for other programs to let go of the file.
const lockPatience = 1500 * time.Millisecond

// Open checks an event file and locks it. A file that is write-protected, or of
// an older format, is opened for reading only. Opening never alters the file.
func Open(path string, o Options) (*File, error) {
	// The lock is polled, and bbolt gives up one poll before its time.
	const poll = 50 * time.Millisecond
	deadline := time.Now().Add(lockPatience)
	for {
		// Between checking and writing the lock is let go, and another program may get in first.
		f, err := openOnce(path, o, deadline)
		if !errors.Is(err, ErrLocked) || time.Until(deadline) < poll {
			return f, err
		}
	}
}

func openOnce(path string, o Options, deadline time.Time) (*File, error) {
	f := &File{path: path, options: o, lockBy: deadline}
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

// openChecked takes the readers' lock, under which bbolt looks only at the meta pages.
func (f *File) openChecked() (*Image, error) {
	if info, err := os.Stat(f.path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		_, err = Read(f.path)
		return nil, err
	}
	lockErr := f.connect(true)
	if errors.Is(ReadError(f.path, lockErr), ErrLocked) {
		return nil, ReadError(f.path, lockErr)
	}
	image, err := Read(f.path)
	if lockErr != nil {
		return nil, cmp.Or(err, ReadError(f.path, lockErr))
	}
	if err != nil {
		_ = f.db.Close()
	}
	return image, err
}

func (f *File) reopenForWriting(checked uint64) error {
	_ = f.db.Close()
	err := f.connect(false)
	if isReadOnly(err) {
		err = f.connect(true)
	}
	if err != nil {
		return ReadError(f.path, err)
	}
	err = f.view(func(tx *bolt.Tx) error {
		if uint64(tx.ID()) != checked {
			return ErrLocked.With("Path", f.path)
		}
		return nil
	})
	if err != nil {
		_ = f.Close()
	}
	return err
}

func (f *File) connect(readOnly bool) error {
	var handle *os.File
	db, err := bolt.Open(f.path, filePermissions, &bolt.Options{
		ReadOnly: readOnly,
		Timeout:  max(time.Until(f.lockBy), time.Millisecond), // zero would wait for ever
		PageSize: pageSize,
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
