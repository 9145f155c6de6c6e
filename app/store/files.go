package store

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"
)

// The permissions of what is created, before the user's umask narrows them.
const (
	filePermissions   = 0o666
	FolderPermissions = 0o777
)

// WriteAtomic writes a file whole or not at all, replacing one that is there.
// atomic.WriteFile would not do: it hides the cause of a failure, makes new files
// private to their owner, and does not sync the folder.
func WriteAtomic(path string, write func(io.Writer) error) error {
	return viaTempFile(path, func(temp string) error { return writeSynced(temp, write) }, func(temp, path string) error {
		return replaceError(path, atomic.ReplaceFile(temp, path))
	})
}

// WriteNew writes a file whole or not at all, and never replaces one.
func WriteNew(path string, data []byte) error {
	return viaTempFile(path, func(temp string) error { return writeSynced(temp, Bytes(data)) }, renameToNew)
}

// Bytes is a write function for data that is already there.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// viaTempFile has a file made beside path, and gives it its name once it is complete.
func viaTempFile(path string, write func(temp string) error, rename func(from, to string) error) error {
	folder := filepath.Dir(path)
	temp := filepath.Join(folder, ".boutdesk-"+rand.Text()[:10]+".tmp")
	defer os.Remove(temp)
	if err := write(temp); err != nil {
		return WriteError(path, err)
	}
	if err := rename(temp, path); err != nil {
		return WriteError(path, err)
	}
	// The new name must survive a power cut too. Windows neither needs nor allows this.
	if dir, err := os.Open(folder); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

func writeSynced(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, filePermissions)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriterSize(file, 1<<16)
	if err = write(buffer); err == nil {
		err = errors.Join(buffer.Flush(), file.Sync())
	}
	return errors.Join(err, file.Close())
}

func renameToNew(from, to string) error {
	if err := os.Link(from, to); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	// The file systems of USB sticks have no links, so the name is reserved first.
	reserved, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, filePermissions)
	if err != nil {
		return err
	}
	if err = errors.Join(reserved.Close(), os.Rename(from, to)); err != nil {
		_ = os.Remove(to)
	}
	return err
}

// Extension ends the name of an event file.
const Extension = ".boutdesk"

// Stem is a file's name without folder and extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// ReadAtMost reads the start of a file, up to limit bytes.
func ReadAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// FreePath numbers the name of an event file until it is not taken, or may be replaced.
func FreePath(stem string, replaceable func(path string) bool) string {
	path := stem + Extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil || replaceable(path) {
			return path
		}
		path = stem + "-" + strconv.Itoa(n) + Extension
	}
}

// IsFile reports whether a mode is that of a file, and not of a folder, pipe or device.
// IsRegular would not do: to Go, a file in a OneDrive folder is irregular.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// IsFolder reports whether there is a folder at path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Abs returns the absolute form of path, or path itself if there is none.
func Abs(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
