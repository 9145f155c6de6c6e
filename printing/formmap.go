package printing

import (
	"math"

	"boutdesk/model/roster"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// MappedBox is one entry of a form map: where a box lies, in millimetres from
// the page's top left, and what a cross in it means.
type MappedBox struct {
	// Page counts from 1.
	Page int `json:"page"`
	// Player is a player number, or on a log of the main round the folder's number.
	Player int `json:"player"`
	Bout   int `json:"bout"`
	// Field is a score's column. A unit's box has "unit", "destroyed" or "crippled", and its row for a Value.
	Field string  `json:"field"`
	Place int     `json:"place"`
	Value int     `json:"value"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	W     float64 `json:"w"`
	H     float64 `json:"h"`
}

// FormMap lists every box that a scan of the plan's pages is read from.
func (p *Plan) FormMap() []MappedBox {
	boxes := []MappedBox{}
	mm := func(length float64) float64 { return math.Round(length*100) / 100 }
	for i, sheet := range p.pages {
		if sheet.Boxes == nil {
			continue
		}
		for _, b := range sheet.Boxes() {
			boxes = append(boxes, MappedBox{i + 1, b.Player, b.Bout, b.Field, b.Place, b.Value, mm(b.X), mm(b.Y), mm(b.W), mm(b.H)})
		}
	}
	return boxes
}

// scoreBoxes maps the boxes of a player's line.
func (j *Job) scoreBoxes(player roster.Number, line form.Line) (boxes []page.CrossBox) {
	for i, field := range line.Fields {
		name := j.Event.Settings.Pack().Columns()[i].Name()
		for _, row := range field.Rows {
			for value, box := range row.Boxes {
				boxes = append(boxes, page.CrossBox{Rect: box, Player: int(player), Bout: line.Bout, Field: name, Place: row.Place, Value: value})
			}
		}
	}
	return boxes
}

// unitBoxes maps the tick boxes of units, which have one box for each field.
func unitBoxes(player, bout int, units []form.Unit, fields ...string) (boxes []page.CrossBox) {
	for n, u := range units {
		for i, box := range u.Boxes {
			boxes = append(boxes, page.CrossBox{Rect: box, Player: player, Bout: bout, Field: fields[i], Place: 1, Value: n + 1})
		}
	}
	return boxes
}
