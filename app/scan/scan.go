// Package scan reads the boxes of forms from scans and photos. It knows forms and nothing of tournaments.
//
// It finds the QR codes and corner marks of a picture, straightens each form,
// finds every box by its outline, and judges what is in it. Whatever it is not
// sure of carries a doubt.
package scan

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/scanned"
	"boutdesk/printing/form"
)

// Line is the reading of one form.Line. Its doubt is about the marks alone:
// a figure without any mark is Unknown, and no doubt.
type Line struct {
	Bout int
	scanned.Marks
}

// Form is the reading of one sheet or slip.
type Form struct {
	Spec form.Spec
	// Lines leaves out those that have no boxes.
	Lines []Line
	// Picture is a small JPEG file of the Spec's Pictured area, straightened.
	Picture []byte
}

// Why a page, or a form on it, was not read.
var (
	ErrBlank        = message.New("scan.blank")
	ErrNoForm       = message.New("scan.no-form")
	ErrDamagedCode  = message.New("scan.damaged-code")
	ErrOtherVersion = message.New("scan.other-version")
)

// Read finds the forms in a picture, whichever way up they are. It can return
// some forms and an error about another.
func Read(picture image.Image) ([]Form, error) {
	gray := toGray(picture)
	blackAndWhite := isBlackAndWhite(gray)
	forms, err := read(gray, blackAndWhite)
	if len(forms) == 0 && !errors.Is(err, ErrBlank) && blackAndWhite {
		// Programs do not agree on which bit of a fax-compressed TIFF file is black.
		if others, why := read(negative(gray), blackAndWhite); len(others) > 0 || errors.Is(why, ErrBlank) {
			return others, why
		}
	}
	return forms, err
}

func read(picture *image.Gray, blackAndWhite bool) ([]Form, error) {
	if blackAndWhite {
		// Sampling a regular pattern of dots would give stripes.
		picture = smooth(picture)
	}
	p := newPyramid(picture)
	symbols, targets := p.search()
	var forms []Form
	var problem error
	for _, s := range symbols {
		spec, err := form.Parse(s.text)
		switch {
		case s.text == "":
			problem = ErrDamagedCode
		case errors.Is(err, form.ErrOtherVersion):
			problem = ErrOtherVersion
		case err == nil:
			if read, ok := p.readForm(spec, s, targets, blackAndWhite); ok {
				forms = append(forms, read)
			} else {
				problem = ErrDamagedCode
			}
		}
	}
	if len(forms) == 0 && problem == nil {
		if problem = ErrNoForm; p.isBlank() {
			problem = ErrBlank
		}
	}
	slices.SortFunc(forms, func(a, b Form) int { return cmp.Compare(a.Spec.String(), b.Spec.String()) })
	return forms, problem
}

// search goes from a small size of the picture to larger ones, until nothing more is to be expected.
func (p pyramid) search() (symbols []symbol, targets []target) {
	const smallest, ample, largest = 900, 1700, 4800
	for _, window := range []int{4, 3, 2} {
		for level, picture := range slices.Backward(p) {
			size := max(picture.Rect.Dx(), picture.Rect.Dy())
			if size < smallest && level > 0 || size > largest {
				continue
			}
			targets = p.findTargets(targets, level, window)
			symbols = p.findSymbols(symbols, targets)
			if whole, slips := complete(symbols, targets); whole && (!slips || size >= ample || level == 0) {
				return symbols, outside(symbols, targets)
			}
		}
	}
	return symbols, outside(symbols, targets)
}

// complete reports whether there are QR codes, each decoded and with all its
// corner marks, and whether there are slips, of which a page may have more.
func complete(symbols []symbol, targets []target) (whole, slips bool) {
	marks := outside(symbols, targets)
	for _, s := range symbols {
		spec, err := form.Parse(s.text)
		if err != nil {
			return false, false
		}
		if guesses := placements(s, spec.Layout(), marks); len(guesses) == 0 || guesses[0].cost > 0.49 {
			return false, false
		}
		slips = slips || spec.Kind == form.Slip
	}
	return len(symbols) > 0, slips
}

func outside(symbols []symbol, targets []target) []target {
	return slices.DeleteFunc(slices.Clone(targets), func(t target) bool {
		return slices.ContainsFunc(symbols, func(s symbol) bool { return s.covers(t.centre) })
	})
}

func (p pyramid) readForm(spec form.Spec, s symbol, targets []target, blackAndWhite bool) (Form, bool) {
	layout := spec.Layout()
	v := p.bestView(layout, placements(s, layout, targets))
	if v == nil {
		return Form{}, false
	}
	all := slices.Concat(v.boxes...)
	for _, b := range all {
		b.measureInk()
	}
	read, t := Form{Spec: spec, Picture: p.smallPicture(&v.transform, spec.Pictured())}, thresholdsOf(all, blackAndWhite)
	for i, line := range layout.Lines {
		if len(v.boxes[i]) > 0 {
			read.Lines = append(read.Lines, t.readLine(line, v.boxes[i]))
		}
	}
	return read, true
}

// isBlank is true of the back of a sheet. The edges are left out, where scanners leave shadows.
func (p pyramid) isBlank() bool {
	picture := p[p.level(float64(max(p[0].Rect.Dx(), p[0].Rect.Dy()))/450)]
	paper, inner, inked := closing(picture, 4), picture.Rect.Inset(picture.Rect.Dx()/12), 0
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for x := inner.Min.X; x < inner.Max.X; x++ {
			if i := picture.PixOffset(x, y); int(picture.Pix[i])*4 < int(paper.Pix[i])*3 || paper.Pix[i] < 64 {
				inked++
			}
		}
	}
	return inked*300 < inner.Dx()*inner.Dy()
}
