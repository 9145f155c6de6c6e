package scantest

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"boutdesk/printing/page"
)

// HeldOut is the set that the manual's figures come from. The reader is not tuned on it: its
// pages are drawn by poppler, and its pens, marks, dithering, lenses and light are all its own.
func HeldOut() Set { return Set{Poppler, heldOutHand, heldOutScan, heldOutPhoto} }

func heldOutHand(d Dice) Hand {
	h := Pick(d,
		Hand{Name: "gel", Width: d.Between(0.5, 0.7), Darkness: d.Between(0.7, 1)},
		Hand{Name: "light blue", Width: d.Between(0.35, 0.55), Darkness: d.Between(0.4, 0.55)},
		Hand{Name: "fineliner", Width: d.Between(0.18, 0.3), Darkness: 0.95},
		Hand{Name: "pencil", Width: d.Between(0.4, 0.65), Darkness: d.Between(0.35, 0.5), Patchy: 0.4},
		Hand{Name: "failing biro", Width: d.Between(0.3, 0.4), Darkness: d.Between(0.6, 0.8), Patchy: 0.7},
	)
	h.Dice, h.Size, h.Shaky, h.Overshoot = d, d.Between(0.65, 1.15), d.Between(0.06, 0.18), Pick(d, 0, 0.05, 0.2)
	h.Mark, h.Filling = Pick[Figure](d, LeaningCross, LeaningCross, LoopedCross, SweptTick), Pick[Figure](d, Spiral, Hatching)
	return h
}

func heldOutScan(tb testing.TB, d Dice, paper *image.Gray) ([]byte, string) {
	if d.Chance(0.15) {
		d.LoseCorner(paper, d.Between(12, 24), Pick[uint8](d, 250, 20), true)
	}
	if d.Chance(0.1) {
		return magickScan(tb, d, paper)
	}
	mode, dpi := Pick(d, "grey", "sharpened", "sharpened", "burkes"), Pick(d, 150.0, 200, 240)
	if mode == "burkes" {
		dpi = 150
	}
	v := onFeeder(d, paper, dpi, 3.5)
	v.Curl, v.Behind = d.Around(0.8), func(int, int) uint8 { return 70 }
	picture, bands := v.Of(paper), d.Between(20, 90)
	d.Light(picture, d.Between(10, 45), d.Between(232, 258), d.Between(1, 5), func(x, _ float64) float64 { return 1 - 0.012*math.Sin(bands*x) })
	how := fmt.Sprintf("%s, %.0f dpi", mode, dpi)
	switch mode {
	case "burkes":
		Dither(picture, 128, Burkes)
		return PNG(picture), how
	case "sharpened":
		Sharpen(picture, 1.2)
	}
	return JPEG(picture, 30+d.IntN(55)), how
}

func heldOutPhoto(tb testing.TB, d Dice, paper *image.Gray) ([]byte, string) {
	if d.Chance(0.1) {
		d.LoseCorner(paper, d.Between(12, 24), 110, true)
	}
	if d.Chance(0.1) {
		return magickPhoto(tb, d, paper)
	}
	megapixels, wood := Pick(d, 2.5, 2.5, 2.5, 2.5, 3, 3, 3, 4, 4, 4, 5, 12), make([]uint8, 1024)
	for i := range wood {
		wood[i] = uint8(110 + 35*math.Sin(float64(i)/9) + d.Around(20))
	}
	v := inHand(d, paper, megapixels, 0.11, 14)
	v.Barrel, v.Curl, v.Behind = d.Around(2.5), d.Around(1.2), func(x, y int) uint8 { return wood[(y+x/12)%len(wood)] }
	shake := d.Between(0.1, 0.5)
	picture := Shake(Blur(v.Of(paper), 0.7), 1+int(shake*v.Scale))
	phone, size, depth := page.Pt(d.Float64(), d.Float64()), d.Between(0.1, 0.35), d.Between(0.1, 0.5)
	d.Light(picture, d.Between(15, 55), d.Between(185, 245), d.Between(2, 6), func(x, y float64) float64 {
		outside := max(math.Abs(x-phone.X), 0.6*math.Abs(y-phone.Y)) - size
		return (1 - depth*min(max(-outside/0.025, 0), 1)) * (1 - 0.6*((x-0.5)*(x-0.5)+(y-0.5)*(y-0.5)))
	})
	if d.Chance(0.5) {
		Sharpen(picture, 1.3)
	}
	return JPEG(picture, 60+d.IntN(35)), fmt.Sprintf("%.1f MP, shake %.2f mm, shadow %.2f", megapixels, shake, depth)
}

// Magick has ImageMagick change a picture. The last argument names the output, such as "jpg:-".
func Magick(tb testing.TB, picture *image.Gray, args string) []byte {
	tb.Helper()
	pgm := fmt.Appendf(nil, "P5\n%d %d\n255\n%s", picture.Rect.Dx(), picture.Rect.Dy(), picture.Pix)
	return run(tb, pgm, "convert", strings.Fields("pgm:- "+args)...)
}

func magickScan(tb testing.TB, d Dice, paper *image.Gray) ([]byte, string) {
	dpi, output := 150.0, Pick(d, "-ordered-dither o8x8 png:-", "-dither FloydSteinberg -remap pattern:gray50 png:-", "-threshold 78% -compress Group4 tif:-")
	if d.Chance(0.5) {
		dpi, output = 200, fmt.Sprintf("-seed %d -attenuate 0.3 +noise Gaussian -quality %d jpg:-", d.IntN(1000), 45+d.IntN(40))
	}
	args := fmt.Sprintf("-resize %.1f%% -background white -rotate %.1f +repage +level 6%%,%.0f%% %s", dpi/2.54*d.Between(0.9, 1), 90*float64(d.IntN(4))+d.Around(2), d.Between(96, 100), output)
	return Magick(tb, paper, args), "magick " + args
}

func magickPhoto(tb testing.TB, d Dice, paper *image.Gray) ([]byte, string) {
	const shrink, border = 0.6, 170
	w, h := shrink*float64(paper.Rect.Dx())+2*border, shrink*float64(paper.Rect.Dy())+2*border
	var corners []string
	for _, c := range []page.Point{{X: 0, Y: 0}, {X: w, Y: 0}, {X: w, Y: h}, {X: 0, Y: h}} {
		corners = append(corners, fmt.Sprintf("%.0f,%.0f,%.0f,%.0f", c.X, c.Y, c.X+d.Around(0.06*min(w, h)), c.Y+d.Around(0.06*min(w, h))))
	}
	args := fmt.Sprintf("-resize 60%% -bordercolor gray40 -border %d -filter point -distort Perspective %s -blur 0x%.1f +level 12%%,88%% "+
		"( +clone -sparse-color Barycentric 0,0,white,%.0f,%.0f,gray%d ) -compose Multiply -composite -rotate %d -quality %d jpg:-",
		border, strings.Join(corners, ","), d.Between(0.5, 1.5), w, h, 40+d.IntN(50), 90*d.IntN(4), 60+d.IntN(30))
	return Magick(tb, paper, args), "magick " + args
}
