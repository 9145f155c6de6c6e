package scantest

import (
	"bytes"
	"image"
	"math"
	"slices"

	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// A View is how a scanner or a camera sees a piece of paper.
type View struct {
	// Size is the picture's, and Scale its pixels to a millimetre of the layout.
	Size  image.Point
	Scale float64
	// Turn is in degrees, and Shift in millimetres.
	Turn  float64
	Shift page.Point
	// Tilt is how much further away the paper is for each 100 mm across and down.
	Tilt page.Point
	// Curl and Barrel are how many millimetres bent paper and the lens move the worst place.
	Curl, Barrel float64
	// Behind gives the brightness of what the paper lies on, at a pixel.
	Behind func(x, y int) uint8
}

// Flatbed sees A4 straight, at a resolution.
func Flatbed(dpi float64) View {
	scale := dpi / 25.4
	return View{Size: image.Pt(int(page.A4.W*scale), int(page.A4.H*scale)), Scale: scale}
}

// Of takes the picture.
func (v View) Of(paper *image.Gray) *image.Gray {
	picture := image.NewGray(image.Rectangle{Max: v.Size})
	// A pixel gathers the light of its whole area.
	paper = Blur(paper, 0.4*pixelsPerMM/v.Scale-0.2)
	sin, cos := math.Sincos(v.Turn * math.Pi / 180)
	w, h := float64(paper.Rect.Dx()), float64(paper.Rect.Dy())
	for py := range v.Size.Y {
		for px := range v.Size.X {
			a, b := (float64(px)-float64(v.Size.X)/2)/v.Scale-v.Shift.X, (float64(py)-float64(v.Size.Y)/2)/v.Scale-v.Shift.Y
			depth := (1 + v.Barrel*(a*a+b*b)/(170*170*170)) / (1 - (v.Tilt.X*a+v.Tilt.Y*b)/100)
			x, y := (a*cos+b*sin)*depth, (b*cos-a*sin)*depth
			x, y = x+v.Curl*y*y/(150*150), y+v.Curl*x*x*y/(100*100*150)
			if x, y = x*pixelsPerMM+w/2, y*pixelsPerMM+h/2; x >= 0 && y >= 0 && x < w-1 && y < h-1 {
				picture.Pix[py*picture.Stride+px] = between(paper, x, y)
			} else if picture.Pix[py*picture.Stride+px] = 255; v.Behind != nil {
				picture.Pix[py*picture.Stride+px] = v.Behind(px, py)
			}
		}
	}
	return picture
}

func between(g *image.Gray, x, y float64) uint8 {
	i, fx, fy := int(y)*g.Stride+int(x), int(x*256)&255, int(y*256)&255
	upper, lower := int(g.Pix[i])*(256-fx)+int(g.Pix[i+1])*fx, int(g.Pix[i+g.Stride])*(256-fx)+int(g.Pix[i+g.Stride+1])*fx
	return uint8((upper*(256-fy) + lower*fy) >> 16)
}

// Blur is a Gaussian blur by so many pixels.
func Blur(g *image.Gray, sigma float64) *image.Gray {
	if sigma < 0.35 {
		return g
	}
	reach := int(math.Ceil(2.2 * sigma))
	weights := make([]float64, 2*reach+1)
	for i := range weights {
		weights[i] = math.Exp(-float64((i-reach)*(i-reach)) / (2 * sigma * sigma))
	}
	return convolve(convolve(g, weights, 1), weights, g.Stride)
}

// Shake smears a picture sideways and down by so many pixels.
func Shake(g *image.Gray, pixels int) *image.Gray {
	return convolve(g, slices.Repeat([]float64{1}, pixels), g.Stride+1)
}

// Sharpen gives edges the bright rims that phones add.
func Sharpen(g *image.Gray, sigma float64) {
	soft := Blur(g, sigma)
	for i, value := range g.Pix {
		g.Pix[i] = clip(1.8*float64(value) - 0.8*float64(soft.Pix[i]))
	}
}

func convolve(g *image.Gray, weights []float64, step int) *image.Gray {
	to := &image.Gray{Pix: bytes.Clone(g.Pix), Stride: g.Stride, Rect: g.Rect}
	total, span := xslices.Sum(weights, func(w float64) float64 { return w }), (len(weights)-1)*step
	sums := make([]uint32, 4096)
	for start := 0; start < len(g.Pix)-span; start += len(sums) {
		part := sums[:min(len(sums), len(g.Pix)-span-start)]
		clear(part)
		for i, weight := range weights {
			whole := uint32(weight / total * 65536)
			for j, value := range g.Pix[start+i*step:][:len(part)] {
				part[j] += whole * uint32(value)
			}
		}
		for j, sum := range part {
			to.Pix[start+j+len(weights)/2*step] = uint8((sum + 32768) >> 16)
		}
	}
	return to
}

func clip(value float64) uint8 { return uint8(min(max(value, 0), 255)) }

// Light maps black and white to other greys, dims each place by a factor, and adds noise.
// The places go from 0 to 1 across and down. shade may be nil.
func (d Dice) Light(g *image.Gray, black, white, noise float64, shade func(x, y float64) float64) {
	grain := make([]float64, 10007)
	for i := range grain {
		grain[i] = noise * d.NormFloat64()
	}
	w, h := g.Rect.Dx(), g.Rect.Dy()
	for y := range h {
		row, at, factor := g.Pix[y*g.Stride:][:w], d.IntN(len(grain)), 1.0
		for x, value := range row {
			if shade != nil && x%2 == 0 {
				factor = shade(float64(x)/float64(w), float64(y)/float64(h))
			}
			row[x] = clip((black+(white-black)*float64(value)/255)*factor + grain[(at+x)%len(grain)])
		}
	}
}

// A Diffusion passes shares of a pixel's error on to those to its right and below.
type Diffusion []struct {
	x, y  int
	share float32
}

// The ways in which scanners dither.
var (
	FloydSteinberg = Diffusion{{1, 0, 7. / 16}, {-1, 1, 3. / 16}, {0, 1, 5. / 16}, {1, 1, 1. / 16}}
	Burkes         = Diffusion{{1, 0, .25}, {2, 0, .125}, {-2, 1, .0625}, {-1, 1, .125}, {0, 1, .25}, {1, 1, .125}, {2, 1, .0625}}
)

// Dither leaves only black and white. Without a diffusion, it is a plain threshold.
func Dither(g *image.Gray, threshold float32, diffusion Diffusion) {
	errs := make([]float32, len(g.Pix)+2*g.Stride)
	for i, value := range g.Pix {
		wanted := float32(value) + errs[i]
		if g.Pix[i] = 0; wanted > threshold {
			g.Pix[i] = 255
		}
		for _, to := range diffusion {
			errs[i+to.y*g.Stride+to.x] += to.share * (wanted - float32(g.Pix[i]))
		}
	}
}

// Bayer dithers in a regular pattern.
func Bayer(g *image.Gray) {
	pattern := [4][4]uint8{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	for i, value := range g.Pix {
		if g.Pix[i] = 0; value > 16*pattern[i/g.Stride%4][i%g.Stride%4]+8 {
			g.Pix[i] = 255
		}
	}
}

// LoseCorner paints over a corner of the paper, so many millimetres along each edge.
// A folded corner also covers as much again with the paper's back.
func (d Dice) LoseCorner(paper *image.Gray, length float64, behind uint8, folded bool) {
	n, right, lower := min(int(length*pixelsPerMM), paper.Rect.Dy()), d.Chance(0.5), d.Chance(0.5)
	for i := range n * n {
		x, y, value := i%n, i/n, behind
		if x+y > n {
			if value = 235; !folded {
				continue
			}
		}
		if right {
			x = paper.Rect.Dx() - 1 - x
		}
		if lower {
			y = paper.Rect.Dy() - 1 - y
		}
		paper.Pix[y*paper.Stride+x] = value
	}
}

// Dust sprinkles specks on the paper.
func (d Dice) Dust(paper *image.Gray, specks int) {
	for range specks {
		at := page.Pt(d.Between(0, float64(paper.Rect.Dx())/pixelsPerMM), d.Between(0, float64(paper.Rect.Dy())/pixelsPerMM))
		Stroke{Points: []page.Point{at, at}, Width: d.Between(0.1, 0.4), Darkness: d.Between(0.3, 0.9)}.draw(paper)
	}
}

// ShowThrough adds a faint mirror image, as of print on the back.
func ShowThrough(paper *image.Gray, share float64) {
	back := Blur(paper, 2)
	for i, value := range paper.Pix {
		paper.Pix[i] = uint8(float64(value) * (1 - share*(1-float64(back.Pix[len(back.Pix)-1-i])/255)))
	}
}
