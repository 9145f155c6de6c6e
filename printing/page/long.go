package page

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"boutdesk/model/xslices"
)

// partPages is how many pages WriteLong holds at once. Each part embeds the font again.
const partPages = 100

// WriteLong writes any number of pages in the same memory, and returns how many there were.
// gofpdf keeps a whole document in memory, so the pages are drawn in parts, which are joined as they come.
func WriteLong(ctx context.Context, w io.Writer, pages iter.Seq2[Page, error], title string) (int, error) {
	j := &joiner{out: bufio.NewWriter(w), offsets: make([]int, outlineObject)}
	j.printf("%%PDF-1.3\n")
	var part []Page
	for p, err := range pages {
		if err == nil && len(part) == partPages {
			part, err = nil, j.addPart(ctx, part)
		}
		if err != nil {
			return 0, err
		}
		part = append(part, p)
	}
	if err := j.addPart(ctx, part); err != nil {
		return 0, err
	}
	j.finish(title)
	return j.pages, j.out.Flush()
}

// The objects that others refer to before they are written.
const (
	pageTreeObject = 1
	outlineObject  = 2
)

// joiner copies the objects of gofpdf's documents into one. Each part's list of pages becomes a branch of the whole.
type joiner struct {
	out     *bufio.Writer // remembers a failed write
	written int
	// offsets has the place of each object, from number 1.
	offsets   []int
	branches  []string
	bookmarks []bookmark
	pages     int
}

type bookmark struct {
	title      string
	pageObject int
}

func (j *joiner) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(j.out, format, args...)
	j.written += n
}

// newObject writes the next object and returns its number.
func (j *joiner) newObject(format string, args ...any) int {
	j.offsets = append(j.offsets, 0)
	j.object(len(j.offsets), format, args...)
	return len(j.offsets)
}

func (j *joiner) object(number int, format string, args ...any) {
	j.offsets[number-1] = j.written
	j.printf("%d 0 obj\n", number)
	j.printf(format, args...)
	j.printf("\nendobj\n")
}

var (
	objectReference = regexp.MustCompile(`(\d+) 0 R\b`)
	objectOffset    = regexp.MustCompile(`(\d{10}) 00000 n`)
)

func (j *joiner) addPart(ctx context.Context, pages []Page) error {
	shift := len(j.offsets)
	for i := range pages {
		if pages[i].Bookmark != "" {
			// gofpdf numbers its pages 3, 5, 7 and so on.
			j.bookmarks = append(j.bookmarks, bookmark{pages[i].Bookmark, shift + 3 + 2*i})
		}
		// Without bookmarks and title, no user's text stands outside a stream, where it could pass for a reference.
		pages[i].Bookmark = ""
	}
	var part bytes.Buffer
	if err := Write(ctx, &part, pages, Options{}); err != nil {
		return err
	}
	for i, object := range objectsOf(part.Bytes()) {
		end := bytes.Index(object, []byte("\nstream\n"))
		if end < 0 {
			end = len(object)
		}
		head := objectReference.ReplaceAllFunc(object[:end], func(reference []byte) []byte {
			number, _ := strconv.Atoi(string(bytes.Fields(reference)[0])) // it is digits
			return fmt.Appendf(nil, "%d 0 R", number+shift)
		})
		if i == 0 {
			head = bytes.Replace(head, []byte("<<"), fmt.Appendf(nil, "<</Parent %d 0 R ", pageTreeObject), 1)
		}
		j.newObject("%s%s", head, object[end:])
	}
	j.branches, j.pages = append(j.branches, fmt.Sprintf("%d 0 R", shift+1)), j.pages+max(len(pages), 1)
	return nil
}

// objectsOf returns the contents of a gofpdf document's objects, from number 1. The last
// two are left out: they are the document's description and its catalogue.
func objectsOf(pdf []byte) [][]byte {
	var starts []int
	for _, entry := range objectOffset.FindAllSubmatch(pdf[bytes.LastIndex(pdf, []byte("\nxref\n")):], -1) {
		start, _ := strconv.Atoi(string(entry[1])) // it is digits
		starts = append(starts, start)
	}
	inFile := slices.Sorted(slices.Values(starts))
	return xslices.Map(starts[:len(starts)-2], func(start int) []byte {
		next, _ := slices.BinarySearch(inFile, start+1)
		_, content, _ := bytes.Cut(pdf[start:inFile[next]], []byte(" obj\n"))
		return content[:bytes.LastIndex(content, []byte("\nendobj"))]
	})
}

// finish writes the outline, and what leads a reader to all objects.
func (j *joiner) finish(title string) {
	first, last := len(j.offsets)+1, len(j.offsets)+len(j.bookmarks)
	for i, b := range j.bookmarks {
		neighbours := ""
		if i > 0 {
			neighbours = fmt.Sprintf("/Prev %d 0 R ", first+i-1)
		}
		if first+i < last {
			neighbours += fmt.Sprintf("/Next %d 0 R ", first+i+1)
		}
		j.newObject("<</Title %s /Parent %d 0 R %s/Dest [%d 0 R /FitH null]>>", pdfText(b.title), outlineObject, neighbours, b.pageObject)
	}
	ends := ""
	if len(j.bookmarks) > 0 {
		ends = fmt.Sprintf("/First %d 0 R /Last %d 0 R /Count %d", first, last, len(j.bookmarks))
	}
	j.object(outlineObject, "<</Type /Outlines %s>>", ends)
	j.object(pageTreeObject, "<</Type /Pages /Kids [%s] /Count %d>>", strings.Join(j.branches, " "), j.pages)
	info := j.newObject("<</Title %s /Creator (Boutdesk)>>", pdfText(title))
	root := j.newObject("<</Type /Catalog /Pages %d 0 R /Outlines %d 0 R /PageMode /UseOutlines>>", pageTreeObject, outlineObject)
	table := j.written
	j.printf("xref\n0 %d\n0000000000 65535 f \n", len(j.offsets)+1)
	for _, offset := range j.offsets {
		j.printf("%010d 00000 n \n", offset)
	}
	j.printf("trailer\n<</Size %d /Root %d 0 R /Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(j.offsets)+1, root, info, table)
}

// pdfText writes a text as UTF-16 in hexadecimal digits, where no character has a meaning of its own.
func pdfText(text string) string {
	digits := xslices.Map(utf16.Encode([]rune(oneLine(text))), func(code uint16) string { return fmt.Sprintf("%04X", code) })
	return "<FEFF" + strings.Join(digits, "") + ">"
}
