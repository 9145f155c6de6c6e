package scantest

import (
	"fmt"
	"image"
	"math"
	"testing"

	"boutdesk/printing/page"
)

// A Set is a family of pens, scanners and cameras.
type Set struct {
	Render Renderer
	Hand   func(d Dice) Hand
	// Scan and Photo return a JPEG or PNG file, and a few words on how it was made. They may change the paper.
	Scan, Photo func(tb testing.TB, d Dice, paper *image.Gray) (file []byte, how string)
}

// Tuning is the set that the reader's thresholds were chosen on.
func Tuning() Set { return Set{PDFium, tuningHand, tuningScan, tuningPhoto} }

func tuningHand(d Dice) Hand {
	h := Pick(d,
		Hand{Name: "black", Width: d.Between(0.3, 0.5), Darkness: d.Between(0.75, 0.95)},
		Hand{Name: "blue", Width: d.Between(0.3, 0.5), Darkness: d.Between(0.5, 0.7), Patchy: 0.2},
		Hand{Name: "thin", Width: d.Between(0.15, 0.25), Darkness: d.Between(0.6, 0.9)},
		Hand{Name: "faint", Width: d.Between(0.25, 0.45), Darkness: d.Between(0.28, 0.42)},
		Hand{Name: "felt", Width: d.Between(0.7, 0.95), Darkness: 0.9},
	)
	h.Dice, h.Size, h.Shaky, h.Overshoot = d, d.Between(0.6, 1.2), d.Between(0.05, 0.2), Pick(d, 0, 0, 0.1, 0.3)
	h.Mark, h.Filling = Pick[Figure](d, Cross, Cross, Tick), Zigzag
	return h
}

// onFeeder prints at 90 to 100%, on A4 or Letter, and feeds the paper askew and any way up.
func onFeeder(d Dice, paper *image.Gray, dpi, skew float64) View {
	v := Flatbed(dpi)
	if paper.Rect.Dx() > 2120 || d.Chance(0.15) {
		v.Size = image.Pt(int(page.Letter.W*v.Scale), int(page.Letter.H*v.Scale))
	}
	shrink := d.Between(0.9, 1)
	if fits := (float64(v.Size.Y)/v.Scale + 8) / (float64(paper.Rect.Dy()) / pixelsPerMM); shrink > fits {
		shrink = fits
	}
	quarters := d.IntN(4)
	if quarters%2 == 1 {
		v.Size.X, v.Size.Y = v.Size.Y, v.Size.X
	}
	v.Scale, v.Turn, v.Shift = v.Scale*shrink, 90*float64(quarters)+d.Around(skew), page.Pt(d.Around(2), d.Around(2))
	return v
}

func tuningScan(_ testing.TB, d Dice, paper *image.Gray) ([]byte, string) {
	if d.Chance(0.15) {
		d.LoseCorner(paper, d.Between(15, 40), Pick[uint8](d, 255, 40), false)
	}
	if d.Dust(paper, Pick(d, 0, 0, 150)); d.Chance(0.15) {
		ShowThrough(paper, d.Between(0.02, 0.06))
	}
	mode, dpi := Pick(d, "grey", "grey", "grey", "diffused", "diffused", "bayer", "threshold"), Pick(d, 150.0, 200, 200, 300)
	if mode == "diffused" || mode == "bayer" {
		dpi = 150
	}
	picture := Blur(onFeeder(d, paper, dpi, 2.5).Of(paper), d.Between(0, 0.8))
	white, noise := d.Between(235, 262), d.Between(0, 7)
	d.Light(picture, d.Between(0, 35), white, noise, nil)
	how := fmt.Sprintf("%s, %.0f dpi, paper %.0f, noise %.0f", mode, dpi, white, noise)
	switch mode {
	case "diffused":
		Dither(picture, 128, FloydSteinberg)
	case "bayer":
		Bayer(picture)
	case "threshold":
		Dither(picture, float32(d.Between(0.75, 0.85)*white), nil)
	default:
		return JPEG(picture, 40+d.IntN(50)), how
	}
	return PNG(picture), how
}

// inHand holds a camera of so many megapixels over the paper, which fills most of the picture.
func inHand(d Dice, paper *image.Gray, megapixels, tilt, askew float64) View {
	long := math.Sqrt(megapixels * 1e6 * 4 / 3)
	w, h := float64(paper.Rect.Dx())/pixelsPerMM, float64(paper.Rect.Dy())/pixelsPerMM
	v := View{Size: image.Pt(int(long*0.75), int(long)), Scale: d.Between(0.68, 0.86) * min(long/max(w, h), 0.75*long/min(w, h))}
	quarters := d.IntN(4)
	if (quarters%2 == 1) != (w > h) {
		v.Size.X, v.Size.Y = v.Size.Y, v.Size.X
	}
	v.Turn, v.Tilt, v.Shift = 90*float64(quarters)+d.Around(askew), page.Pt(d.Around(tilt), d.Around(tilt)), page.Pt(d.Around(6), d.Around(6))
	return v
}

func tuningPhoto(_ testing.TB, d Dice, paper *image.Gray) ([]byte, string) {
	table := uint8(d.Between(30, 210))
	if d.Chance(0.1) {
		d.LoseCorner(paper, d.Between(15, 35), table, false)
	}
	megapixels := Pick(d, 2.0, 3, 3, 5)
	v := inHand(d, paper, megapixels, 0.09, 10)
	v.Curl, v.Behind = Pick(d, 0, d.Around(2)), func(x, y int) uint8 { return table + uint8((x/40+y/40)%2*25) }
	blur := d.Between(0.05, 0.3)
	picture := Blur(v.Of(paper), blur*v.Scale)
	sin, cos := math.Sincos(d.Around(math.Pi))
	edge, softness, depth, slope := d.Around(0.3), Pick(d, 0.002, 0.02, 0.1), Pick(d, 0, d.Between(0.2, 0.55)), d.Around(0.35)
	noise := d.Between(1, 7)
	d.Light(picture, d.Between(10, 50), d.Between(170, 240), noise, func(x, y float64) float64 {
		return (1 - depth*min(max(((x-0.5)*cos+(y-0.5)*sin-edge)/softness, 0), 1)) * (1 + slope*(x-0.5))
	})
	return JPEG(picture, 55+d.IntN(40)), fmt.Sprintf("%.0f MP, blur %.2f mm, shadow %.2f/%.3f, noise %.0f, curl %.1f", megapixels, blur, depth, softness, noise, v.Curl)
}
