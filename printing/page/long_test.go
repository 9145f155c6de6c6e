package page_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

func TestALongDocumentIsJoinedFromParts(t *testing.T) {
	const count = 205
	pages := func(yield func(page.Page, error) bool) {
		for n := 1; n <= count; n++ {
			p := page.Headed(page.A4, page.Head{Title: fmt.Sprintf("Blatt %d 0 R ä", n)}, func(c *page.Canvas, body page.Rect) {
				c.Template("body", func(c *page.Canvas) { c.Text(body, "endobj stream", page.Style{}) })
			})
			if p.Bookmark = fmt.Sprintf("(%d 0 R) Иван", n); !yield(p, nil) {
				return
			}
		}
	}
	var out bytes.Buffer
	if written, err := page.WriteLong(t.Context(), &out, pages, "Title"); err != nil || written != count {
		t.Fatalf("%d pages, error %v", written, err)
	}
	pdf := papertest.Read(t, out.Bytes())
	for _, n := range []int{1, 100, 101, count} {
		pdf.Want(n, fmt.Sprintf("Blatt %d 0 R ä", n), "endobj stream")
	}
	path := filepath.Join(t.TempDir(), "long.pdf")
	if err := os.WriteFile(path, out.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	listing, err := exec.CommandContext(t.Context(), "qpdf", "--json", "--json-key=outlines", path).Output()
	var read struct {
		Outlines []struct {
			Title string
			Page  int `json:"destpageposfrom1"`
		}
	}
	if err = errors.Join(err, json.Unmarshal(listing, &read)); err != nil || len(read.Outlines) != count {
		t.Fatalf("%d bookmarks, error %v", len(read.Outlines), err)
	}
	for i, bookmark := range read.Outlines {
		if bookmark.Page != i+1 || bookmark.Title != fmt.Sprintf("(%d 0 R) Иван", i+1) {
			t.Errorf("bookmark %d is %v", i+1, bookmark)
		}
	}
}
