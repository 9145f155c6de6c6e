package unitfile

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"boutdesk/app/store"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

var errTooManyEntries = message.New("unitfile.too-many-entries", "Max", MaxEntries)

// source is one file to read, or the reason why it cannot be.
type source struct {
	name     string
	size     int64
	modified time.Time
	open     func() (io.ReadCloser, error)
	err      error
}

func (s source) read(limit int64) ([]byte, error) {
	if s.err != nil {
		return nil, s.err
	}
	tooLarge := message.New("unitfile.too-large", "Limit", limit>>20)
	if s.size > limit || s.size < 0 {
		return nil, tooLarge
	}
	file, err := s.open()
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	data := bytes.NewBuffer(make([]byte, 0, s.size+bytes.MinRead))
	if n, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, unreadable(err)
	} else if n > limit {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

func (s source) parse() Result {
	data, err := s.read(MaxFileSize)
	if err != nil {
		return skipped(s.name, err)
	}
	return Parse(s.name, data)
}

func (s source) parseNames() Result {
	result := s.parse()
	for i, f := range result.Found {
		if f.Member != nil {
			continue
		}
		// A name that is not cloned would keep the text of its whole file in memory.
		u, name := f.Entry.Unit, strings.Clone(f.Entry.Name())
		result.Found[i].Entry.Unit = unit.Unit{
			Chassis: strings.Clone(u.Chassis), ClanName: strings.Clone(u.ClanName), Model: strings.Clone(u.Model),
			Type: u.Type, Tech: u.Tech, Tons: u.Tons, Warnings: u.Warnings,
		}
		result.Found[i].reread = func() (unit.Unit, error) {
			if again := s.parse().Found; i < len(again) && again[i].Entry.Name() == name {
				return again[i].Entry.Unit, nil
			}
			return unit.Unit{}, message.New("unitfile.changed", "File", s.name)
		}
	}
	return result
}

// ReadFile returns the content of an ordinary file of at most limit bytes. Its errors are messages.
func ReadFile(path string, limit int64) ([]byte, error) { return fileSource(path).read(limit) }

func unreadable(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return message.New("unitfile.not-found")
	case errors.Is(err, fs.ErrPermission):
		return message.New("unitfile.forbidden")
	}
	return message.New("unitfile.unreadable", "Cause", err)
}

func fileSource(path string) source {
	s := source{name: path, open: func() (io.ReadCloser, error) { return os.Open(path) }}
	switch info, err := os.Stat(path); {
	case err != nil:
		s.err = unreadable(err)
	case !store.IsFile(info.Mode()):
		s.err = design.ErrNoUnit // opening a pipe would wait for ever
	default:
		s.size, s.modified = info.Size(), info.ModTime()
	}
	return s
}

// collector collects the files under one path, within the limits.
type collector struct {
	// takesAll is set if files of every kind are wanted, not only unit files.
	takesAll         bool
	sources          []source
	entries, ignored int
	unpacked         int64
}

// collect lists what is to be read at a path. Past a limit, the whole path is refused.
func (g *collector) collect(ctx context.Context, path string) (sources []source, ignored int) {
	var err error
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		err = g.addFolder(ctx, path)
	} else if extension(path) == ".zip" {
		err = g.addArchive(fileSource(path), 1)
	} else {
		return []source{fileSource(path)}, 0
	}
	if err == nil && len(g.sources) == 0 && !g.takesAll {
		err = message.New("unitfile.none-inside", "Endings", Extensions())
	}
	if err != nil {
		return []source{{name: path, err: err}}, 0
	}
	return g.sources, g.ignored
}

// isHidden recognises what systems leave in folders, such as macOS's "._Atlas.mtf".
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// hasUnitExtension reports whether a file ends like a unit file or an archive.
func hasUnitExtension(name string) bool {
	return slices.Contains(Extensions(), extension(name)) || otherPrograms[extension(name)] != ""
}

func (g *collector) addFolder(ctx context.Context, root string) error {
	// Walking a DirFS follows the root if it is a link, and no link below it.
	return fs.WalkDir(os.DirFS(root), ".", func(relative string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, filepath.FromSlash(relative))
		g.entries++
		switch {
		case g.entries > MaxEntries:
			return errTooManyEntries
		case err != nil:
			g.sources = append(g.sources, source{name: path, err: unreadable(err)})
		case relative != "." && isHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir(), isHidden(entry.Name()):
		case g.takesAll, hasUnitExtension(path):
			return g.add(fileSource(path), 0)
		default:
			g.ignored++
		}
		return ctx.Err()
	})
}

// add takes a unit file or an archive that lies inside so many archives.
func (g *collector) add(s source, nesting int) error {
	isArchive := extension(s.name) == ".zip"
	if s.size > 0 && (s.size <= MaxFileSize || isArchive && s.size <= MaxArchiveSize) {
		g.unpacked += s.size
	}
	if g.unpacked > MaxUnpackedSize {
		return message.New("unitfile.unpacks-too-large", "Limit", MaxUnpackedSize>>20)
	}
	if isArchive {
		return g.addArchive(s, nesting+1)
	}
	g.sources = append(g.sources, s)
	return nil
}

func (g *collector) addArchive(s source, nesting int) error {
	archive, err := openArchive(s, nesting)
	if err != nil {
		g.sources = append(g.sources, source{name: s.name, err: err})
		return nil //nolint:nilerr // a bad archive is listed as skipped, and the rest goes on
	}
	if g.entries += len(archive.File); g.entries > MaxEntries {
		return errTooManyEntries
	}
	for _, file := range archive.File {
		name := strings.ReplaceAll(file.Name, `\`, "/")
		if !utf8.ValidString(name) {
			name, _ = charmap.CodePage850.NewDecoder().String(name) // as Windows packs names in Western Europe; every byte has a letter
		}
		parts := strings.Split(strings.TrimLeft(name, "./"), "/")
		inner := source{name: s.name + "/" + name, size: int64(min(file.UncompressedSize64, MaxUnpackedSize)), modified: file.Modified, open: file.Open}
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			inner.err = message.New("unitfile.encrypted")
		}
		switch {
		case strings.HasSuffix(name, "/"), strings.HasPrefix(name, "._"), slices.ContainsFunc(parts, isHidden):
		case !g.takesAll && !hasUnitExtension(name):
			g.ignored++
		default:
			if err := g.add(inner, nesting); err != nil {
				return err
			}
		}
	}
	return nil
}

func openArchive(s source, nesting int) (*zip.Reader, error) {
	if nesting > MaxNesting {
		return nil, message.New("unitfile.nested-too-deep", "Max", MaxNesting)
	}
	data, err := s.read(MaxArchiveSize)
	if err != nil {
		return nil, err
	}
	// Counting the directory's marks spares the memory that listing millions of entries takes.
	if bytes.Count(data, []byte("PK\x01\x02")) > MaxEntries {
		return nil, errTooManyEntries
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to the disk
		return nil, message.New("unitfile.broken-archive")
	}
	return archive, nil
}
