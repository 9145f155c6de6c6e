// Package papertest checks documents in tests: cheaply from their trace, or by
// reading the finished PDF back with poppler, qpdf and zbar.
package papertest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	_ "boutdesk/assets/locale/localetest" // fails tests on a missing translation
	"boutdesk/printing/page"
)

// CheckLayout fails the test if texts overlap or anything leaves the margins. It makes no PDF.
func CheckLayout(t testing.TB, pages []page.Page) {
	t.Helper()
	for i, p := range pages {
		for _, fault := range Faults(page.Trace(p), p.Size) {
			t.Errorf("page %d: %s", i+1, fault)
		}
	}
}

// Faults describes every mark outside the margins, and every text, picture or barcode that overlaps another.
func Faults(marks page.Marks, paper page.Size) []string {
	var faults []string
	var solid page.Marks
	for _, m := range marks {
		if !paper.Printable().Contains(m.Box) {
			faults = append(faults, fmt.Sprintf("%q at %.1f leaves the margins", m.Text, m.Box))
		}
		if m.Kind == page.ShapeMark || m.Kind == page.CircleMark {
			continue
		}
		for i := range solid {
			if other := &solid[i]; m.Box.Overlaps(other.Box) {
				faults = append(faults, fmt.Sprintf("%q at %.1f overlaps %q at %.1f", m.Text, m.Box, other.Text, other.Box))
			}
		}
		solid = append(solid, m)
	}
	return faults
}

// PDF is a finished file. Its pages count from 1.
type PDF struct {
	Path  string
	t     testing.TB
	texts []string
}

// Write makes a PDF of the pages and opens it. If BOUTDESK_PAPER names a
// folder, the file is kept there under the test's name, to be looked at.
func Write(t testing.TB, pages []page.Page) *PDF {
	t.Helper()
	var file bytes.Buffer
	if err := page.Write(t.Context(), &file, pages, page.Options{Title: t.Name()}); err != nil {
		t.Fatal(err)
	}
	return Read(t, file.Bytes())
}

// Read is Open for a PDF in memory.
func Read(t testing.TB, data []byte) *PDF {
	t.Helper()
	folder := cmp.Or(os.Getenv("BOUTDESK_PAPER"), t.TempDir())
	path := filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+".pdf")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(t, path)
}

// Open reads a PDF's text, and fails the test unless qpdf finds the file sound.
func Open(t testing.TB, path string) *PDF {
	t.Helper()
	p := &PDF{Path: path, t: t}
	p.run("qpdf", "--check", path)
	p.texts = strings.Split(string(p.run("pdftotext", "-raw", "-enc", "UTF-8", path, "-")), "\f")
	p.texts = p.texts[:len(p.texts)-1]
	return p
}

// Pages is the number of pages.
func (p *PDF) Pages() int { return len(p.texts) }

// Text is a page's text in the order drawn, with single spaces between words and lines.
func (p *PDF) Text(number int) string {
	p.t.Helper()
	if number < 1 || number > len(p.texts) {
		p.t.Fatalf("no page %d among %d", number, len(p.texts))
	}
	return strings.Join(strings.Fields(p.texts[number-1]), " ")
}

// AllText is the text of every page.
func (p *PDF) AllText() string { return strings.Join(strings.Fields(strings.Join(p.texts, " ")), " ") }

// Want fails the test unless the page has each of the texts. Spaces do not count.
func (p *PDF) Want(number int, texts ...string) {
	p.t.Helper()
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	have := p.Text(number)
	for _, text := range texts {
		if !strings.Contains(squeeze(have), squeeze(text)) {
			p.t.Errorf("page %d lacks %q in: %s", number, text, have)
		}
	}
}

// Barcodes returns what a scanner reads on a page.
func (p *PDF) Barcodes(number int) []string {
	p.t.Helper()
	picture := filepath.Join(p.t.TempDir(), "page")
	p.run("pdftoppm", append(p.renderArgs(number, 200), picture)...)
	return strings.Fields(string(p.run("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Scode128.enable", picture+".pgm")))
}

// CheckMargins fails the test if the rendered page has ink in its margins.
func (p *PDF) CheckMargins(number int) {
	p.t.Helper()
	const dpi = 50
	picture, err := png.Decode(bytes.NewReader(p.run("pdftoppm", p.renderArgs(number, dpi, "-png")...)))
	if err != nil {
		p.t.Fatal(err)
	}
	// A line on the margin has half its width outside, and pixels are coarse.
	margin := (page.Margin - 0.5) * dpi / 25.4
	whole := picture.Bounds()
	inside := whole.Inset(int(margin))
	for i := range whole.Dx() * whole.Dy() {
		at := image.Pt(i%whole.Dx(), i/whole.Dx())
		if !at.In(inside) && color.GrayModel.Convert(picture.At(at.X, at.Y)) != (color.Gray{Y: 255}) {
			p.t.Errorf("page %d has ink in the margin at pixel %v of %v", number, at, whole.Max)
			return
		}
	}
}

// renderArgs make pdftoppm draw one page in grey.
func (p *PDF) renderArgs(number, dpi int, flags ...string) []string {
	return append(flags, "-gray", "-singlefile", "-r", strconv.Itoa(dpi), "-f", strconv.Itoa(number), "-l", strconv.Itoa(number), p.Path)
}

// run skips the test if the tool is not installed, but fails it in CI.
func (p *PDF) run(tool string, args ...string) []byte {
	p.t.Helper()
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
		p.t.Skipf("%s is not installed; make test installs it", tool)
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(p.t.Context(), tool, args...) //nolint:gosec // the tools are named in this file
	command.Stderr = &complaints
	output, err := command.Output()
	const noBarcode = 4
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && tool == "zbarimg" && exit.ExitCode() == noBarcode {
		return nil
	}
	if err != nil {
		p.t.Fatalf("%s: %v\n%s%s", tool, err, output, &complaints)
	}
	return output
}
