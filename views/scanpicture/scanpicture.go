// Package scanpicture shows the players' own marks, from the pictures that an event keeps of scanned sheets.
package scanpicture

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"boutdesk/app/scanimport"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Panel is a picture under its caption.
type Panel struct {
	Caption string
	// Picture is nil if there is none, and Note then says why.
	Picture image.Image
	Note    string
}

// Of shows a scanned line.
func Of(c *ui.Context, caption string, item scanimport.Item) Panel {
	picture, err := item.Picture(c.Desk)
	return Panel{caption, picture, c.ErrorText(err)}
}

// OfLine shows what a player's line of a bout says, and the player's own marks if those were scanned.
func OfLine(c *ui.Context, bout int, player roster.ID) Panel {
	e, claim := c.Event(), message.New("results.no_line")
	if line, found := e.Line(bout, player); found {
		claim = line.Claim(e.Settings.Pack())
	}
	caption := c.T("scans.line-of", "Player", e.Label(player), "Line", claim)
	if item, found := scanimport.Newest(e, bout, player); found {
		return Of(c, caption, item)
	}
	return Panel{Caption: caption, Note: c.T("scans.not-scanned")}
}

// OfResult shows both players' lines.
func OfResult(c *ui.Context, r tournament.Result) []Panel {
	return []Panel{OfLine(c, r.Bout, r.A), OfLine(c, r.Bout, r.B)}
}

// HasPicture reports whether there is anything to see.
func (p Panel) HasPicture() bool { return p.Picture != nil }

// isWide is true of a line that reaches across its page.
func (p Panel) isWide() bool {
	const pixels = 500
	return p.Picture != nil && p.Picture.Bounds().Dx() > pixels
}

// Arrange sets panels side by side, or one above the other if they would get too small for that.
// They take all the room that they are given.
func Arrange(panels ...Panel) fyne.CanvasObject {
	wide := slices.ContainsFunc(panels, Panel.isWide)
	objects := xslices.Map(panels, func(p Panel) fyne.CanvasObject {
		caption := widgets.NewLine(p.Caption).Strong()
		if p.Picture == nil {
			note := widgets.SpacedColumn(4, caption, widgets.NewHint(p.Note))
			if wide {
				return note
			}
			return widgets.Grow(note)
		}
		share := float32(1)
		if wide {
			share = float32(p.Picture.Bounds().Dy()) / 100
		}
		return widgets.Share(share, widgets.SpacedColumn(4, caption, widgets.Grow(fitted(p.Picture))))
	})
	if wide {
		return widgets.Column(objects...)
	}
	return widgets.Beside(objects...)
}

// fitted makes a picture as large as its room allows, in the top left corner.
func fitted(picture image.Image) fyne.CanvasObject {
	shown, size := canvas.NewImageFromImage(picture), picture.Bounds().Size()
	return &fyne.Container{Objects: []fyne.CanvasObject{shown}, Layout: widgets.Layout{
		Arrange: func(room fyne.Size) {
			scale := min(room.Width/float32(size.X), room.Height/float32(size.Y))
			widgets.Place(shown, 0, 0, scale*float32(size.X), scale*float32(size.Y))
		},
		Least: func() fyne.Size { return fyne.NewSquareSize(60) },
	}}
}
