package mainround

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
)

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
