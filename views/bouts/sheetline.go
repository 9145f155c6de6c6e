package bouts

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

const (
	leadWidth = 128
	boxWidth  = 68
	edgeWidth = 40
	boxHeight = 38
)

// columns lays out a sheet's header and its lines alike.
func columns(count int, lead, name, boxes, edge, state fyne.CanvasObject) fyne.CanvasObject {
	width := float32(count)*(boxWidth+widgets.Gap) - widgets.Gap
	return widgets.Row(widgets.Width(leadWidth, lead), widgets.Grow(name), widgets.Width(width, boxes), widgets.Width(edgeWidth, edge), widgets.Grow(widgets.Pad(6, 0, state)))
}

type sheetHeader struct {
	object fyne.CanvasObject
	edge   *widgets.Label
}

func newSheetHeader(c *ui.Context, figures []rules.Column, lead, name string) *sheetHeader {
	title := func(text string) *widgets.Label {
		return widgets.NewLine(text).Strong().Toned(widgets.Muted).Sized(widgets.SmallText)
	}
	centred := func(text string) *widgets.Label { return title(text).Aligned(fyne.TextAlignCenter) }
	h := &sheetHeader{edge: centred(c.T("bouts.edge"))}
	boxes := widgets.Row()
	for _, column := range figures {
		heading := fyne.CanvasObject(centred(c.Translate(column)))
		if !column.Score.Label.IsZero() {
			heading = widgets.AtLeast(0, 34, centred(c.Translate(column.Short())))
		}
		boxes.Add(widgets.Grow(heading))
	}
	h.object = widgets.Pad(0, 3, columns(len(boxes.Objects), title(lead), title(name), boxes, h.edge, title(c.T("bouts.check"))))
	return h
}

func (h *sheetHeader) show(e *tournament.Event) {
	widgets.SetVisible(e.Settings.Edge != rules.NoEdge, h.edge)
}

// sheetLine shows one row of a draft.
type sheetLine struct {
	object                   fyne.CanvasObject
	lead, name, state, other *widgets.Label
	boxes                    []*box
	// wide takes the place of the boxes, for a mark or a bye.
	wide, edge *box
	scores     *fyne.Container
}

func newSheetLine(figures []rules.Column, tapped func(box int)) *sheetLine {
	boxes, size := len(figures), float32(widgets.TitleText)
	if slices.ContainsFunc(figures, func(c rules.Column) bool { return c.Score.Max > 999 }) {
		size = widgets.HeadingText + 2
	}
	l := &sheetLine{
		lead: widgets.NewLine(""), name: widgets.NewLine("").Sized(widgets.HeadingText),
		state: widgets.NewLine("").Strong(), other: widgets.NewLine("").Toned(widgets.Muted).Sized(widgets.SmallText),
		wide: newBox(widgets.BodyText, func() { tapped(0) }), edge: newBox(widgets.HeadingText, func() { tapped(mostBoxes) }),
		boxes: make([]*box, boxes), scores: widgets.Row(),
	}
	for i := range l.boxes {
		l.boxes[i] = newBox(size, func() { tapped(i) })
		l.scores.Add(widgets.Grow(l.boxes[i]))
	}
	line := columns(boxes, l.lead, l.name, container.NewStack(l.scores, l.wide), l.edge, widgets.SpacedColumn(0, l.state, l.other))
	l.object = widgets.SpacedColumn(0, widgets.Separator(), widgets.Pad(0, 4, line))
	return l
}

func (l *sheetLine) show(s *sheet, e *tournament.Event, index int) {
	c, r := s.ctx, s.rows[index]
	lead, name := s.describe(r)
	l.lead.SetText(lead)
	l.name.SetText(name)

	cursor, skipped := s.Focused() && s.at == index, !r.played && r.entry == entryOf(r.columns, nil)
	for i, column := range r.columns {
		look := boxLook{cursor: cursor && s.box == i, unsaved: r.edited()}
		if digit := r.digits[i]; digit != empty {
			look.text, look.wrong = strconv.Itoa(digit), !column.Allows(digit)
		}
		l.boxes[i].show(look)
	}
	wide := boxLook{cursor: cursor, unsaved: r.edited()}
	if r.mark != "" {
		wide.text = c.Translate(r.mark)
	} else if skipped && !cursor {
		wide.text, wide.closed = c.Translate(r.result.State), true
	}
	l.wide.show(wide)
	widgets.SetVisible(wide.text != "", l.wide)
	widgets.SetVisible(wide.text == "", l.scores)

	edge := boxLook{closed: skipped}
	if r.edge {
		edge.text = "×"
	}
	l.edge.show(edge)
	widgets.SetVisible(e.Settings.Edge != rules.NoEdge, l.edge)
	l.showCheck(s, e, r)
}

// showCheck compares the line, as typed, with the opponent's.
func (l *sheetLine) showCheck(s *sheet, e *tournament.Event, r row) {
	c, result := s.ctx, e.ResultWith(r.result, s.complete()...)
	state := c.Translate(result.State)
	if result.State.Settled() {
		state = c.T("bouts.counts-as", "State", result.State, "Count", result.ScoreOf(r.player).Points)
	}
	l.state.Set(state, toneOf(result.State))
	for _, column := range r.columns {
		if !column.Allows(r.line().Get(column)) {
			l.state.Set(c.T("bouts.impossible", "Max", column.Score.Max), widgets.Bad)
		}
	}
	switch other := result.LineOf(result.Opponent(r.player)); {
	case result.Ruling != nil:
		l.other.SetText(result.Ruling.Reason)
	case other != nil && result.State == tournament.Disputed:
		l.other.SetText(c.T("bouts.other-claim", "Claim", other.Claim(e.Settings.Pack())))
	case other != nil && (!s.slip || result.State != tournament.Confirmed):
		l.other.SetText(c.T("bouts.other-line", "Line", other.Describe(e.Settings.Pack())))
	case r.played && s.slip:
		l.other.SetText("")
	case r.played:
		l.other.SetText(c.T("bouts.other-missing"))
	default:
		l.other.SetText(c.T("bouts.counts-by-itself"))
	}
	widgets.SetVisible(l.other.Text != "", l.other)
}

func toneOf(state tournament.ResultState) widgets.Tone {
	switch state {
	case tournament.Disputed, tournament.Unreadable:
		return widgets.Bad
	case tournament.Unconfirmed:
		return widgets.Warn
	case tournament.Confirmed:
		return widgets.Good
	case tournament.Ruled:
		return widgets.Accent
	default:
		return widgets.Muted
	}
}

type boxLook struct {
	text                           string
	cursor, unsaved, wrong, closed bool
}

// box is one of the sheet's boxes.
type box struct {
	widget.BaseWidget
	look     boxLook
	textSize float32
	onTapped func()
}

func newBox(textSize float32, onTapped func()) *box {
	b := &box{textSize: textSize, onTapped: onTapped}
	b.ExtendBaseWidget(b)
	return b
}

func (b *box) show(look boxLook) {
	if look != b.look {
		b.look = look
		b.Refresh()
	}
}

func (b *box) Tapped(*fyne.PointEvent) { b.onTapped() }

func (b *box) CreateRenderer() fyne.WidgetRenderer {
	face, text := widgets.NewBox("", ""), widgets.NewLine("").Sized(b.textSize).Aligned(fyne.TextAlignCenter)
	return widgets.Draw(widgets.AtLeast(0, boxHeight, container.NewStack(face, text)), func() {
		look := b.look
		face.Fill, text.Text, text.Tone, text.Bold = theme.ColorNameInputBackground, look.text, widgets.Normal, !look.closed
		face.SetFocused(look.cursor, theme.ColorNameInputBorder)
		switch {
		case look.closed:
			face.Fill, face.Border, text.Tone = theme.ColorNameBackground, "", widgets.Muted
		case look.wrong:
			face.Border, face.BorderWidth, text.Tone = theme.ColorNameError, 2, widgets.Bad
		case look.unsaved:
			text.Tone = widgets.Accent
		}
		if look.cursor {
			face.Fill = theme.ColorNameFocus
		}
	})
}
