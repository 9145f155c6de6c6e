package raster

import (
	"context"
	"errors"
	"image"
	"image/color"
	"testing"

	"boutdesk/model/message"
)

// twoPages has a page of 2 x 1 inches whose left half is black, and an empty one of 200 x 10 inches.
const twoPages = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 2/Kids[3 0 R 5 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 144 72]/Contents 4 0 R>> endobj
4 0 obj <</Length 14>> stream
0 0 72 72 re f
endstream endobj
5 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 14400 720]>> endobj
trailer <</Root 1 0 R>>
`

func TestPagesBecomePictures(t *testing.T) {
	pdf, err := Open(t.Context(), []byte(twoPages))
	if err != nil {
		t.Fatal(err)
	}
	defer pdf.Close()
	picture, err := pdf.AtDPI(0, 100)
	if err != nil || pdf.Pages() != 2 || picture.Rect.Size() != image.Pt(200, 100) {
		t.Fatalf("%d pages, %v", pdf.Pages(), err)
	}
	if left, right := picture.RGBAAt(50, 50), picture.RGBAAt(150, 50); left != (color.RGBA{A: 255}) || right != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("left %v, right %v", left, right)
	}
	if huge, err := pdf.AtDPI(1, 300); err != nil || huge.Rect.Dx() != maxSide {
		t.Errorf("a huge page is not scaled down: %v", err)
	}
	if _, err := pdf.AtDPI(2, 100); !errors.Is(err, message.New("raster.page")) {
		t.Errorf("past the end: %v", err)
	}
}

func TestWhatIsNoPDFIsRefused(t *testing.T) {
	// More than may be open at once: a refusal must give its place back.
	for i := range openAtOnce + 1 {
		if _, err := Open(t.Context(), []byte("%PDF-1.4 and no more")[:i*2]); !errors.Is(err, message.New("raster.unreadable")) {
			t.Errorf("got %v", err)
		}
	}
}

func TestOpenCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Open(ctx, []byte(twoPages)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
