package scan_test

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/scan"
	"boutdesk/app/scan/scantest"
	"boutdesk/model/scanned"
	"boutdesk/printing"
	"boutdesk/printing/page"
)

// slip is a page of slips whose score has a row of tens and a row of ones.
func slip(tb testing.TB) (*scantest.Printed, scantest.Line) {
	p := scantest.Print(tb, apptest.PackEvent(tb, "swiss", 2, nil), "result-slips", printing.Selection{}, scantest.PDFium).Pages[0]
	return p, p.Lines[0]
}

func cutOut(p *scantest.Printed, strokes []scantest.Stroke) *image.Gray {
	top, bottom := p.Lines[0].Slip()
	return scantest.Strip(p.Marked(strokes), top, bottom)
}

// stroke goes through points that are given as shares of a box.
func stroke(b printing.MappedBox, darkness float64, shares ...float64) []scantest.Stroke {
	s := scantest.Stroke{Width: 0.4, Darkness: darkness}
	for share := range slices.Chunk(shares, 2) {
		s.Points = append(s.Points, page.Pt(b.X+share[0]*b.W, b.Y+share[1]*b.H))
	}
	return []scantest.Stroke{s}
}

func TestWhatAMarkMeans(t *testing.T) {
	p, line := slip(t)
	hand, faint, ticking := scantest.Neat(1), scantest.Neat(2), scantest.Neat(3)
	faint.Darkness, ticking.Mark = 0.09, scantest.Tick
	ten, four, five := line.Find("vp", 10, 1), line.Find("vp", 1, 4), line.Find("vp", 1, 5)
	const unknown = scanned.Unknown
	for name, c := range map[string]struct {
		marks [][]scantest.Stroke
		want  int
		doubt scanned.Doubt
	}{
		"no leading zero":      {[][]scantest.Stroke{hand.Cross(four)}, 4, ""},
		"ticks":                {[][]scantest.Stroke{ticking.Cross(ten), ticking.Cross(four)}, 14, ""},
		"a correction":         {[][]scantest.Stroke{hand.Fill(four), hand.Cross(five)}, 5, ""},
		"an overshoot":         {[][]scantest.Stroke{hand.Cross(four), stroke(four, 0.65, 0.5, 0.5, 2, 0.4)}, 4, ""},
		"dust":                 {[][]scantest.Stroke{hand.Cross(four), stroke(ten, 0.9, 0.5, 0.5, 0.5, 0.5)}, 4, ""},
		"two marks":            {[][]scantest.Stroke{hand.Cross(four), ticking.Cross(five)}, unknown, scanned.TwoMarks},
		"only the tens":        {[][]scantest.Stroke{hand.Cross(ten)}, unknown, scanned.Incomplete},
		"only a filling":       {[][]scantest.Stroke{hand.Fill(four)}, 4, scanned.OnlyFilled},
		"a faint leading mark": {[][]scantest.Stroke{faint.Cross(ten), hand.Cross(four)}, 14, scanned.Faint},
		"a slip of the pen":    {[][]scantest.Stroke{hand.Cross(four), stroke(ten, 0.65, 0.1, 0.2, 0.9, 0.7)}, 14, scanned.OddMark},
		"a ring around a box": {[][]scantest.Stroke{
			hand.Cross(four), stroke(ten, 0.65, 0.5, -0.17, 1, 0, 1.17, 0.5, 1, 1, 0.5, 1.17, 0, 1, -0.17, 0.5, 0, 0, 0.5, -0.17),
		}, 4, scanned.OddMark},
	} {
		strokes := slices.Concat(append(c.marks, hand.Write(line, map[string]int{"vp_against": 12}))...)
		forms, err := scan.Read(cutOut(p, strokes))
		if err != nil || len(forms) != 1 {
			t.Fatalf("%s: %d forms, %v", name, len(forms), err)
		}
		if got := forms[0].Lines[0]; !slices.Equal(got.Figures, []int{c.want, 12}) || got.Doubt != c.doubt {
			t.Errorf("%s: got %v, want %d and %q", name, got.Marks, c.want, c.doubt)
		}
	}
}

func TestBoxesThatAreCoveredAreNotTakenForEmpty(t *testing.T) {
	p, line := slip(t)
	paper, ten := p.Marked(scantest.Neat(1).Write(line, map[string]int{"vp": 14, "vp_against": 3})), line.Find("vp", 10, 1)
	draw.Draw(paper, image.Rect(int(10*ten.X)-8, int(10*ten.Y)-8, int(10*(ten.X+ten.W))+8, int(10*(ten.Y+ten.H))+8), image.White, image.Point{}, draw.Src)
	if forms, _ := scan.Read(paper); len(forms) != 1 || forms[0].Lines[0].Doubt != scanned.Hidden {
		t.Errorf("got %d forms, or no doubt", len(forms))
	}
}

func TestASheetIsFoundWithoutItsLowerMarksAndAtASteepAngle(t *testing.T) {
	e, _ := demo.New(demo.Options{Players: 6})
	p := scantest.Print(t, e, "tournament-sheets", printing.Selection{}, scantest.PDFium).Pages[0]
	var strokes []scantest.Stroke
	for _, line := range p.Lines {
		strokes = append(strokes, scantest.Neat(line.Bout).Write(line, map[string]int{"kills": 2, "losses": 0})...)
	}
	askew, steep := scantest.Flatbed(150), scantest.View{Size: image.Pt(2000, 2400), Scale: 5.5, Tilt: page.Pt(0, 0.2)}
	askew.Turn = 2
	for name, picture := range map[string]*image.Gray{"torn": askew.Of(scantest.Strip(p.Marked(strokes), 0, 255)), "steep": steep.Of(p.Marked(strokes))} {
		forms, err := scan.Read(picture)
		if err != nil || slices.ContainsFunc(forms[0].Lines, func(l scan.Line) bool { return l.Doubt != "" || !slices.Equal(l.Figures, []int{2, 0}) }) {
			t.Errorf("%s: not every line was read: %v", name, err)
		}
	}
}

func TestANegativeInBlackAndWhiteIsRead(t *testing.T) {
	p, line := slip(t)
	paper := cutOut(p, scantest.Neat(1).Write(line, map[string]int{"vp": 14, "vp_against": 3}))
	scantest.Dither(paper, 180, nil)
	for i := range paper.Pix {
		paper.Pix[i] = ^paper.Pix[i]
	}
	if forms, err := scan.Read(paper); err != nil || !slices.Equal(forms[0].Lines[0].Figures, []int{14, 3}) {
		t.Errorf("got %v", err)
	}
}

func TestPagesWithoutAFormSayWhy(t *testing.T) {
	p, _ := slip(t)
	back, smudged := scantest.Flatbed(150).Of(image.NewGray(image.Rectangle{})), cutOut(p, nil)
	scantest.NewDice(1, 1).Light(back, 0, 242, 4, nil)
	scantest.Dither(back, 128, scantest.FloydSteinberg)
	draw.Draw(smudged, image.Rect(1260, 100, 1400, 240), image.White, image.Point{}, draw.Src)
	for i, c := range []struct {
		picture image.Image
		want    error
	}{{back, scan.ErrBlank}, {scantest.Strip(p.Picture(), 80, 297), scan.ErrNoForm}, {smudged, scan.ErrDamagedCode}} {
		if forms, err := scan.Read(c.picture); len(forms) > 0 || !errors.Is(err, c.want) {
			t.Errorf("page %d: %d forms and %v, want %v", i, len(forms), err, c.want)
		}
	}
}

// FuzzRead paints patches onto a slip and crops it, since random bytes would never look like a form.
func FuzzRead(f *testing.F) {
	p, line := slip(f)
	view := scantest.View{Size: image.Pt(900, 300), Scale: 4}
	paper := view.Of(cutOut(p, scantest.Neat(1).Write(line, map[string]int{"vp": 14, "vp_against": 3})))
	f.Add(uint16(900), uint16(300), []byte{})
	f.Add(uint16(1), uint16(0), []byte{})
	f.Add(uint16(700), uint16(170), []byte{10, 20, 30, 40, 0, 200, 9, 50, 50, 255})
	f.Fuzz(func(t *testing.T, width, height uint16, patches []byte) {
		picture := image.NewGray(image.Rect(0, 0, int(width%1000), int(height%400)))
		draw.Draw(picture, picture.Rect, paper, image.Point{}, draw.Src)
		for ; len(patches) >= 5; patches = patches[5:] {
			patch := image.Rect(0, 0, int(patches[2]), int(patches[3])).Add(image.Pt(4*int(patches[0]), int(patches[1])))
			draw.Draw(picture, patch, image.NewUniform(color.Gray{Y: patches[4]}), image.Point{}, draw.Src)
		}
		forms, err := scan.Read(picture)
		if len(forms) == 0 && err == nil {
			t.Error("neither a form nor a reason")
		}
	})
}
