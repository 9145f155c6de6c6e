// Package scantest simulates paper for the tests of the reader: it prints sheets,
// marks them with pens, and scans or photographs them. All of it is seeded.
package scantest

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"

	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/printing/page"
	"boutdesk/printing/raster"
)

// pixelsPerMM is the resolution of the paper that is marked: 254 dpi.
const pixelsPerMM = 10

// Stack is a printed document.
type Stack struct {
	PDF []byte
	// Pages holds the pages that have boxes.
	Pages []*Printed
}

// Printed is one page of a stack.
type Printed struct {
	// Number counts from 1.
	Number int
	Lines  []Line
	// Picture draws the page on first use.
	Picture func() *image.Gray
}

// Line is the boxes of one line, as the form map gives them.
type Line struct {
	Player, Bout int
	Boxes        []printing.MappedBox
}

// Renderer draws a page of a PDF, counted from 1.
type Renderer func(tb testing.TB, pdf []byte, number int) *image.Gray

// PDFium is the renderer that the program has itself.
func PDFium(tb testing.TB, data []byte, number int) *image.Gray {
	pdf, err := raster.Open(tb.Context(), data)
	if err != nil {
		tb.Fatal(err)
	}
	defer pdf.Close()
	drawn, err := pdf.AtDPI(number-1, 25.4*pixelsPerMM)
	if err != nil {
		tb.Fatal(err)
	}
	gray := image.NewGray(drawn.Rect)
	for i := range gray.Pix {
		gray.Pix[i] = drawn.Pix[4*i+1]
	}
	return gray
}

// Poppler has pdftoppm draw the page.
func Poppler(tb testing.TB, pdf []byte, number int) *image.Gray {
	n := strconv.Itoa(number)
	var w, h int
	pgm := run(tb, pdf, "pdftoppm", "-gray", "-r", "254", "-f", n, "-l", n, "-")
	if _, err := fmt.Sscanf(string(pgm[:20]), "P5\n%d %d", &w, &h); err != nil {
		tb.Fatal(err)
	}
	return &image.Gray{Pix: pgm[len(pgm)-w*h:], Stride: w, Rect: image.Rect(0, 0, w, h)}
}

// run skips the test if the tool is not installed, but fails it in CI.
func run(tb testing.TB, input []byte, tool string, args ...string) []byte {
	tb.Helper()
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
		tb.Skipf("%s is not installed; make test installs it", tool)
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(tb.Context(), tool, args...) //nolint:gosec // the tools are named in this package
	command.Stdin, command.Stderr, command.Env = bytes.NewReader(input), &complaints, append(os.Environ(), "MAGICK_THREAD_LIMIT=1")
	output, err := command.Output()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", tool, err, &complaints)
	}
	return output
}

// Print prints one of an event's documents.
func Print(tb testing.TB, e *tournament.Event, document string, s printing.Selection, render Renderer) *Stack {
	tb.Helper()
	plan, err := printing.NewPlan(document, printing.Source{Event: e}, s)
	if err != nil {
		tb.Fatal(err)
	}
	pdf, err := plan.PDF(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return NewStack(tb, pdf, plan.FormMap(), render)
}

// NewStack takes a document and its form map. Nothing else tells the simulation where the boxes are.
func NewStack(tb testing.TB, pdf []byte, boxes []printing.MappedBox, render Renderer) *Stack {
	stack := &Stack{PDF: pdf}
	var p *Printed
	for _, box := range boxes {
		if p == nil || p.Number != box.Page {
			p = &Printed{Number: box.Page, Picture: sync.OnceValue(func() *image.Gray { return render(tb, pdf, box.Page) })}
			stack.Pages = append(stack.Pages, p)
		}
		i := slices.IndexFunc(p.Lines, func(l Line) bool { return l.Player == box.Player && l.Bout == box.Bout })
		if i < 0 {
			i, p.Lines = len(p.Lines), append(p.Lines, Line{Player: box.Player, Bout: box.Bout})
		}
		p.Lines[i].Boxes = append(p.Lines[i].Boxes, box)
	}
	return stack
}

// Find returns a box. The line must have it.
func (l Line) Find(field string, place, value int) printing.MappedBox {
	return l.Boxes[slices.IndexFunc(l.Boxes, func(b printing.MappedBox) bool { return b.Field == field && b.Place == place && b.Value == value })]
}

// Row lists the boxes beside one, itself included.
func (l Line) Row(of printing.MappedBox) []printing.MappedBox {
	return xslices.Filter(l.Boxes, func(b printing.MappedBox) bool { return b.Field == of.Field && b.Place == of.Place })
}

// Figure lists the boxes to cross for a figure, with or without its leading zeros.
func (l Line) Figure(field string, figure int, zeros bool) []printing.MappedBox {
	single := !slices.ContainsFunc(l.Boxes, func(b printing.MappedBox) bool { return b.Field == field && b.Place > 1 })
	return xslices.Filter(l.Boxes, func(b printing.MappedBox) bool {
		if single {
			return b.Field == field && b.Value == figure
		}
		return b.Field == field && b.Value == figure/b.Place%10 && (zeros || b.Place == 1 || figure >= b.Place)
	})
}

// Slip is the part of the page that remains of a result slip when it is cut out, in millimetres from the top.
func (l Line) Slip() (top, bottom float64) {
	const head, foot = 36, 15.5
	last := l.Boxes[len(l.Boxes)-1]
	return l.Boxes[0].Y - head, last.Y + last.H + foot
}

// Strip cuts a band out of a page, from top to bottom millimetres.
func Strip(paper *image.Gray, top, bottom float64) *image.Gray {
	from, to := max(int(top*pixelsPerMM), 0), min(int(bottom*pixelsPerMM), paper.Rect.Dy())
	return &image.Gray{Pix: paper.Pix[from*paper.Stride : to*paper.Stride], Stride: paper.Stride, Rect: image.Rect(0, 0, paper.Rect.Dx(), to-from)}
}

// JPEG packs a picture.
func JPEG(picture image.Image, quality int) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}) // writing to memory does not fail
	return file.Bytes()
}

// PNG packs a picture.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture) // writing to memory does not fail
	return file.Bytes()
}

// PDF puts each JPEG or PNG file on a page of its own, as a document feeder does.
func PDF(tb testing.TB, files ...[]byte) []byte {
	tb.Helper()
	pages := xslices.Map(files, func(file []byte) page.Page {
		picture, err := page.NewPicture(file)
		if err != nil {
			tb.Fatal(err)
		}
		size := page.Size{W: page.A4.H * picture.Aspect(), H: page.A4.H}
		return page.Page{Size: size, Draw: func(c *page.Canvas) { c.Picture(page.Box(0, 0, size.W, size.H), picture) }}
	})
	var pdf bytes.Buffer
	if err := page.Write(tb.Context(), &pdf, pages, page.Options{}); err != nil {
		tb.Fatal(err)
	}
	return pdf.Bytes()
}

// Save writes a file into a folder of the test's, and returns its path.
func Save(tb testing.TB, name string, data []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// Dice is a seeded source of chance.
type Dice struct{ *rand.Rand }

// NewDice gives the same throws for the same seeds.
func NewDice(set, sheet int) Dice { return Dice{rand.New(rand.NewPCG(uint64(set), uint64(sheet)))} }

// Between is any value of a range.
func (d Dice) Between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// Around is any value within reach of zero.
func (d Dice) Around(reach float64) float64 { return d.Between(-reach, reach) }

// Chance is true for a share of the throws.
func (d Dice) Chance(share float64) bool { return d.Float64() < share }

// Pick chooses one item.
func Pick[T any](d Dice, items ...T) T { return items[d.IntN(len(items))] }
