package form

import (
	"math"

	"boutdesk/printing/page"
)

// The measures that the reader relies on, in millimetres.
const (
	// Module is a square of the QR code, and a ring of a corner mark: nine dots at 300 dpi.
	Module = 9 * 25.4 / 300
	// Modules is the side of the QR code.
	Modules = 25
	// Outline is the width of a box's line.
	Outline = 0.35
)

// The measures of the parts of a form.
const (
	// DigitsHeight is the strip above the boxes that says what each stands for.
	DigitsHeight = 3.4
	// ExtraHeight is the height of each of a Spec's ExtraRows, with its gap.
	ExtraHeight = 9.6
	// SlipGap is the space between two slips, in the middle of which they are cut apart.
	SlipGap = 8.0
	// LogHeading is the height of the heading above each column of a log.
	LogHeading = 5.0

	largeBox, smallBox = 6.0, 5.0
	rowPitch           = 6.8
	columnWidth        = 78.0
	markRadius         = 3.5 * Module
	markRoom           = 7.5
	topHeight          = 19.5
	partGap            = 1.2
	sheetNames         = 9.0
	quietZone          = 2.0
	slipNames          = 6.5
	slipFoot           = 10.5
)

// Layout is where the parts of a form lie on its page.
type Layout struct {
	// Frame holds everything that is read.
	Frame page.Rect
	// Marks are the centres of the corner marks.
	Marks [4]page.Point
	QR    page.Rect
	// Left and Right are free for printing beside the QR code, and Foot between the lower marks.
	Left, Right, Foot page.Rect
	// Spare is what the lines leave free.
	Spare page.Rect
	Lines []Line
}

// Line is what is entered as a whole: one bout, or one line-up.
type Line struct {
	Bout int
	// Area is the line with its captions.
	Area page.Rect
	// Fields has each score as made and then as conceded. A bout that is not played has none.
	Fields []Field
	// Units lists the units of a log, or those in the first and then the second column of a slip.
	Units []Unit
	// Names is a grid's top row: the margin, and a column for each player.
	Names [3]page.Rect
	// Extra is room beneath the boxes for what is not read.
	Extra page.Rect
}

// Field is the boxes of one figure.
type Field struct {
	Area page.Rect
	// Rows has the highest place first.
	Rows []Row
}

// Row is boxes of which one is crossed. A box's index is its value.
type Row struct {
	// Place is 1, 10, 100 and so on.
	Place int
	Boxes []page.Rect
}

// Unit is a row of tick boxes that do not depend on each other: one on a
// log, and on a slip one each for destroyed and crippled.
type Unit struct {
	Area  page.Rect
	Boxes []page.Rect
}

// Boxes lists all boxes of the line: those of the fields row by row, and then those of the units.
func (l Line) Boxes() (boxes []page.Rect) {
	for _, field := range l.Fields {
		for _, row := range field.Rows {
			boxes = append(boxes, row.Boxes...)
		}
	}
	for _, unit := range l.Units {
		boxes = append(boxes, unit.Boxes...)
	}
	return boxes
}

// Layout works out where everything lies. A slip lies at the top of its page. The Spec must fit.
func (s Spec) Layout() Layout {
	switch s.Kind {
	case Slip:
		return s.SlipLayout(0)
	case LineUpLog:
		return s.logLayout()
	case CompactSheet, GridSheet:
	}
	return s.sheetLayout()
}

// frame puts the marks and the QR code into an area. The QR code is far from the corners, which get torn.
// The lower marks are at the top of the foot, where Letter paper does not cut them off an A4 page.
func frame(area page.Rect, footHeight float64) Layout {
	const rightWidth = 52
	l := Layout{Frame: area}
	top, foot := area.CutTop(topHeight), area.CutBottom(footHeight)
	for i, strip := range []page.Rect{top, foot} {
		l.Marks[2*i] = page.Pt(strip.X+markRadius, strip.Y+markRadius)
		l.Marks[2*i+1] = page.Pt(strip.Right()-markRadius, strip.Y+markRadius)
	}
	l.Frame.H = foot.Y + 2*markRadius - l.Frame.Y
	l.Left, l.Foot, l.Spare = top.Pad(markRoom, 0), foot.Pad(markRoom, 0), area.Pad(0, page.Gap)
	l.Right = l.Left.CutRight(rightWidth)
	l.QR = l.Left.CutRight((Modules+8)*Module).Centred(Modules*Module, Modules*Module)
	return l
}

// FootWidth is the width of a tournament sheet's Foot.
func FootWidth(paper page.Size) float64 { return paper.Body().W - 2*markRoom }

func (s Spec) sheetFrame() Layout {
	return frame(Papers()[s.Paper].Body(), max(float64(s.Guide), 2*markRadius))
}

// BoutsPerPage is the most bouts that a page of a tournament sheet can hold.
func (s Spec) BoutsPerPage() int {
	least, _ := s.boutHeights()
	return min(int((s.sheetFrame().Spare.H+page.Gap)/(least+page.Gap)), MaxBouts)
}

// boutHeights is the range of the height of a bout's panel.
func (s Spec) boutHeights() (least, most float64) {
	if s.Kind == CompactSheet {
		return 29, 56
	}
	least = page.PanelFrame + sheetNames + s.gridHeight() + float64(s.ExtraRows)*ExtraHeight
	return least, least + 4
}

func (s Spec) sheetLayout() Layout {
	l := s.sheetFrame()
	_, most := s.boutHeights()
	height := min(most, (l.Spare.H+page.Gap)/float64(s.Bouts)-page.Gap)
	for i := range s.Bouts {
		line := Line{Bout: s.FirstBout + i, Area: l.Spare.CutTop(height)}
		l.Spare.CutTop(page.Gap)
		switch inside := page.InsidePanel(line.Area); {
		case s.Seats[i] == Unplayed:
		case s.Kind == CompactSheet:
			s.layOutCompact(&line, inside)
		default:
			line.Extra = inside.CutBottom(float64(s.ExtraRows) * ExtraHeight)
			s.layOutGrid(&line, inside)
		}
		l.Lines = append(l.Lines, line)
	}
	return l
}

// layOutCompact puts the two fields side by side at the right of the panel.
func (s Spec) layOutCompact(line *Line, inside page.Rect) {
	const captions = 6.6
	line.Extra = inside.CutBottom(max(6.8, 0.27*inside.H))
	inside.CutBottom(partGap)
	count, size, pitch := s.Scales[0].Top+1, largeBox, 9.0
	if count > 3 {
		size, pitch = smallBox, 7.2
	}
	width := max(30, float64(count)*pitch+1)
	for _, area := range inside.CutRight(2*width+partGap).Columns(2, partGap) {
		below := area
		below.CutTop(captions)
		row := below.Centred(float64(count-1)*pitch+size, size)
		line.Fields = append(line.Fields, Field{area, []Row{{1, boxesFrom(row.X, row.Y, size, pitch, count)}}})
	}
}

func boxesFrom(x, y, size, pitch float64, count int) []page.Rect {
	boxes := make([]page.Rect, count)
	for i := range boxes {
		boxes[i] = page.Box(x+float64(i)*pitch, y, size, size)
	}
	return boxes
}

// blockHeight is that of so many rows of boxes under their heading.
func blockHeight(rows int) float64 {
	if rows == 0 {
		return 0
	}
	return DigitsHeight + float64(rows)*rowPitch + 0.4
}

func (s Spec) gridHeight() float64 {
	height := blockHeight(max(s.Units[0], s.Units[1]))
	for _, scale := range s.Scales.used() {
		height += blockHeight(scale.Rows)
	}
	return height
}

// layOutGrid gives each player a column. What the boxes leave of the height goes to the names.
func (s Spec) layOutGrid(line *Line, r page.Rect) {
	const margin = 2.2
	across := func(strip page.Rect) [3]page.Rect {
		second := strip.CutRight(columnWidth)
		strip.CutRight(partGap)
		first := strip.CutRight(columnWidth)
		return [3]page.Rect{strip, first, second}
	}
	rowAt := func(area page.Rect, i int) float64 { return area.Y + DigitsHeight + 1 + float64(i)*rowPitch }
	line.Names = across(r.CutTop(r.H - s.gridHeight()))
	for _, scale := range s.Scales.used() {
		columns, pitch := across(r.CutTop(blockHeight(scale.Rows))), (columnWidth-2*margin-smallBox)/float64(max(scale.Top, 9))
		for _, area := range columns[1:] {
			field, count := Field{Area: area}, scale.Top+1
			for i := range scale.Rows {
				boxes := boxesFrom(area.X+margin, rowAt(area, i), smallBox, pitch, count)
				field.Rows, count = append(field.Rows, Row{int(math.Pow10(scale.Rows - 1 - i)), boxes}), 10
			}
			line.Fields = append(line.Fields, field)
		}
	}
	columns := across(r)
	for side, area := range columns[1:] {
		for i := range s.Units[side] {
			boxes := boxesFrom(area.Right()-26.5, rowAt(area, i), smallBox, 15, 2)
			line.Units = append(line.Units, Unit{page.Box(area.X, rowAt(area, i), area.W, smallBox), boxes})
		}
	}
}

// SlipHeight is the height of a slip, without the gap to the next.
func (s Spec) SlipHeight() float64 {
	return topHeight + quietZone + slipNames + s.gridHeight() + slipFoot
}

// SlipLayout is the layout of a slip that lies so far below the top of the page's printable area.
// The line's Extra is the strip for the signatures.
func (s Spec) SlipLayout(down float64) Layout {
	area := Papers()[s.Paper].Printable()
	area = area.CutTop(s.SlipHeight()).Move(0, down)
	l := frame(area, 2*markRadius)
	area.CutTop(topHeight + quietZone)
	line := Line{Bout: s.FirstBout, Extra: area.CutBottom(slipFoot)}
	line.Area = area
	s.layOutGrid(&line, area)
	l.Foot = line.Extra.CutBottom(3.4).Pad(markRoom, 0)
	l.Spare, l.Lines = page.Rect{}, []Line{line}
	return l
}

// logLayout lists the units in up to four columns. Spare is above them, and the line's Extra below.
func (s Spec) logLayout() Layout {
	const above, below, mostRows = 30.0, 11.0, 23
	l := frame(Papers()[s.Paper].Body(), 18)
	list := l.Spare
	l.Spare = list.CutTop(above)
	columns := (s.Units[0] + mostRows - 1) / mostRows
	rows := (s.Units[0] + columns - 1) / columns
	pitch := min(11, (list.H-below-LogHeading)/float64(rows))
	line := Line{Bout: s.FirstBout, Area: list.CutTop(LogHeading + float64(rows)*pitch)}
	line.Extra = list
	size := smallBox
	if pitch >= 9 {
		size = largeBox
	}
	for i := range s.Units[0] {
		column := line.Area.Columns(columns, page.Gap)[i/rows]
		area := page.Box(column.X, column.Y+LogHeading+float64(i%rows)*pitch, column.W, pitch)
		box := page.Box(area.X, area.Y, size+4, pitch).Centred(size, size)
		line.Units = append(line.Units, Unit{area, []page.Rect{box}})
	}
	l.Lines = []Line{line}
	return l
}

// Pictured is the part of the page that is kept as a picture: the head, and all down to the lower marks.
func (s Spec) Pictured() page.Rect {
	area := Papers()[s.Paper].Printable()
	return area.CutTop(s.Layout().Frame.Bottom() - area.Y).Inset(-1)
}
