package scanimport

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"

	"boutdesk/app"
	"boutdesk/model/message"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// Picture cuts the item's line out of the kept picture of its sheet.
func (item Item) Picture(d *app.Desk) (image.Image, error) {
	for _, line := range item.spec.Layout().Lines {
		if line.Bout != item.Bout {
			continue
		}
		area := line.Area
		if item.spec.Kind == form.CompactSheet {
			area.CutLeft(line.Fields[0].Area.X - area.X)
		}
		return item.cut(d, area.Inset(-1))
	}
	return nil, errNoPicture
}

// HeadPicture cuts out the head of the item's sheet, which says for whom it was printed.
func (item Item) HeadPicture(d *app.Desk) (image.Image, error) {
	area := item.spec.Pictured()
	return item.cut(d, area.CutTop(item.spec.Layout().QR.Bottom()+1-area.Y))
}

var errNoPicture = message.New("scan.no-picture")

func (item Item) cut(d *app.Desk, area page.Rect) (image.Image, error) {
	const largest = 4000 // an event from elsewhere could hold any picture
	data, _ := d.Attachment(item.Sheet.Picture)
	if config, err := jpeg.DecodeConfig(bytes.NewReader(data)); err != nil || max(config.Width, config.Height) > largest {
		return nil, errNoPicture
	}
	whole, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errNoPicture
	}
	pictured := item.spec.Pictured()
	scale := float64(whole.Bounds().Dx()) / pictured.W
	part := image.NewGray(image.Rect(0, 0, int(area.W*scale), int(area.H*scale)))
	draw.Draw(part, part.Rect, whole, image.Pt(int((area.X-pictured.X)*scale), int((area.Y-pictured.Y)*scale)), draw.Src)
	return part, nil
}
