// Package preview shows the pages of a real PDF, one at a time.
package preview

import (
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/printing/raster"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Source makes a PDF that holds only the page with this index, counted from 0.
// It runs off the UI thread.
type Source func(index int) (pdf []byte, err error)

// Preview is a page with the buttons to turn and to enlarge it. It takes the
// arrows, Page Up and Down, Home and End, and Enter to enlarge.
type Preview struct {
	widgets.Group

	ctx           *ui.Context
	source        Source
	pages, index  int
	paper, large  *paper
	area          *widgets.Area
	back, forward *widgets.Button
	position      *widgets.Label
	bar           *fyne.Container
}

// New returns an empty preview.
func New(ctx *ui.Context) *Preview {
	p := &Preview{ctx: ctx, position: widgets.NewLabel("")}
	p.paper = newPaper(p)
	p.area = widgets.NewLink(p.paper, p.Enlarge)
	p.area.OnKey = func(key fyne.KeyName) bool { return widgets.OnEnter(p.Enlarge)(key) || p.HandleKey(key) }
	p.back = widgets.NewButton("", func() { p.Turn(-1) }).WithIcon(theme.NavigateBackIcon())
	p.forward = widgets.NewButton("", func() { p.Turn(1) }).WithIcon(theme.NavigateNextIcon())
	enlarge := widgets.NewButton(ctx.T("preview.enlarge"), p.Enlarge).WithIcon(theme.ZoomInIcon())
	p.bar = widgets.Flow(widgets.Row(p.back, p.position, p.forward), enlarge)
	p.Extend(p, widgets.Column(widgets.Grow(p.area), p.bar))
	p.ShowText("")
	return p
}

// ShowPages shows the first of a number of pages.
func (p *Preview) ShowPages(pages int, source Source) {
	p.index = 0
	p.Update(pages, source)
}

// Update is ShowPages for a new version of the same document: it stays on the page.
func (p *Preview) Update(pages int, source Source) {
	p.pages, p.source = pages, source
	p.bar.Show()
	p.turnTo(p.index)
	p.Refresh()
}

// ShowText says why there is no page.
func (p *Preview) ShowText(text string) {
	p.pages, p.index, p.source = 0, 0, nil
	p.bar.Hide()
	p.paper.showText(text)
	p.Refresh()
}

// Picture is the page as it is shown, or nil.
func (p *Preview) Picture() image.Image { return p.paper.picture.Image }

// Turn goes forward or back by a number of pages, but not past the ends.
func (p *Preview) Turn(by int) {
	if p.source != nil {
		p.turnTo(p.index + by)
	}
}

// HandleKey does what a key does in the preview, and reports whether that is anything.
func (p *Preview) HandleKey(key fyne.KeyName) bool {
	const leap = 10
	by, known := map[fyne.KeyName]int{
		fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyPageUp: -leap, fyne.KeyPageDown: leap, fyne.KeyHome: -p.pages, fyne.KeyEnd: p.pages,
	}[key]
	if known {
		p.Turn(by)
	}
	return known
}

func (p *Preview) turnTo(index int) {
	p.index = max(0, min(index, p.pages-1))
	p.position.SetText(p.ctx.T("printing.page-of", "Number", p.index+1, "Total", p.pages))
	p.back.WaitIf(p.index == 0, p.ctx.T("preview.at-first"))
	p.forward.WaitIf(p.index == p.pages-1, p.ctx.T("preview.at-last"))
	p.bar.Refresh()
	p.paper.redraw()
	if p.large != nil {
		p.large.redraw()
	}
}

// Enlarge shows the page in a dialog, large enough to read its smallest type.
func (p *Preview) Enlarge() {
	const scrollStep, surround = 120, 60
	if p.source == nil || p.paper.picture.Image == nil {
		return
	}
	window, shape := p.ctx.Window.Canvas().Size(), p.paper.picture.Image.Bounds().Size()
	width := min(1000, window.Width-3*surround)
	p.large = newPaper(p)
	scroll := container.NewVScroll(widgets.AtLeast(width, width*float32(shape.Y)/float32(shape.X), p.large))
	p.ctx.Dialogs.Show(&ui.Dialog{
		Title: p.ctx.T("preview.title"), Body: scroll, Width: width + surround, Height: window.Height - surround,
		Extra:    []fyne.CanvasObject{widgets.NewLabel(p.ctx.T("preview.keys")).Toned(widgets.Muted)},
		OnClosed: func() { p.large = nil },
		OnKey:    func(key fyne.KeyName) bool { return p.HandleKey(key) || widgets.ScrollByKey(scroll, key, scrollStep) },
	})
}

// renderer returns the work of drawing the present page, for another goroutine.
func (p *Preview) renderer(box image.Point) func() (*image.RGBA, error) {
	source, index := p.source, p.index
	return func() (*image.RGBA, error) {
		pdf, err := source(index)
		if err != nil {
			return nil, err
		}
		return raster.FirstPage(context.Background(), pdf, box)
	}
}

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
