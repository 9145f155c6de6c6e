package page_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"boutdesk/model/message"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

var awkwardNames = []string{
	"Jürgen Groß", "Ju\u0308rgen", "Иван Петров", "Νίκος", "Ace 🤖🔥", "王小明", "a\x00b\x1bc\td", "bad \xff\xfe bytes",
	"(paren) \\ back", "{nb} %s", "Z\u0351\u0327a\u0300l\u0489go", strings.Repeat("W", 300), strings.Repeat("long name ", 30),
}

func onePage(draw func(*page.Canvas)) page.Page { return page.Page{Size: page.A4, Draw: draw} }

func TestCleanAndMissing(t *testing.T) {
	for _, c := range []struct{ text, clean, missing string }{
		{"Müller – Иван Νίκος", "Müller – Иван Νίκος", ""},
		{"Mu\u0308ller", "Müller", ""},
		{"a\x00b\tc\r\nd\u200d\u00ad", "ab c\nd", ""},
		{"Ace 🤖🤖\ufe0f", "Ace ??", "🤖"},
		{"Ａ王", "A?", "Ａ王"},
		{"\xff", "?", "\ufffd"},
	} {
		if clean, missing := page.Clean(c.text), string(page.Missing(c.text)); clean != c.clean || missing != c.missing {
			t.Errorf("%q: got %q lacking %q, want %q lacking %q", c.text, clean, missing, c.clean, c.missing)
		}
	}
}

func TestTextShrinksToItsFloorAndThenWraps(t *testing.T) {
	const text = "Maximiliane von Hohenstein"
	style := page.Style{Size: 12, Floor: 8}
	full := style.Width(text)
	for _, c := range []struct {
		share, size float64
		lines       int
	}{{1.2, 12, 1}, {0.75, 9, 1}, {0.5, 8, 2}} {
		marks := page.Trace(onePage(func(p *page.Canvas) { p.Text(page.Box(20, 20, c.share*full, 20), text, style) }))
		if size := marks[0].Size; len(marks) != c.lines || size < c.size-0.01 || size > c.size+0.01 {
			t.Errorf("in %.2f of its width: %d lines at %.2f pt, want %d at %.0f", c.share, len(marks), size, c.lines, c.size)
		}
	}
}

func FuzzTextStaysWholeInsideItsBox(f *testing.F) {
	for i, name := range awkwardNames {
		f.Add(name, uint8(7*i), uint8(i), i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text string, w, h uint8, wrap bool) {
		if len(text) > 400 || strings.Count(text, "\n") > 10 {
			t.Skip()
		}
		box := page.Box(10, 10, 15+float64(w%150), 4+float64(h%50))
		p := onePage(func(c *page.Canvas) { c.Text(box, text, page.Style{Wrap: wrap}) })
		marks := page.Trace(p)
		for _, m := range marks {
			if !box.Contains(m.Box) || !utf8.ValidString(m.Text) {
				t.Errorf("%q at %v is not inside %v", m.Text, m.Box, box)
			}
		}
		squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
		if got, want := squeeze(marks.Text()), squeeze(page.Clean(text)); got != want {
			t.Errorf("drew %q, want %q", got, want)
		}
	})
}

func sampleFlow(rows int) page.Flow {
	table := page.Table{Columns: []page.Column{{Title: "No.", Width: 10, Align: page.Right}, {Title: "Player"}}}
	for i := range rows {
		table.Add(fmt.Sprint(i+1), fmt.Sprintf("<%d> %s", i+1, awkwardNames[i%len(awkwardNames)]))
	}
	return page.Flow{Size: page.Letter, Columns: 2, Blocks: []page.Block{
		page.Heading{Text: "Rules"},
		page.Paragraph{Bullet: "•", Lead: "Dice.", Text: strings.Repeat("Roll from the hand. ", 20)},
		table,
	}}
}

func sampleHead(number, total int) page.Head {
	return page.Head{
		Badge: "07", Title: "Seeded list", Owner: "Player 07 · " + awkwardNames[11], Event: awkwardNames[12],
		Code: fmt.Sprintf("X1230007%02d", number), Number: fmt.Sprintf("%d of %d", number, total),
	}
}

func TestFlowKeepsEveryRowAndRepeatsTheHead(t *testing.T) {
	const rows = 150
	pages := sampleFlow(rows).Pages(sampleHead)
	papertest.CheckLayout(t, pages)
	pdf := papertest.Write(t, pages)
	if pdf.Pages() != len(pages) || len(pages) < 2 {
		t.Fatalf("%d pages written, %d counted", pdf.Pages(), len(pages))
	}
	rest := pdf.AllText()
	for i := range rows {
		var found bool
		if _, rest, found = strings.Cut(rest, fmt.Sprintf("<%d>", i+1)); !found {
			t.Fatalf("row %d is missing or out of order", i+1)
		}
	}
	if heads := strings.Count(pdf.Text(1), "No. Player"); heads != 2 {
		t.Errorf("the table's head is in %d of 2 columns", heads)
	}
	pdf.Want(1, "Dice. Roll from the hand.", "Иван Петров", "(paren) \\ back", "{nb} %s", fmt.Sprintf("1 of %d", len(pages)))
	pdf.CheckMargins(1)
	if codes := pdf.Barcodes(2); !slices.Equal(codes, []string{"X123000702"}) {
		t.Errorf("scanned %v", codes)
	}
}

func TestHeadingStaysWithItsText(t *testing.T) {
	filler := page.Drawing{Height: page.A4.Body().H - 9}
	pages := page.Flow{Size: page.A4, Blocks: []page.Block{
		filler, page.Heading{Text: "Edge"}, page.Paragraph{Text: "One point."},
	}}.Pages(func(int, int) page.Head { return page.Head{} })
	var texts []string
	for _, p := range pages {
		texts = append(texts, page.Trace(p).Text())
	}
	if want := []string{"Boutdesk", "Boutdesk Edge One point."}; !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
}

func written(t *testing.T, pages []page.Page) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := page.Write(t.Context(), &file, pages, page.Options{}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTemplateIsDrawnOnceForEachPaperAndOutputRepeats(t *testing.T) {
	type key struct{}
	drawn := 0
	draw := func(c *page.Canvas) {
		c.Template(key{}, func(c *page.Canvas) {
			drawn++
			c.Text(page.A4.Body(), "Körper", page.Style{})
		})
	}
	pages := []page.Page{{Size: page.A4, Draw: draw, Bookmark: "Müller"}, {Size: page.A4, Draw: draw}, {Size: page.A3.Landscape(), Draw: draw}}
	first := written(t, pages)
	if drawn != 2 {
		t.Errorf("drawn %d times for two paper sizes", drawn)
	}
	if !bytes.Equal(first, written(t, pages)) {
		t.Error("the same pages gave another file")
	}
	if !bytes.Contains(first, []byte("/Title (\xfe\xff\x00M\x00\xfc")) {
		t.Error("the bookmark is missing or not Unicode")
	}
	pdf := papertest.Read(t, first)
	pdf.Want(2, "Körper")
	pdf.Want(3, "Körper")
}

func TestWriteStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var file bytes.Buffer
	last := 0
	err := page.Write(ctx, &file, slices.Repeat([]page.Page{{Size: page.A4}}, 5), page.Options{Progress: func(done, _ int) {
		if last = done; done == 2 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || last != 2 || file.Len() > 0 {
		t.Errorf("got %v after %d pages and %d bytes", err, last, file.Len())
	}
}

func samplePictures(t testing.TB) [][]byte {
	t.Helper()
	area := image.Rect(0, 0, 40, 20)
	seeThrough := image.NewNRGBA(area)
	seeThrough.Set(3, 3, color.Black)
	var files [][]byte
	for _, encode := range []func(io.Writer) error{
		func(w io.Writer) error { return png.Encode(w, seeThrough) },
		func(w io.Writer) error { return png.Encode(w, image.NewGray16(area)) },
		func(w io.Writer) error { return png.Encode(w, image.NewGray(area)) },
		func(w io.Writer) error { return jpeg.Encode(w, seeThrough, nil) },
		func(w io.Writer) error { return gif.Encode(w, seeThrough, nil) },
	} {
		var file bytes.Buffer
		if err := encode(&file); err != nil {
			t.Fatal(err)
		}
		files = append(files, file.Bytes())
	}
	return files
}

func FuzzPictureIsRefusedOrPrints(f *testing.F) {
	for _, file := range samplePictures(f) {
		f.Add(file)
		f.Add(file[:len(file)/2])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		picture, err := page.NewPicture(data)
		if err != nil {
			if !errors.Is(err, message.New("page.picture.unreadable")) && !errors.Is(err, message.New("page.picture.too-large")) {
				t.Errorf("unexplained refusal: %v", err)
			}
			return
		}
		written(t, []page.Page{onePage(func(c *page.Canvas) { c.Head(page.Head{Logo: picture}) })})
	})
}

func TestPicturesKeepTheirShape(t *testing.T) {
	for i, file := range samplePictures(t) {
		picture, err := page.NewPicture(file)
		if err != nil {
			t.Fatalf("picture %d: %v", i, err)
		}
		marks := page.Trace(onePage(func(c *page.Canvas) { c.Picture(page.Box(10, 10, 100, 100), picture) }))
		if want := page.Box(10, 35, 100, 50); marks[0].Box != want {
			t.Errorf("picture %d is at %v, want %v", i, marks[0].Box, want)
		}
	}
}

func TestFaultsFindsOverlapsAndMargins(t *testing.T) {
	marks := page.Trace(onePage(func(c *page.Canvas) {
		c.TextAt(page.Pt(20, 20), "one", page.Style{})
		c.TextAt(page.Pt(21, 21), "two", page.Style{})
		c.Turned(1, page.Pt(50, 12), func() { c.TextAt(page.Pt(50, 12), "upwards", page.Style{}) })
	}))
	if faults := papertest.Faults(marks, page.A4); len(faults) != 2 {
		t.Errorf("want an overlap and a breach of the margin, got %q", faults)
	}
}
