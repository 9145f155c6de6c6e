package scanfile

import (
	"context"
	"encoding/binary"
	"io"
	"slices"

	"golang.org/x/image/tiff"
)

// tiffFile finds the pages itself, as the decoder reads only the one that the file's header points to.
type tiffFile struct {
	source
	// pointers holds each page's place in the file, as the header would have it.
	pointers [][4]byte
}

// firstPointer is where the header points to the first page.
const firstPointer = 4

func openTIFF(s source) (File, error) {
	const entrySize = 12
	var order binary.ByteOrder = binary.BigEndian
	var mark, count [2]byte
	if _, _ = s.ReadAt(mark[:], 0); mark[0] == 'I' {
		order = binary.LittleEndian
	}
	file := tiffFile{source: s}
	for at := int64(firstPointer); len(file.pointers) <= MaxPages; {
		var pointer [4]byte
		if _, err := s.ReadAt(pointer[:], at); err != nil || slices.Contains(file.pointers, pointer) {
			return nil, ErrDamaged
		}
		if at = int64(order.Uint32(pointer[:])); at == 0 {
			break
		}
		if _, err := s.ReadAt(count[:], at); err != nil {
			return nil, ErrDamaged
		}
		file.pointers, at = append(file.pointers, pointer), at+int64(len(count))+entrySize*int64(order.Uint16(count[:]))
	}
	if len(file.pointers) == 0 {
		return nil, ErrDamaged
	}
	return file, nil
}

func (f tiffFile) Pages() int { return len(f.pointers) }

func (f tiffFile) Page(_ context.Context, index int) (Page, error) {
	return format{tiff.DecodeConfig, tiff.Decode}.page(func() io.Reader {
		return io.NewSectionReader(repointed{f.source, f.pointers[index]}, 0, f.Size())
	})
}

// repointed is a TIFF file whose header points to another page.
type repointed struct {
	io.ReaderAt
	pointer [4]byte
}

func (r repointed) ReadAt(data []byte, offset int64) (int, error) {
	n, err := r.ReaderAt.ReadAt(data, offset)
	for i, value := range r.pointer {
		if at := firstPointer + int64(i) - offset; at >= 0 && at < int64(n) {
			data[at] = value
		}
	}
	return n, err
}
