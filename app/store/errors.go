package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	bolterrors "go.etcd.io/bbolt/errors"

	"boutdesk/model/message"
)

// The errors that callers tell apart.
var (
	// ErrDamaged says that a file is empty, damaged or no event.
	ErrDamaged = message.New("file.unsound")
	// ErrMissing says that there is no such file.
	ErrMissing = message.New("file.missing")
	// ErrNewer says that a newer version of the program wrote the file.
	ErrNewer = message.New("file.newer")
	// ErrLocked says that another program has the file open.
	ErrLocked = message.New("file.open-elsewhere")
)

var errInUse = message.New("file.in-use")

func damaged(path string, damage error) error {
	if damage == nil {
		return nil
	}
	return ErrDamaged.With("Path", path, "Damage", damage)
}

// ReadError puts a failure to read path into words.
func ReadError(path string, err error) error {
	switch {
	case err == nil || isMessage(err):
		return err
	case errors.Is(err, fs.ErrNotExist):
		return ErrMissing.With("Path", path)
	case errors.Is(err, bolterrors.ErrTimeout):
		return ErrLocked.With("Path", path)
	case isInUse(err):
		return errInUse.With("Path", path)
	case errors.Is(err, fs.ErrPermission):
		return message.New("file.read-denied", "Path", path)
	}
	return message.New("file.read-failed", "Path", path, "Cause", withoutPath(err))
}

// WriteError puts a failure to write to path into words.
func WriteError(path string, err error) error {
	switch {
	case err == nil || isMessage(err):
		return err
	case isDiskFull(err):
		return message.New("file.disk-full", "Path", path)
	case isInUse(err):
		return errInUse.With("Path", path)
	case isReadOnly(err):
		return message.New("file.read-only", "Path", path)
	case errors.Is(err, fs.ErrExist):
		return message.New("file.exists", "Path", path)
	case (errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)) && !IsFolder(filepath.Dir(path)):
		return message.New("file.no-folder", "Folder", filepath.Dir(path))
	case errors.Is(err, bolterrors.ErrDatabaseNotOpen):
		return message.New("file.closed", "Path", path)
	}
	return message.New("file.write-failed", "Path", path, "Cause", withoutPath(err))
}

func isMessage(err error) bool {
	var source message.Source
	return errors.As(err, &source)
}

// withoutPath drops the name of a temporary file, which would only confuse.
func withoutPath(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		return inner.Err
	}
	return err
}

var onWindows = runtime.GOOS == "windows"

// Windows has its own numbers for these faults.
const (
	errWindowsAccessDenied   syscall.Errno = 5
	errWindowsSharing        syscall.Errno = 32
	errWindowsLock           syscall.Errno = 33
	errWindowsWriteProtect   syscall.Errno = 19
	errWindowsHandleDiskFull syscall.Errno = 39
	errWindowsDiskFull       syscall.Errno = 112
)

func isDiskFull(err error) bool {
	if onWindows && (errors.Is(err, errWindowsDiskFull) || errors.Is(err, errWindowsHandleDiskFull)) {
		return true
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, bolterrors.ErrMaxSizeReached)
}

func isReadOnly(err error) bool {
	if onWindows && errors.Is(err, errWindowsWriteProtect) {
		return true
	}
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) || errors.Is(err, bolterrors.ErrDatabaseReadOnly)
}

func isInUse(err error) bool {
	return onWindows && (errors.Is(err, errWindowsSharing) || errors.Is(err, errWindowsLock))
}

// replaceError explains why a finished file could not take the place of another. Windows
// says "access denied" both of a protected file and of one that a viewer holds open.
func replaceError(path string, err error) error {
	if onWindows && errors.Is(err, errWindowsAccessDenied) {
		if info, statErr := os.Stat(path); statErr == nil && info.Mode().Perm()&0o222 != 0 {
			return errInUse.With("Path", path)
		}
	}
	return err
}
