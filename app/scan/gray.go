package scan

import (
	"image"
	"image/draw"
	"math"
)

// toGray returns the picture's brightness, with its origin at zero and white behind what is transparent.
func toGray(picture image.Image) *image.Gray {
	size := image.Rectangle{Max: picture.Bounds().Size()}
	switch p := picture.(type) {
	case *image.Gray:
		return &image.Gray{Pix: p.Pix, Stride: p.Stride, Rect: size}
	case *image.YCbCr:
		return &image.Gray{Pix: p.Y, Stride: p.YStride, Rect: size}
	}
	gray := image.NewGray(size)
	row := image.NewRGBA(image.Rect(0, 0, size.Dx(), 1))
	for y := range size.Dy() {
		draw.Draw(row, row.Rect, picture, picture.Bounds().Min.Add(image.Pt(0, y)), draw.Src)
		for x := range size.Dx() {
			p := row.Pix[4*x : 4*x+4]
			gray.Pix[y*gray.Stride+x] = uint8((77*int(p[0])+150*int(p[1])+29*int(p[2]))>>8) + 255 - p[3]
		}
	}
	return gray
}

// A pyramid is a picture, and then the same at half the size again and again.
type pyramid []*image.Gray

func newPyramid(picture *image.Gray) pyramid {
	levels := pyramid{picture}
	for min(picture.Rect.Dx(), picture.Rect.Dy()) >= 4 {
		picture = halve(picture)
		levels = append(levels, picture)
	}
	return levels
}

func isBlackAndWhite(picture *image.Gray) bool {
	const sampling = 101
	grey := 0
	for i := 0; i < len(picture.Pix); i += sampling {
		if picture.Pix[i] > 20 && picture.Pix[i] < 235 {
			grey++
		}
	}
	return 100*grey*sampling < len(picture.Pix)
}

func negative(from *image.Gray) *image.Gray {
	to := &image.Gray{Pix: make([]uint8, len(from.Pix)), Stride: from.Stride, Rect: from.Rect}
	for i, value := range from.Pix {
		to.Pix[i] = ^value
	}
	return to
}

func halve(from *image.Gray) *image.Gray {
	to := image.NewGray(image.Rectangle{Max: from.Rect.Size().Div(2)})
	for y := range to.Rect.Dy() {
		upper, lower, row := from.Pix[2*y*from.Stride:], from.Pix[(2*y+1)*from.Stride:], to.Pix[y*to.Stride:][:to.Rect.Dx()]
		for x := range row {
			row[x] = uint8((uint(upper[2*x]) + uint(upper[2*x+1]) + uint(lower[2*x]) + uint(lower[2*x+1]) + 2) / 4)
		}
	}
	return to
}

// level picks the size at which samples that are so many pixels apart miss nothing between them.
func (p pyramid) level(spacing float64) int {
	return min(max(int(math.Floor(math.Log2(spacing/0.9))), 0), len(p)-1)
}

// at returns the brightness at a place of the full picture, read from one level. Outside it is white.
func (p pyramid) at(level int, place point) float32 {
	picture, scale := p[level], 1/float64(int(1)<<level)
	x, y := place.X*scale-0.5, place.Y*scale-0.5
	if !(x >= 0 && y >= 0 && x < float64(picture.Rect.Max.X-1) && y < float64(picture.Rect.Max.Y-1)) {
		return 255
	}
	i := int(y)*picture.Stride + int(x)
	fx, fy := float32(x-float64(int(x))), float32(y-float64(int(y)))
	upper := float32(picture.Pix[i])*(1-fx) + float32(picture.Pix[i+1])*fx
	lower := float32(picture.Pix[i+picture.Stride])*(1-fx) + float32(picture.Pix[i+picture.Stride+1])*fx
	return upper*(1-fy) + lower*fy
}

// smooth blurs by one pixel, which turns dithering back into grey.
func smooth(from *image.Gray) *image.Gray {
	w, h := from.Rect.Dx(), from.Rect.Dy()
	to, sums := image.NewGray(from.Rect), make([]uint16, w+2)
	for y := range h {
		above, here, below := from.Pix[max(y-1, 0)*from.Stride:], from.Pix[y*from.Stride:], from.Pix[min(y+1, h-1)*from.Stride:]
		for x := range w {
			sums[x+1] = uint16(above[x]) + 2*uint16(here[x]) + uint16(below[x])
		}
		sums[0], sums[w+1] = sums[1], sums[w]
		row := to.Pix[y*to.Stride:][:w]
		for x := range row {
			row[x] = uint8((sums[x] + 2*sums[x+1] + sums[x+2] + 8) / 16)
		}
	}
	return to
}

// closing removes what is dark and thinner than the window, and so leaves
// the paper with its shadows. The window reaches so many pixels to each side.
func closing(from *image.Gray, reach int) *image.Gray {
	to := &image.Gray{Pix: append([]uint8(nil), from.Pix...), Stride: from.Stride, Rect: from.Rect}
	for range 2 {
		// Spreading the dark is spreading the light of the negative.
		spreadLight(to.Pix, reach, 1)
		spreadLight(to.Pix, reach, to.Stride)
		for i := range to.Pix {
			to.Pix[i] = ^to.Pix[i]
		}
	}
	return to
}

// spreadLight gives each pixel the brightest value within reach, along a row
// (step 1) or a column. Rows run into each other, so their ends are not to be used.
func spreadLight(pix []uint8, reach, step int) {
	for covered := 1; covered < 2*reach+1; {
		more := min(covered, 2*reach+1-covered)
		for i, ahead := range pix[min(more*step, len(pix)):] {
			pix[i] = max(pix[i], ahead)
		}
		covered += more
	}
	copy(pix[min(reach*step, len(pix)):], pix)
}

// smoothGrain smooths a picture until the grain of its paper is gone: once if it is clean, and more often if it is dithered.
func smoothGrain(picture *image.Gray) *image.Gray {
	const most, sampling = 5, 7
	picture = smooth(picture)
	for range most {
		smoother := smooth(picture)
		var changes []float32
		for i := 0; i < len(picture.Pix); i += sampling {
			changes = append(changes, float32(max(picture.Pix[i], smoother.Pix[i])-min(picture.Pix[i], smoother.Pix[i]))/float32(int(smoother.Pix[i])+16))
		}
		// Most of the picture is paper, so the smallest changes are its grain.
		if quantile(changes, 0.35) < 0.003 {
			break
		}
		picture = smoother
	}
	return picture
}
