package app

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"boutdesk/app/store"
	"boutdesk/model/message"
)

// WriteFile writes a document or export whole or not at all, and never over an
// event file. An error from write leaves what was at path as it was.
func WriteFile(path string, write func(io.Writer) error) error {
	var refusal error
	err := writeFile(path, func(w io.Writer) error {
		refusal = write(w)
		return refusal
	})
	// Errors that do not come from the disk, such as a cancelled job, are returned unchanged.
	if _, ofDisk := errors.AsType[*os.PathError](refusal); refusal != nil && !ofDisk {
		return refusal
	}
	return err
}

func writeFile(path string, write func(io.Writer) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return store.WriteAtomic(path, write)
	case info.IsDir():
		return message.New("file.not-a-file", "Path", path)
	case !store.IsFile(info.Mode()):
		return store.WriteError(path, writeStream(path, write))
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// The extension is checked too, as an event may be too damaged to be recognised by its content.
	if store.LooksLikeEvent(path) || strings.EqualFold(filepath.Ext(path), Extension) {
		return message.New("file.is-event", "Path", path)
	}
	// Renaming would replace even a file that its owner has protected.
	if info.Mode().Perm()&0o222 == 0 {
		return store.WriteError(path, os.ErrPermission)
	}
	return store.WriteAtomic(path, write)
}

// writeStream feeds a pipe or device, which must not be replaced by a file.
func writeStream(path string, write func(io.Writer) error) error {
	stream, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(write(stream), stream.Close())
}

// Stem is a file's name without folder and extension.
func Stem(path string) string { return store.Stem(path) }
