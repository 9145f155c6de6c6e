package store

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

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
