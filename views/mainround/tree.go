package mainround

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/knockout"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// tree draws the bracket from left to right, with one bout selected.
type tree struct {
	ctx                  ui.Translator
	area                 *widgets.Area
	scroll               *container.Scroll
	canvas               *fyne.Container
	layout               *treeLayout
	bracket              *knockout.Bracket
	frames               map[knockout.BoutID]cardFrame
	selected             knockout.BoutID
	onSelect, onActivate func()
}

// cardFrame is the parts of a card that show that it is selected.
type cardFrame struct{ border, caption *widgets.Box }

func newTree(ctx ui.Translator) *tree {
	t := &tree{ctx: ctx, layout: &treeLayout{}}
	t.layout.laidOut = t.reveal
	t.canvas = container.New(t.layout)
	t.scroll = container.NewScroll(t.canvas)
	t.scroll.SetMinSize(fyne.NewSize(0, 200))
	t.area = widgets.NewArea(t.scroll)
	t.area.OnTap = t.tap
	return t
}

func (t *tree) show(bracket *knockout.Bracket) {
	if bracket == t.bracket {
		t.choose(t.selected)
		return
	}
	t.bracket, t.frames = bracket, map[knockout.BoutID]cardFrame{}
	t.layout.first, t.layout.cards, t.layout.lines = bracket.First, map[knockout.BoutID]fyne.CanvasObject{}, map[knockout.BoutID][3]fyne.CanvasObject{}
	t.layout.champion = t.championCard()
	t.canvas.Objects = []fyne.CanvasObject{t.layout.champion}
	for _, bout := range bracket.Bouts {
		if bout.ID.Round != knockout.Final {
			lines := [3]fyne.CanvasObject{widgets.NewFill(widgets.ColorMuted), widgets.NewFill(widgets.ColorMuted), widgets.NewFill(widgets.ColorMuted)}
			t.layout.lines[bout.ID] = lines
			t.canvas.Objects = append(t.canvas.Objects, lines[:]...)
		}
		t.layout.cards[bout.ID] = t.card(bout)
		t.canvas.Objects = append(t.canvas.Objects, t.layout.cards[bout.ID])
	}
	t.scroll.Refresh()
	t.canvas.Refresh()
	if _, ok := bracket.Bout(t.selected); !ok {
		t.selected = bracket.Bouts[0].ID
		t.selectOpen()
	}
	t.choose(t.selected)
}

func (t *tree) card(bout knockout.Bout) fyne.CanvasObject {
	caption := widgets.Row(widgets.Grow(widgets.NewLine(t.ctx.Translate(bout.ID)).Sized(widgets.SmallText).Toned(widgets.Muted)))
	if bout.Table > 0 {
		caption.Add(widgets.NewLabel(t.ctx.T("mainpaper.table-number", "Table", bout.Table)).Sized(widgets.SmallText).Toned(widgets.Muted))
	}
	verdict := widgets.NewLine(t.ctx.Translate(bout.Verdict.Brief())).Sized(widgets.SmallText - 1).Toned(widgets.Muted)
	var fitted fyne.CanvasObject = verdict
	switch need := bout.Verdict.Need; {
	case bout.Verdict.Decided() && t.layout.roomy():
		fitted = longerIfItFits(verdict, t.ctx.Translate(bout))
	case need == knockout.NeedResult:
		verdict.Tone = widgets.Accent
	case need != "" && need != knockout.NeedPlayers:
		verdict.Tone = widgets.Warn
	}
	frame := cardFrame{widgets.NewBox("", theme.ColorNameInputBorder), widgets.NewBox("", "")}
	t.frames[bout.ID] = frame
	rows := widgets.SpacedColumn(0,
		widgets.AtLeast(0, captionHeight, container.NewStack(frame.caption, widgets.Pad(widgets.Gap, 0, caption))),
		t.corner(bout, bout.Corners[0]), t.corner(bout, bout.Corners[1]),
		widgets.Grow(widgets.Pad(widgets.Gap, 1, fitted)),
	)
	return container.NewStack(widgets.NewBox(widgets.ColorSurface, ""), rows, frame.border)
}

// longerIfItFits shows another text in the label wherever there is room for all of it.
func longerIfItFits(label *widgets.Label, longer string) fyne.CanvasObject {
	short := label.Text
	return container.New(widgets.Layout{Least: label.MinSize, Arrange: func(size fyne.Size) {
		if size != label.Size() {
			label.Resize(size)
			if label.SetText(longer); label.IsCut() {
				label.SetText(short)
			}
		}
	}}, label)
}

func (t *tree) corner(bout knockout.Bout, corner knockout.Corner) fyne.CanvasObject {
	name, seed, score, back := widgets.NewLine(t.ctx.Translate(corner)), widgets.NewLabel("").Toned(widgets.Muted), widgets.NewLabel(""), widgets.NewFill("")
	if corner.ID != 0 {
		seed.Text = strconv.Itoa(corner.Seed)
	}
	if bout.Verdict.HasScore {
		score.Text = strconv.Itoa(bout.Verdict.Kills[corner.Side.Index()])
	}
	row := widgets.SpacedRow(6, widgets.Width(18, seed), widgets.Grow(name))
	if corner.Pending && !t.layout.roomy() {
		row = widgets.Row(widgets.Grow(name.Sized(widgets.SmallText))) // places have longer names than players
	}
	switch {
	case bout.Verdict.Winner == corner.Side:
		name.Bold, score.Bold, back.Tint = true, true, widgets.Good
	case corner.Out():
		name.Tone = widgets.Muted
		row.Add(widgets.NewLabel(t.ctx.T("mainround.bracket.out")).Sized(widgets.SmallText).Toned(widgets.Bad))
	case corner.ID == 0 || bout.Verdict.Decided():
		name.Tone = widgets.Muted
	}
	row.Add(score)
	return widgets.AtLeast(0, cornerHeight, container.NewStack(back, widgets.Pad(widgets.Gap, 0, row)))
}

func (t *tree) championCard() fyne.CanvasObject {
	back, name := widgets.NewBox("", theme.ColorNameSeparator), widgets.NewLine("–").Sized(widgets.TitleText).Strong().Aligned(fyne.TextAlignCenter).Toned(widgets.Muted)
	if champion, ok := t.bracket.Champion(); ok {
		back.Tint, name.Text, name.Tone = widgets.Good, champion.Name, widgets.Normal
	} else if t.bracket.Finished() {
		name.Text = t.ctx.T("mainpaper.no-champion")
	}
	title := widgets.NewLabel(t.ctx.T("mainpaper.champion")).Sized(widgets.SmallText).Toned(widgets.Muted).Aligned(fyne.TextAlignCenter)
	return container.NewStack(back, widgets.Pad(widgets.Gap, widgets.Gap, widgets.SpacedColumn(0, title, name)))
}

func (t *tree) choose(id knockout.BoutID) {
	t.selected = id
	for bout, frame := range t.frames {
		var fill fyne.ThemeColorName
		if bout == id {
			fill = theme.ColorNameSelection
		}
		if frame.caption.Fill != fill {
			frame.caption.Fill = fill
			frame.border.SetFocused(bout == id, theme.ColorNameInputBorder)
			frame.caption.Refresh()
			frame.border.Refresh()
		}
	}
	t.reveal()
	t.onSelect()
}

// reveal scrolls the selected card into view.
func (t *tree) reveal() {
	card, ok := t.layout.cards[t.selected]
	if !ok || t.scroll.Size().IsZero() {
		return
	}
	within := func(offset, start, length, room float32) float32 {
		return max(0, min(max(offset, start+length+treeMargin-room), start-treeMargin))
	}
	at, size, room, offset := card.Position(), card.Size(), t.scroll.Size(), t.scroll.Offset
	if wanted := fyne.NewPos(within(offset.X, at.X, size.Width, room.Width), within(offset.Y, at.Y, size.Height, room.Height)); wanted != offset {
		t.scroll.ScrollToOffset(wanted)
	}
}

// selectOpen goes to the next bout that waits for a result, if there is one.
func (t *tree) selectOpen() {
	bouts := t.bracket.Bouts
	at := slices.IndexFunc(bouts, func(b knockout.Bout) bool { return b.ID == t.selected })
	due := func(b knockout.Bout) bool { return b.Open() && b.ID.Round == t.bracket.Current() }
	if bout, found := xslices.Find(slices.Concat(bouts[at:], bouts[:at]), due); found {
		t.choose(bout.ID)
	}
}

func (t *tree) handleKey(key fyne.KeyName) bool {
	id := t.selected
	neighbours := map[fyne.KeyName]knockout.BoutID{
		fyne.KeyUp: {Round: id.Round, Index: id.Index - 1}, fyne.KeyDown: {Round: id.Round, Index: id.Index + 1},
		fyne.KeyLeft: id.Feeder(knockout.A), fyne.KeyRight: id.Next(),
		fyne.KeyHome: {Round: t.bracket.First}, fyne.KeyEnd: knockout.TheFinal,
	}
	next, handled := neighbours[key]
	if _, ok := t.bracket.Bout(next); ok {
		t.choose(next)
	}
	return handled
}

// tap selects a bout, and opens one that is selected already.
func (t *tree) tap(at fyne.Position) {
	for id, card := range t.layout.cards {
		within := at.Add(t.scroll.Offset).Subtract(card.Position())
		switch {
		case within.X < 0 || within.Y < 0 || within.X > card.Size().Width || within.Y > card.Size().Height:
			continue
		case id == t.selected:
			t.onActivate()
		default:
			t.choose(id)
		}
		return
	}
}

const (
	captionHeight  = 20
	cornerHeight   = 22
	championHeight = 66
	columnGap      = 30
	cardGap        = 6
	treeMargin     = 6
	narrowestCard  = 190
	widestCard     = 380
)

// treeLayout gives each round a column, and each bout the middle of those that feed it.
type treeLayout struct {
	first    knockout.Round
	cards    map[knockout.BoutID]fyne.CanvasObject
	champion fyne.CanvasObject
	// lines lead from a bout to the next: across, up or down, and across again.
	lines   map[knockout.BoutID][3]fyne.CanvasObject
	laidOut func()
}

// roomy cards take the verdict's whole sentence.
func (l *treeLayout) roomy() bool { return l.first <= knockout.QuarterFinal }

func (l *treeLayout) cardHeight() float32 {
	if l.roomy() {
		return captionHeight + 2*cornerHeight + 36
	}
	return captionHeight + 2*cornerHeight + 20
}

func (l *treeLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	columns := float32(len(l.first.Onward()))
	bands := float32(max(l.first/2, 3)) // the last column has champion, final and third place
	return fyne.NewSize(columns*(narrowestCard+columnGap)-columnGap+2*treeMargin, bands*(l.cardHeight()+cardGap)+2*treeMargin)
}

func (l *treeLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if len(l.cards) == 0 {
		return
	}
	size = size.Max(l.MinSize(nil)).SubtractWidthHeight(2*treeMargin, 2*treeMargin)
	rounds := l.first.Onward()
	card := fyne.NewSize(floor(min((size.Width+columnGap)/float32(len(rounds))-columnGap, widestCard)), l.cardHeight())
	left := treeMargin + floor((size.Width+columnGap-float32(len(rounds))*(card.Width+columnGap))/2)
	for column, round := range rounds {
		band := size.Height / float32(round/2)
		for index := range int(round) / 2 {
			at := fyne.NewPos(left+float32(column)*(card.Width+columnGap), floor(treeMargin+band*float32(index)+(band-card.Height)/2))
			place(l.cards[knockout.BoutID{Round: round, Index: index}], at, card)
		}
	}
	final := l.cards[knockout.TheFinal].Position()
	place(l.champion, final.SubtractXY(0, championHeight+2*cardGap), fyne.NewSize(card.Width, championHeight))
	if third, ok := l.cards[knockout.ThirdPlace]; ok {
		place(third, final.AddXY(0, card.Height+2*cardGap), card)
	}
	for id, lines := range l.lines {
		from := l.cards[id].Position().AddXY(card.Width, captionHeight+cornerHeight)
		to := l.cards[id.Next()].Position().AddXY(0, captionHeight+cornerHeight)
		place(lines[0], from, fyne.NewSize(columnGap/2, 1))
		place(lines[1], fyne.NewPos(from.X+columnGap/2, min(from.Y, to.Y)), fyne.NewSize(1, max(from.Y-to.Y, to.Y-from.Y)+1))
		place(lines[2], to.SubtractXY(columnGap/2, 0), fyne.NewSize(columnGap/2, 1))
	}
	l.laidOut()
}

func place(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	object.Move(at)
	object.Resize(size)
}

// floor keeps edges on pixels, where they are sharp.
func floor(length float32) float32 { return float32(int(length)) }
