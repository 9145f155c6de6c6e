package clock

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/hall"
	"boutdesk/views/projector"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// projectorCard shows what the hall sees, and chooses it.
type projectorCard struct {
	ctx    *ui.Context
	object fyne.CanvasObject

	board            *projector.Board
	preview          *fyne.Container
	aspect           float32
	open, fullScreen *widgets.Button
	slide            *widgets.Select
	notice           *widgets.Entry
	takeDown         *widgets.Button
}

func newProjectorCard(ctx *ui.Context) *projectorCard {
	p := &projectorCard{ctx: ctx, board: projector.NewBoard(ctx), notice: widgets.NewEntry(ctx.T("clock.notice.example"))}
	p.preview = container.New(widgets.Layout{Arrange: p.fitPreview}, p.board)
	p.open = widgets.NewButton("", p.openOrClose).WithIcon(theme.ComputerIcon())
	p.fullScreen = widgets.NewButton(ctx.T("clock.projector.full_screen"), projector.ToggleFullScreen).WithIcon(theme.ViewFullScreenIcon())
	p.slide = widgets.NewSelect(nil, func(i int) { ctx.Dialogs.Check(ctx.Desk.SetSlide(hall.Slides(ctx.Event())[i])) })
	p.notice.OnEnter = func() { p.post(p.notice.Text) }
	p.takeDown = widgets.NewButton(ctx.T("clock.notice.take_down"), func() { p.post("") })
	p.object = widgets.Card(ctx.T("clock.projector"), widgets.Column(
		widgets.Grow(widgets.AtLeast(240, 135, p.preview)),
		widgets.Flow(p.open, p.fullScreen),
		widgets.NewHint(ctx.T("clock.projector.hint", "Key", ctx.FullScreenKeyText())),
		widgets.Form(
			widgets.Field{Label: ctx.T("clock.projector.shows"), Control: p.slide},
			widgets.Field{Label: ctx.T("clock.notice.label"), Control: p.notice}),
		widgets.Row(widgets.Spacer(), widgets.NewButton(ctx.T("clock.notice.post"), p.notice.OnEnter), p.takeDown)))
	return p
}

func (p *projectorCard) refresh() {
	shown, slides := p.ctx.Event().Hall, hall.Slides(p.ctx.Event())
	p.slide.SetOptions(ui.TranslateAll(p.ctx, slides))
	p.slide.SetIndex(slices.Index(slides, shown.Slide))
	if !p.notice.Edited() {
		p.notice.SetText(shown.Notice)
	}
	p.takeDown.WaitIf(shown.Notice == "", p.ctx.T("clock.notice.none"))
}

// showTime also notices that the window was closed from its own title bar.
func (p *projectorCard) showTime() {
	if p.aspect != projector.AspectRatio() {
		p.fitPreview(p.preview.Size())
	}
	p.board.Update()
	p.fullScreen.WaitIf(!projector.IsOpen(), p.ctx.T("clock.projector.closed"))
	if projector.IsOpen() {
		p.open.SetText(p.ctx.T("clock.projector.close"))
	} else {
		p.open.SetText(p.ctx.T("clock.projector.open"))
	}
}

func (p *projectorCard) openOrClose() {
	if projector.IsOpen() {
		projector.Close()
	} else {
		projector.Open(p.ctx)
	}
	p.showTime()
}

func (p *projectorCard) post(text string) {
	if p.ctx.Dialogs.Check(p.notice.WrapError(p.ctx.Desk.SetNotice(text))) {
		p.notice.SetText(p.ctx.Event().Hall.Notice)
	}
}

// fitPreview centres the largest picture that has the projector's shape.
func (p *projectorCard) fitPreview(room fyne.Size) {
	p.aspect = projector.AspectRatio()
	width := min(room.Width, room.Height*p.aspect)
	height := width / p.aspect
	widgets.Place(p.board, (room.Width-width)/2, (room.Height-height)/2, width, height)
}
