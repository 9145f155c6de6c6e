package scan

import (
	"math"
	"slices"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode/decoder"

	"boutdesk/printing/form"
)

// span is the distance between the centres of a QR code's squares, in modules.
const span = form.Modules - 7

// A symbol is a QR code in the picture, given by the centres of its three squares.
type symbol struct {
	corner, right, down point
	// text is empty if the code could not be decoded.
	text string
}

func (s symbol) centre() point { return times(plus(s.right, s.down), 0.5) }

func (s symbol) covers(place point) bool {
	return distance(place, s.centre()) < 0.6*distance(s.right, s.down)
}

// findSymbols adds the QR codes that three of the targets form, and tries again those that were not decoded.
func (p pyramid) findSymbols(known []symbol, targets []target) []symbol {
	for _, corner := range targets {
		legs := slices.DeleteFunc(slices.Clone(targets), func(t target) bool {
			modules := 2 * distance(t.centre, corner.centre) / (t.module + corner.module)
			return modules < 0.65*span || modules > 1.45*span || max(t.module, corner.module) > 1.6*min(t.module, corner.module)
		})
		for _, right := range legs {
			for _, down := range legs {
				known = p.trySymbol(known, symbol{corner: corner.centre, right: right.centre, down: down.centre})
			}
		}
	}
	return known
}

func (p pyramid) trySymbol(known []symbol, s symbol) []symbol {
	a, b := minus(s.right, s.corner), minus(s.down, s.corner)
	sine := (a.X*b.Y - a.Y*b.X) / (distance(s.right, s.corner) * distance(s.down, s.corner))
	same := slices.IndexFunc(known, func(k symbol) bool { return k.covers(s.centre()) })
	if sine < 0.8 || same >= 0 && known[same].text != "" || !p.sampleModules(s, point{}).hasTiming() {
		return known
	}
	p.decode(&s)
	if same < 0 {
		return append(known, s)
	}
	known[same] = s
	return known
}

// modules holds the brightness of each module, with a ring of the quiet zone around them.
type modules [form.Modules + 2][form.Modules + 2]float32

// sampleModules moves the fourth corner by skew modules, for perspective and bent paper.
func (p pyramid) sampleModules(s symbol, skew point) *modules {
	var m modules
	across, down := times(minus(s.right, s.corner), 1.0/span), times(minus(s.down, s.corner), 1.0/span)
	level := p.level(distance(across, point{}) / 3)
	for y := range m {
		for x := range m[y] {
			u, v := float64(x-4), float64(y-4)
			u, v = u+skew.X*u*v/(span*span), v+skew.Y*u*v/(span*span)
			for _, d := range [4][2]float64{{-0.16, -0.16}, {0.16, -0.16}, {-0.16, 0.16}, {0.16, 0.16}} {
				m[y][x] += p.at(level, plus(s.corner, plus(times(across, u+d[0]), times(down, v+d[1])))) / 4
			}
		}
	}
	return &m
}

// hasTiming looks for the two dotted lines that join a QR code's squares.
func (m *modules) hasTiming() bool {
	const line = 7
	right := 0
	for i := line; i < form.Modules-6; i++ {
		for _, step := range [2]float32{m[line][i+1] - m[line][i], m[i+1][line] - m[i][line]} {
			if step != 0 && step > 0 == (i%2 == 1) {
				right++
			}
		}
	}
	return right >= 20
}

// bits sharpens the modules against blur, and compares each with those around it against shadows.
func (m *modules) bits(sharpen float32) *gozxing.BitMatrix {
	const reach = 3
	bits, _ := gozxing.NewSquareBitMatrix(form.Modules) // fails only for an empty size
	for y := 1; y <= form.Modules; y++ {
		for x := 1; x <= form.Modules; x++ {
			darkest, lightest, sum, count := float32(math.MaxFloat32), float32(0), float32(0), float32(0)
			for _, row := range m[max(y-reach, 1) : min(y+reach, form.Modules)+1] {
				for _, value := range row[max(x-reach, 1) : min(x+reach, form.Modules)+1] {
					darkest, lightest, sum, count = min(darkest, value), max(lightest, value), sum+value, count+1
				}
			}
			neighbours := (m[y-1][x] + m[y+1][x] + m[y][x-1] + m[y][x+1]) / 4
			if m[y][x]+sharpen*(m[y][x]-neighbours) < (darkest+lightest)/4+sum/count/2 {
				bits.Set(x-1, y-1)
			}
		}
	}
	return bits
}

func (p pyramid) decode(s *symbol) {
	const by = 0.45
	for _, skew := range [][2]float64{{0, 0}, {by, by}, {-by, -by}, {by, -by}, {-by, by}, {by, 0}, {-by, 0}, {0, by}, {0, -by}} {
		m := p.sampleModules(*s, point{X: skew[0], Y: skew[1]})
		for _, sharpen := range []float32{0.5, 2, 0} {
			result, err := decoder.NewDecoder().DecodeWithoutHint(m.bits(sharpen))
			if err != nil {
				continue
			}
			if about, ok := result.GetOther().(*decoder.QRCodeDecoderMetaData); ok && about.IsMirrored() {
				s.right, s.down = s.down, s.right
			}
			s.text = result.GetText()
			return
		}
	}
}
