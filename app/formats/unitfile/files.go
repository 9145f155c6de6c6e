package unitfile

import (
	"bytes"
	"context"
	"io"
	"strings"
	"time"

	"boutdesk/model/xslices"
)

// File is a file of any kind, perhaps from inside an archive.
type File struct{ source }

// Files lists the file at a path, or all that a folder or an archive holds, within the limits for units.
// What cannot be opened is listed too, and fails when it is read.
func Files(ctx context.Context, path string) []File {
	sources, _ := (&collector{takesAll: true}).collect(ctx, path)
	return xslices.Map(sources, func(s source) File { return File{s} })
}

// InMemory is a file that was never on a disk, such as pasted text.
func InMemory(name string, data []byte) File {
	return File{source{name: name, size: int64(len(data)), open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }}}
}

// Path leads to the file, through any archives.
func (f File) Path() string { return f.name }

// Modified is when the file was last written.
func (f File) Modified() time.Time { return f.modified }

// Read returns the content, if it is no larger than a unit file may be.
func (f File) Read() ([]byte, error) { return f.read(MaxFileSize) }

// IsDesign reports whether the file ends like one that describes a unit, as a force list does not.
func (f File) IsDesign() bool {
	return hasUnitExtension(f.name) && extension(f.name) != ".mul" && extension(f.name) != ".zip"
}

// IsForceList reports whether a file is a .mul, by its name or else its content.
func IsForceList(name string, data []byte) bool {
	return extension(name) == ".mul" || strings.Contains(decode(data), "<entity")
}
