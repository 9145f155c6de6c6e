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
