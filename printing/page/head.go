package page

import (
	"image"
	"strings"

	"github.com/boombuler/barcode/code128"
)

// Head is what the top and the foot of a page say. Any part may be left out.
type Head struct {
	// Badge is set large on black, for sorting a stack: a player's number or a seed.
	Badge string
	Title string
	// Owner says whose page it is and where it belongs: "Player 07 · bout 2 · sheet 4 of 9".
	Owner string
	// Event is the event's name; a second line may give its date and place.
	Event string
	Logo  *Picture
	// Code is printed as a barcode and in letters.
	Code string
	// Note goes on the left of the foot, and Number ("Page 1 of 3") on the right.
	Note, Number string
}

const (
	headHeight = 13.0
	headGap    = 2.5
	footHeight = 4.0
)

// Body is the area that is left between the head and the foot.
func (s Size) Body() Rect {
	body := s.Printable()
	body.CutTop(headHeight + headGap)
	body.CutBottom(footHeight)
	return body
}

// Headed is a page with the standard head and foot. draw fills the body between them.
func Headed(size Size, h Head, draw func(c *Canvas, body Rect)) Page {
	return Page{Size: size, Code: h.Code, Draw: func(c *Canvas) { draw(c, c.Head(h)) }}
}

// Head draws the standard head and foot, and returns the body between them.
func (c *Canvas) Head(h Head) Rect {
	area := c.size.Printable()
	c.foot(area.CutBottom(footHeight-0.8), h)
	c.HeadIn(area, h)
	return c.size.Body()
}

// HeadIn draws the standard head at the top of an area, such as a slip, and returns what is left below it.
func (c *Canvas) HeadIn(area Rect, h Head) Rect {
	top := area.CutTop(headHeight)
	c.Rule(top, Pen{Width: Thick})
	top.CutBottom(1.2)
	if h.Badge != "" {
		c.badge(&top, h.Badge)
	}
	if h.Code != "" {
		c.Barcode(&top, h.Code)
	}
	if h.Logo != nil {
		c.Picture(top.CutRight(min(28, top.H*h.Logo.Aspect())), h.Logo)
		top.CutRight(Gap)
	}
	if h.Event != "" {
		style := Style{Size: 8.5, Align: Right, Wrap: true}
		c.Text(top.CutRight(h.eventWidth(style, top.W)), h.Event, style)
		top.CutRight(Gap)
	}
	if h.Owner != "" {
		c.Text(top.CutBottom(4.6), h.Owner, ownerStyle)
	}
	c.Text(top, h.Title, titleStyle)
	return area
}

var (
	titleStyle = Style{Size: TitleSize, Floor: 9, Bold: true}
	ownerStyle = Style{Size: 10}
)

// eventWidth gives the event's lines what title and owner leave free, and a third of the room at least.
func (h Head) eventWidth(style Style, room float64) float64 {
	wanted := style.Widest(strings.Split(h.Event, "\n")...) + 0.1
	free := room - max(titleStyle.Width(h.Title), ownerStyle.Width(h.Owner)) - 2*Gap
	return min(wanted, max(free, room/3))
}

func (c *Canvas) badge(top *Rect, text string) {
	style := Style{Size: 23, Bold: true, Ink: White, Align: Centre}
	box := top.CutLeft(min(max(style.Width(text)+4, 14), 30))
	c.Polygon(Pen{Fill: Black}, Chamfered(box, 2)...)
	c.Text(box.Pad(1.5, 0.5), text, style)
	top.CutLeft(Gap)
}

func (c *Canvas) foot(r Rect, h Head) {
	style := Style{Size: 6.5, Ink: Dark, Align: Right}
	mark := Dotted("Boutdesk", h.Number)
	c.Text(r.CutRight(min(style.Width(mark)+Gap, r.W/2)), mark, style)
	style.Align = Left
	c.Text(r, h.Note, style)
}

const (
	// barWidth is four dots at 300 dpi, so that a cheap printer keeps the bars' proportions.
	barWidth  = 4 * 25.4 / 300
	quietZone = 12 * barWidth
)

// Barcode takes room on the right of top for the Code 128 bars, their quiet zone, and the code in letters beneath them.
func (c *Canvas) Barcode(top *Rect, code string) {
	var symbol image.Image = image.Rectangle{}
	if bars, err := code128.Encode(code); err == nil {
		symbol = bars
	}
	r := top.CutRight(max(float64(symbol.Bounds().Dx())*barWidth, 20))
	top.CutRight(quietZone)
	c.Text(r.CutBottom(3.7), code, Style{Size: 9, Bold: true, Align: Centre})
	c.paint(Mark{Kind: BarcodeMark, Box: r, Text: code}, Pen{Fill: Black}, func(operator string) {
		for _, bar := range blackRuns(symbol, 0, r) {
			c.pdf.Rect(bar.X, bar.Y, bar.W, bar.H, operator)
		}
	})
}
