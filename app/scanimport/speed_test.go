package scanimport_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/scan/scantest"
	"boutdesk/app/scanimport"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
)

// markedPage has every line of a page filled in.
func markedPage(e *tournament.Event, p *scantest.Printed) *image.Gray {
	hand, strokes := scantest.Neat(p.Number), []scantest.Stroke{}
	for _, line := range p.Lines {
		figures := map[string]int{}
		for _, column := range e.Settings.Pack().Columns() {
			figures[column.Name()] = hand.IntN(column.Score.Max + 1)
		}
		strokes = append(strokes, hand.Write(line, figures)...)
	}
	return p.Marked(strokes)
}

// inColour makes decoding as slow as that of a colour scan or a photo.
func inColour(gray *image.Gray) image.Image {
	picture := image.NewYCbCr(gray.Rect, image.YCbCrSubsampleRatio420)
	picture.Y = gray.Pix
	for i := range picture.Cb {
		picture.Cb[i], picture.Cr[i] = uint8(124+i%3), uint8(131-i%5)
	}
	return picture
}

// benchmark imports a file, and takes that back. If BOUTDESK_PAPER names a folder, it keeps the file there.
func benchmark(b *testing.B, e *tournament.Event, name string, file []byte, lines int) {
	d, path := apptest.NewDesk(b, e), scantest.Save(b, name, file)
	if folder := os.Getenv("BOUTDESK_PAPER"); folder != "" {
		_ = os.WriteFile(filepath.Join(folder, name), file, 0o600)
	}
	for b.Loop() {
		if report := importFiles(b, d, path); report.Count(scanimport.Entered) != lines {
			b.Fatalf("entered %d of %d lines", report.Count(scanimport.Entered), lines)
		}
		b.StopTimer()
		must(b, d.Undo())
		b.StartTimer()
	}
}

func BenchmarkPDFOf32PagesAt200DPI(b *testing.B) {
	championship, pack := demoEvent(b, tournament.Preliminary), apptest.PackEvent(b, "twenty-points", 32, func(s *rules.Settings) { s.Pairing = rules.Fixed })
	for _, c := range []struct {
		name  string
		event *tournament.Event
		pack  func(*image.Gray) []byte
	}{
		{"grey", championship, func(g *image.Gray) []byte { return scantest.JPEG(g, 75) }},
		{"colour", championship, func(g *image.Gray) []byte { return scantest.JPEG(inColour(g), 75) }},
		{"lossless", championship, func(g *image.Gray) []byte { return scantest.PNG(g) }},
		{"pack", pack, func(g *image.Gray) []byte { return scantest.JPEG(g, 75) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			var files [][]byte
			lines := 0
			for _, p := range scantest.Print(b, c.event, "tournament-sheets", printing.Selection{}, scantest.PDFium).Pages[:32] {
				view, dice := scantest.Flatbed(200), scantest.NewDice(4, p.Number)
				view.Turn = 180*float64(dice.IntN(2)) + dice.Around(2)
				picture := view.Of(markedPage(c.event, p))
				dice.Light(picture, 20, 245, 3, nil)
				files, lines = append(files, c.pack(picture)), lines+len(p.Lines)
			}
			benchmark(b, c.event, c.name+".pdf", scantest.PDF(b, files...), lines)
		})
	}
}

func BenchmarkPhotoOf12Megapixels(b *testing.B) {
	e := demoEvent(b, tournament.Preliminary)
	p := scantest.Print(b, e, "tournament-sheets", printing.Selection{Players: printing.Numbers{1}}, scantest.PDFium).Pages[0]
	view := scantest.View{Size: image.Pt(4000, 3000), Scale: 11.5, Turn: 95, Behind: func(x, y int) uint8 { return uint8(90 + (x+9*y)%40) }}
	view.Tilt.X = 0.07
	picture := scantest.Blur(view.Of(markedPage(e, p)), 1.5)
	scantest.NewDice(4, 0).Light(picture, 30, 220, 4, func(x, _ float64) float64 { return 1 - 0.3*x })
	benchmark(b, e, "photo.jpg", scantest.JPEG(inColour(picture), 90), len(p.Lines))
}

// BenchmarkActionAfterScans compares the time of one action, and the size of a snapshot, with and without 32 kept pictures.
func BenchmarkActionAfterScans(b *testing.B) {
	for _, sheets := range []int{0, 32} {
		b.Run(fmt.Sprint(sheets, " sheets"), func(b *testing.B) {
			e := demoEvent(b, tournament.Preliminary)
			d, pages := apptest.NewDesk(b, e), scantest.Print(b, e, "tournament-sheets", printing.Selection{}, scantest.PDFium).Pages
			importFiles(b, d, xslices.Map(pages[:sheets], func(p *scantest.Printed) string {
				return scantest.Save(b, "scan.jpg", scantest.JPEG(scantest.Flatbed(200).Of(markedPage(e, p)), 75))
			})...)
			must(b, d.Backups().TakeSnapshot())
			snapshot, _ := os.Stat(d.Backups().Snapshots()[0].Path)
			file, _ := os.Stat(d.Path())
			for kills := 0; b.Loop(); kills++ {
				must(b, d.RecordLines(tournament.SheetLine{Bout: 1, Player: e.Players[0].ID, Tally: rules.NewTally(kills%3, 0)}))
			}
			b.ReportMetric(float64(snapshot.Size())/1000, "kB/snapshot")
			b.ReportMetric(float64(file.Size())/1000, "kB/file")
		})
	}
}
