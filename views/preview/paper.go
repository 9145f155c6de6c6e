package preview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/views/widgets"
)

// border is the room between the page and the edge of the widget.
const border = widgets.Gap

// paper draws a preview's page with exactly as many pixels as it has on screen.
// It draws one picture at a time, and skips the pages that were turned past meanwhile.
type paper struct {
	widgets.Group

	preview        *Preview
	picture        *canvas.Image
	text           *widgets.Label
	drawing, stale bool
}

func newPaper(preview *Preview) *paper {
	p := &paper{preview: preview, text: widgets.NewParagraph("").Toned(widgets.Muted).Aligned(fyne.TextAlignCenter)}
	p.picture = &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}
	const leastSide = 180
	p.Extend(p, widgets.AtLeast(leastSide, leastSide, container.NewStack(
		widgets.NewBox(theme.ColorNameSeparator, ""),
		widgets.Pad(border, border, p.picture),
		widgets.Pad(2*widgets.WideGap, 0, widgets.Column(widgets.Spacer(), p.text, widgets.Spacer())),
	)))
	return p
}

func (p *paper) Resize(size fyne.Size) {
	if size != p.Size() {
		p.Group.Resize(size)
		p.redraw()
	}
}

func (p *paper) showText(text string) { p.set(nil, text) }

func (p *paper) set(picture image.Image, text string) {
	p.picture.Image = picture
	widgets.SetVisible(picture != nil, p.picture)
	p.text.SetText(text)
	p.Refresh()
}

func (p *paper) redraw() {
	ctx := p.preview.ctx
	if p.preview.source == nil || min(p.Size().Width, p.Size().Height) <= 2*border {
		return
	}
	if p.stale = p.drawing; p.drawing {
		return
	}
	if p.picture.Image == nil {
		p.showText(ctx.T("preview.starting"))
	}
	p.drawing = true
	inside, scale := p.Size().SubtractWidthHeight(2*border, 2*border), ctx.Window.Canvas().Scale()
	render := p.preview.renderer(image.Pt(int(inside.Width*scale), int(inside.Height*scale)))
	var picture *image.RGBA
	var err error
	ctx.Tasks.Go(func() { picture, err = render() }, func() { p.drawn(picture, err) })
}

func (p *paper) drawn(picture *image.RGBA, err error) {
	p.drawing = false
	switch {
	case p.preview.source == nil:
		return
	case err != nil:
		p.showText(p.preview.ctx.ErrorText(err))
	default:
		p.set(picture, "")
	}
	if p.stale {
		p.redraw()
	}
}
