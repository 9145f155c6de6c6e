package exchange

import (
	"maps"
	"slices"

	"boutdesk/app"
	"boutdesk/app/forces"
	"boutdesk/app/formats/playerlist"
	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// Outcome is what an import does with one row.
type Outcome string

// The outcomes of a row.
const (
	RowAdds     Outcome = "adds"
	RowUpdates  Outcome = "updates"
	RowKnown    Outcome = "known"
	RowRepeated Outcome = "repeated"
	RowNameless Outcome = "nameless"
	RowLeftOut  Outcome = "left_out"
)

// ImportRow is one row of a list, and what becomes of it.
type ImportRow struct {
	playerlist.Entry
	Outcome Outcome
	// Changes names the details that an update changes.
	Changes []message.Message
	// Hints are worth a look, but stop nothing.
	Hints []message.Message
}

// Message says what becomes of the row.
func (r ImportRow) Message() message.Message {
	if r.Outcome == RowLeftOut && !r.Excluded.IsZero() {
		return message.New("import.row.excluded", "Why", r.Excluded)
	}
	return message.New("import.row."+string(r.Outcome), "Changes", r.Changes, "Line", r.ReplacedBy)
}

// PlayerImport is a list as it was read, and what importing it does.
type PlayerImport struct {
	List playerlist.List
	Rows []ImportRow
	// changed holds the players who were added or updated.
	changed []roster.ID
	// afterDraw is set if those who are added come too late for a number.
	afterDraw bool
	// lists are the forces that the rows hold, by line.
	lists map[int]forces.Arrival
}

// Count is the number of rows with an outcome.
func (p PlayerImport) Count(outcome Outcome) int {
	return xslices.Count(p.Rows, func(row ImportRow) bool { return row.Outcome == outcome })
}

// Message sums the import up.
func (p PlayerImport) Message() message.Message {
	summary := message.New("import.summary", "Added", p.Count(RowAdds), "Updated", p.Count(RowUpdates), "Known", p.Count(RowKnown))
	if leftOut := p.Count(RowLeftOut); leftOut > 0 {
		return message.New("import.summary_left_out", "Summary", summary, "Count", leftOut)
	}
	return summary
}

// Warnings is what a preview says above its rows: the list's own warnings, and which lines to look at.
func (p PlayerImport) Warnings() []message.Message {
	var excluded, doubtful []int
	for _, row := range p.Rows {
		if row.Outcome == RowLeftOut && !row.Excluded.IsZero() {
			excluded = append(excluded, row.Row.Line)
		} else if row.Outcome != RowLeftOut && len(row.Doubts) > 0 {
			doubtful = append(doubtful, row.Row.Line)
		}
	}
	warnings := slices.Clone(p.List.Warnings)
	if len(excluded) > 0 {
		warnings = append(warnings, message.New("import.lines_excluded", "Count", len(excluded), "Lines", table.FirstLines(excluded)))
	}
	if len(doubtful) > 0 {
		warnings = append(warnings, message.New("import.lines_doubtful", "Count", len(doubtful), "Lines", table.FirstLines(doubtful)))
	}
	return warnings
}

// Notes lists all that the desk should know about the import, by line.
func (p PlayerImport) Notes() []message.Message {
	notes := slices.Clone(p.List.Warnings)
	for _, row := range p.Rows {
		switch row.Outcome {
		case RowUpdates, RowRepeated:
			notes = append(notes, table.AtLine(row.Row.Line, row.Message()))
		case RowNameless:
			notes = append(notes, table.AtLine(row.Row.Line, message.New("import.row_of", "Who", row.Row, "Outcome", row)))
		case RowLeftOut:
			notes = append(notes, table.AtLine(row.Row.Line, message.New("import.row_of", "Who", table.Quote(row.Person.Name()), "Outcome", row)))
		}
		for _, hint := range row.Hints {
			notes = append(notes, table.AtLine(row.Row.Line, hint))
		}
	}
	if p.afterDraw && p.Count(RowAdds) > 0 {
		notes = append(notes, message.New("import.after_draw"))
	}
	return notes
}

// PreviewPlayers tells what ImportPlayers would do. Beside an error it returns
// as much of the list as could be read, so that the guesses can be corrected.
func PreviewPlayers(d *app.Desk, source ListSource, o playerlist.Options, toggled []int) (PlayerImport, error) {
	p, err := readPlayers(d, source, o, toggled)
	if err == nil {
		_, err = d.Preview(p.apply)
	}
	if err != nil {
		return p, source.refusal(err)
	}
	return p, nil
}

// ImportPlayers adds the people on a list, and updates those who are there already. It
// removes nobody. A toggled line is left out, or taken if the list excludes it.
func ImportPlayers(d *app.Desk, source ListSource, o playerlist.Options, toggled []int) (PlayerImport, error) {
	p, err := readPlayers(d, source, o, toggled)
	if err == nil {
		err = forces.AttachSheets(d, slices.Collect(maps.Values(p.lists)))
	}
	if err != nil {
		return p, source.refusal(err)
	}
	err = d.Do(func(e *tournament.Event) (app.Action, error) {
		if err := p.apply(e); err != nil {
			return app.Action{}, source.refusal(err)
		}
		what := message.New("import.log.players", "Source", source.Name, "Summary", p)
		return app.Action{Kind: "players-imported", What: what, Players: p.changed, Snapshot: true}, nil
	})
	return p, err
}

func readPlayers(d *app.Desk, source ListSource, o playerlist.Options, toggled []int) (PlayerImport, error) {
	o.Forces = d.Event().Settings.HasForces()
	list, err := playerlist.Read(source.Data, o)
	p := PlayerImport{List: list, Rows: make([]ImportRow, len(list.Entries))}
	for i, entry := range list.Entries {
		p.Rows[i] = ImportRow{Entry: entry, Outcome: RowAdds}
		switch {
		case entry.Person.Name() == "":
			p.Rows[i].Outcome = RowNameless
		case entry.ReplacedBy != 0:
			p.Rows[i].Outcome = RowRepeated
		case slices.Contains(toggled, entry.Row.Line) == entry.Excluded.IsZero():
			p.Rows[i].Outcome = RowLeftOut
		default:
			p.Rows[i].Hints = slices.Clone(entry.Doubts)
		}
	}
	if err == nil {
		err = p.readForces(d, source)
	}
	return p, err
}

// apply changes the event, and notes in each row what became of it.
func (p *PlayerImport) apply(e *tournament.Event) error {
	var rows []*ImportRow
	var people []roster.Person
	for i := range p.Rows {
		if row := &p.Rows[i]; row.Outcome == RowAdds {
			rows, people = append(rows, row), append(people, row.Person)
		}
	}
	if len(people) > tournament.MaxPlayers {
		return message.New("import.too_many", "Found", len(people), "Max", tournament.MaxPlayers)
	}
	p.afterDraw = e.Drawn()
	spellings := spellingsOf(people, p.List.Table)
	ids := roster.Recognise(xslices.Map(e.Players, spellings.asListed), people)
	p.noteWhoStays(e, ids)
	for i, row := range rows {
		var err error
		if ids[i] == 0 {
			ids[i], err = e.AddPlayer(row.Person)
		} else {
			err = row.update(e, ids[i], spellings)
		}
		if list, has := p.lists[row.Row.Line]; has && err == nil {
			err = row.takeForce(e, ids[i], list)
		}
		if err != nil {
			return table.AtLine(row.Row.Line, err)
		}
	}
	hints := PlayerHints(e.Players)
	for i, row := range rows {
		if row.Outcome != RowKnown {
			row.Hints = append(row.Hints, hints[ids[i]]...)
			p.changed = append(p.changed, ids[i])
		}
	}
	if p.List.T3Event != "" {
		e.Details.T3Number = p.List.T3Event
	}
	return nil
}

// noteWhoStays points out the players whom the list now excludes, since an import removes nobody.
func (p *PlayerImport) noteWhoStays(e *tournament.Event, listed []roster.ID) {
	var rows []*ImportRow
	for i := range p.Rows {
		if row := &p.Rows[i]; row.Outcome == RowLeftOut && !row.Excluded.IsZero() {
			rows = append(rows, row)
		}
	}
	others := xslices.Filter(e.Players, func(player roster.Player) bool { return !slices.Contains(listed, player.ID) && !player.HasLeft() })
	for i, id := range roster.Recognise(others, xslices.Map(rows, func(row *ImportRow) roster.Person { return row.Person })) {
		if id != 0 {
			rows[i].Hints = append(rows[i].Hints, message.New("import.hint.stays", "Name", rows[i].Person.Name()))
		}
	}
}

func (r *ImportRow) update(e *tournament.Event, id roster.ID, spellings spellings) error {
	old, _ := e.Player(id)
	updated := spellings.update(old, r.Person)
	r.Outcome = RowKnown
	for _, f := range roster.Fields() {
		if updated.Get(f) != old.Get(f) {
			r.Outcome = RowUpdates
			r.Changes = append(r.Changes, message.New("import.change", "Field", f, "New", updated.Get(f)))
		}
	}
	return e.EditPlayer(id, updated)
}

// PlayerHints finds what the desk should look at in the players' names.
func PlayerHints(players []roster.Player) map[roster.ID][]message.Message {
	hints := map[roster.ID][]message.Message{}
	shared := roster.SharingAName(players)
	for _, p := range players {
		if hint := LetterHint(p.Person); !hint.IsZero() {
			hints[p.ID] = append(hints[p.ID], hint)
		}
		if shared[p.ID] {
			hints[p.ID] = append(hints[p.ID], message.New("import.hint.namesake", "Name", p.Name()))
		}
	}
	return hints
}

// LetterHint points out letters that a spreadsheet destroyed or that cannot be printed, if there are any.
func LetterHint(p roster.Person) message.Message {
	if word, lost := p.LostLetters(); lost {
		return message.New("import.hint.lost_letters", "Word", word)
	}
	if missing := page.Missing(p.Name() + p.Nickname + p.Club + p.City); len(missing) > 0 {
		const mostShown = 8
		return message.New("import.hint.unprintable", "Letters", string(missing[:min(len(missing), mostShown)]))
	}
	return message.Message{}
}
