package store

import (
	"errors"
	"os"

	"boutdesk/app/store/boltcheck"
	"boutdesk/model/message"
)

// checkStart refuses what is plainly no event, before a file of any size is read.
func checkStart(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return ReadError(path, err)
	case !info.Mode().IsRegular():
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
func Salvage(path string) (newest *Image, ok bool) {
	if checkStart(path) != nil {
		return nil, false
	}
	data, _ := os.ReadFile(path) // What cannot be read has no commits.
	for _, commit := range boltcheck.IntactCommits(data) {
		if image, err := readBytes(commit); err == nil {
			return image, true
		}
	}
	return nil, false
}

// readBytes goes through a temporary file, as bbolt reads nothing else.
func readBytes(data []byte) (*Image, error) {
	file, err := os.CreateTemp("", "boutdesk-salvage-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(Bytes(data)(file), file.Close()); err != nil {
		return nil, err
	}
	return Read(file.Name())
}
