package bouts

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

// mostBoxes is how many boxes a line can have. One has as many as its pack has columns.
const mostBoxes = 2 * rules.MaxScores

const empty = -1

// entry is what is written in one line's boxes.
type entry struct {
	digits [mostBoxes]int
	mark   tournament.LineMark
	edge   bool
}

// entryOf gives an empty entry for nil.
func entryOf(columns []rules.Column, line *tournament.SheetLine) (en entry) {
	for i, column := range columns {
		if en.digits[i] = empty; line != nil && line.HasScore() {
			en.digits[i] = line.Get(column)
		}
	}
	if line != nil {
		en.mark, en.edge = line.Mark, line.EdgeUsed
	}
	return en
}

func (en entry) complete() bool { return en.mark != "" || !slices.Contains(en.digits[:], empty) }

// row is one player's line for one bout.
type row struct {
	player  roster.ID
	result  tournament.Result
	columns []rules.Column
	// played is false for a bye or a walkover, which the cursor skips.
	played bool
	entry
}

func newRow(e *tournament.Event, player roster.ID, result tournament.Result) row {
	line, columns := result.LineOf(player), e.Settings.Pack().Columns()
	return row{player: player, result: result, columns: columns, played: line != nil || e.IsPlayed(result.Pairing), entry: entryOf(columns, line)}
}

// onSlip keeps only the boxes of what the player made, as the other row has what they conceded.
func (r row) onSlip() row {
	r.columns = slices.DeleteFunc(r.columns, rules.Column.IsConceded)
	r.entry = r.stored()
	return r
}

// hasNumbers reports whether a figure can have several digits. Every figure then ends with Enter or Tab.
func (r row) hasNumbers() bool { return slices.ContainsFunc(r.columns, rules.Column.HasDigits) }

func (r row) stored() entry { return entryOf(r.columns, r.result.LineOf(r.player)) }

func (r row) edited() bool { return r.entry != r.stored() }

func (r row) lastBox() int { return len(r.columns) - 1 }

func (r row) line() tournament.SheetLine {
	line := tournament.SheetLine{Bout: r.result.Bout, Player: r.player, Mark: r.mark, EdgeUsed: r.edge}
	for i, column := range r.columns {
		line.Set(column, max(0, r.digits[i]))
	}
	return line
}

// draft is a few lines as the desk types them, before they are saved together.
type draft struct {
	rows []row
	// at is the cursor's row, or len(rows) once all are filled; box is its box.
	at, box int
	// last is the row that was typed in last. Its Edge box comes after its digits, as on paper.
	last int
	// overflow is set by a digit too many, which suggests that the others are in the wrong boxes.
	overflow bool
	// typing is set while a number of several digits has been begun and not ended.
	typing bool
	// slip is set if the rows are the two halves of a result slip.
	slip bool
}

// start shows other lines, with the cursor in the first box that is to be filled.
func (d *draft) start(rows []row) {
	*d = draft{rows: rows, slip: d.slip}
	d.moveTo(d.nextPlayed(0))
}

// update takes in a change of the event, and keeps what has been typed.
func (d *draft) update(rows []row) {
	if !slices.EqualFunc(d.rows, rows, func(a, b row) bool { return a.player == b.player && a.result.Bout == b.result.Bout }) {
		d.start(rows)
		return
	}
	for i, old := range d.rows {
		if old.edited() && !rows[i].result.IsBye() {
			rows[i].entry = old.entry
		}
	}
	d.rows = rows
}

func (d *draft) discard() {
	for i, r := range d.rows {
		d.rows[i].entry = r.stored()
	}
	d.start(d.rows)
}

func (d *draft) edited() bool { return slices.ContainsFunc(d.rows, row.edited) }

func (d *draft) nextPlayed(from int) int {
	for from < len(d.rows) && !d.rows[from].played {
		from++
	}
	return from
}

func (d *draft) moveTo(at int) { d.at, d.box, d.last, d.typing = at, 0, at, false }

// step moves up or down. It also reaches a walkover, in case that was played after all.
func (d *draft) step(by int) bool {
	for at := d.at + by; at >= 0 && at < len(d.rows); at += by {
		if !d.rows[at].result.IsBye() {
			d.moveTo(at)
			return true
		}
	}
	return false
}

func (d *draft) forward() {
	if d.typing = false; d.at == len(d.rows) {
		return
	}
	if d.last = d.at; d.box < d.rows[d.at].lastBox() {
		d.box++
	} else {
		d.at, d.box = d.nextPlayed(d.at+1), 0
	}
}

func (d *draft) back() bool {
	d.overflow, d.typing = false, false
	if d.box > 0 {
		d.box--
		return true
	}
	for at := d.at - 1; at >= 0; at-- {
		if d.rows[at].played || d.rows[at].edited() {
			d.at, d.box, d.last = at, d.rows[at].lastBox(), at
			return true
		}
	}
	return false
}

// current is the cursor's row; past the last one it notes the overflow.
func (d *draft) current() (*row, bool) {
	if d.at == len(d.rows) {
		d.overflow = true
		return nil, false
	}
	return &d.rows[d.at], true
}

// digit takes even an impossible one, so that those typed after it land in their own boxes.
func (d *draft) digit(n int) {
	r, ok := d.current()
	switch {
	case !ok:
	case !r.hasNumbers():
		r.digits[d.box], r.mark = n, ""
		d.forward()
	case !d.typing:
		r.digits[d.box], r.mark, d.typing, d.last = n, "", true, d.at
	case r.digits[d.box] <= rules.MaxScore:
		r.digits[d.box] = 10*r.digits[d.box] + n
	}
}

// endNumber goes on to the next box, and reports whether that was a number being typed and another box follows.
func (d *draft) endNumber() bool {
	if !d.typing {
		return false
	}
	d.forward()
	return d.at < len(d.rows)
}

func (d *draft) fill(line tournament.SheetLine) {
	if r, ok := d.current(); ok {
		r.digits, r.mark = entryOf(r.columns, &line).digits, line.Mark
		d.box = r.lastBox()
		d.forward()
	}
}

// confirm fills the cursor's line so that it agrees with the opponent's line, if that is in the draft.
func (d *draft) confirm() {
	if d.at == len(d.rows) || d.slip {
		return
	}
	own := d.rows[d.at]
	for _, other := range d.rows {
		if other.result.Pairing == own.result.Pairing && other.player != own.player && other.complete() && other.mark == "" {
			d.fill(other.line().Mirror(own.player))
		}
	}
}

func (d *draft) toggleEdge() {
	if d.last < len(d.rows) {
		d.rows[d.last].edge = !d.rows[d.last].edge
	}
}

func (d *draft) backspace() {
	if d.typing {
		figure := &d.rows[d.at].digits[d.box]
		if d.typing = *figure > 9; d.typing {
			*figure /= 10
		} else {
			*figure = empty
		}
		return
	}
	if !d.back() {
		return
	}
	r := &d.rows[d.at]
	if r.digits[d.box] = empty; r.mark != "" {
		r.mark, d.box = "", 0
	}
}

// complete lists the whole lines that differ from the stored ones.
func (d *draft) complete() (lines []tournament.SheetLine) {
	for i := range d.rows {
		if line, whole := d.lineAt(i); whole && d.changes(i) {
			lines = append(lines, line)
		}
	}
	return lines
}

// lineAt is a row as a line. On a slip, what the player conceded is the other row's figure.
func (d *draft) lineAt(i int) (line tournament.SheetLine, whole bool) {
	own := d.rows[i]
	if !d.slip || len(d.rows) == 1 || own.mark != "" {
		return own.line(), own.complete()
	}
	other := d.rows[1-i]
	line = own.line()
	for _, column := range own.columns {
		line.Set(column.Opposite(), other.line().Get(column))
	}
	return line, own.complete() && other.complete()
}

// changes reports whether saving writes a row's line. A slip's correction reaches both lines. A line
// that came alone, on a tournament sheet, stays as it is, so that the slip is checked against it.
func (d *draft) changes(i int) bool {
	r := d.rows[i]
	return r.edited() || d.slip && d.edited() && r.mark == "" && r.result.LineA != nil && r.result.LineB != nil
}

// check finds the first thing that keeps the draft from being saved, and puts the cursor there.
func (d *draft) check(e *tournament.Event) error {
	for i, r := range d.rows {
		if !r.edited() {
			continue
		}
		line, whole := d.lineAt(i)
		err := e.Settings.Pack().Check(r.line().Tally)
		if d.slip && err != nil {
			err = e.Settings.Pack().Check(line.Tally) // which names the figures of both
		}
		if err == nil && !whole && r.complete() {
			i, r = 1-i, d.rows[1-i]
		}
		if !r.complete() {
			if err = message.New("bouts.incomplete-scores"); e.Settings.IsChampionship() {
				err = message.New("bouts.incomplete")
			}
		}
		if err != nil {
			d.moveTo(i)
			return message.New("bouts.in-line", "Bout", line.Bout, "Player", e.Label(r.player), "Problem", err)
		}
	}
	if d.overflow {
		d.overflow = false
		return message.New("bouts.overflow")
	}
	return nil
}
