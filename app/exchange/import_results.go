package exchange

import (
	"slices"
	"strings"

	"boutdesk/app"
	"boutdesk/app/formats/resultlist"
	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// ResultImport is what an import of results did.
type ResultImport struct {
	// Disputes counts the disagreements that are now open.
	Disputes int
	// Warnings names what was passed over in the file, or is doubtful.
	Warnings []message.Message

	entered, known, unfilled int
	corrections              []message.Message
	notes                    []message.Message
	// about holds the players and bouts that the log files the import under.
	about app.Action
}

// Notes lists the warnings, each line that replaced another and each disagreement
// that is now open, and warns if the seeds no longer fit.
func (r ResultImport) Notes() []message.Message { return slices.Concat(r.Warnings, r.notes) }

// Message sums the import up.
func (r ResultImport) Message() message.Message {
	parts := []message.Message{message.New("import.lines", "Count", r.entered)}
	if len(r.corrections) > 0 {
		parts = append(parts, message.New("import.lines_corrected", "Count", len(r.corrections)))
	}
	if r.known > 0 {
		parts = append(parts, message.New("import.lines_known", "Count", r.known))
	}
	if r.unfilled > 0 {
		parts = append(parts, message.New("import.lines_unfilled", "Count", r.unfilled))
	}
	return message.New("plain", "Text", parts)
}

// ImportResults enters a table of tournament sheet lines, all or none.
func ImportResults(d *app.Desk, source ListSource, o table.Options) (done ResultImport, err error) {
	err = d.Do(func(e *tournament.Event) (app.Action, error) {
		if done, err = source.enterResults(e, o); err != nil {
			return app.Action{}, err
		}
		done.noteWhatIsOpen(e)
		a := done.about
		a.Kind, a.Snapshot = "results-imported", true
		a.What = message.New("import.log.results", "Source", source.Name, "Summary", done)
		if len(done.corrections) > 0 {
			a.What = message.New("import.log.corrections", "What", a.What, "Lines", tournament.FirstFew(done.corrections, 8))
		}
		return a, nil
	})
	return done, err
}

// TryResults makes the change that ImportResults would, for Desk.Preview.
func (s ListSource) TryResults(e *tournament.Event) error {
	_, err := s.enterResults(e, table.Options{})
	return err
}

func (s ListSource) enterResults(e *tournament.Event, o table.Options) (ResultImport, error) {
	list, err := resultlist.Read(s.Data, e.Settings.Pack(), o)
	if err != nil {
		return ResultImport{}, s.refusal(err)
	}
	if !e.Drawn() {
		return ResultImport{}, s.refusal(message.New("draw.not_drawn"))
	}
	done := ResultImport{Warnings: list.Notes}
	seen := map[[2]int]resultlist.Result{}
	for _, r := range list.Results {
		seat := [2]int{r.Bout, int(r.Player)}
		switch earlier, twice := seen[seat]; {
		case r.Unfilled:
			done.unfilled++
		case !twice:
			seen[seat], err = r, done.enter(e, r)
		case earlier.Tally != r.Tally && earlier.Sheet != r.Sheet:
			err = message.New("import.line_twice_sheet", "Bout", r.Bout, "Number", r.Player, "Other", earlier.Line, "Sheet", earlier.Sheet)
		case earlier.Tally != r.Tally:
			err = message.New("import.line_twice", "Bout", r.Bout, "Number", r.Player, "Other", earlier.Line)
		}
		if err != nil {
			return ResultImport{}, s.refusal(r.Say(err))
		}
	}
	return done, nil
}

func (r *ResultImport) enter(e *tournament.Event, row resultlist.Result) error {
	player, found := e.PlayerInBout(row.Player, row.Bout)
	if !found {
		return message.New("import.no_such_number", "Number", int(row.Player))
	}
	if err := r.checkName(e, row, player); err != nil {
		return err
	}
	if pairing, paired := e.PairingOf(row.Bout, player.ID); paired && pairing.IsBye() {
		r.Warnings = append(r.Warnings, row.Say(message.New("import.bye_skipped", "Player", player.Label(), "Bout", row.Bout)))
		if row.Bye {
			return nil
		}
		return e.Settings.Pack().Check(row.Tally)
	} else if row.Bye {
		return message.New("import.no_bye", "Player", player.Label(), "Bout", row.Bout)
	}
	// The table has no column for Edge, so what the desk noted stays.
	former, replaces := e.Line(row.Bout, player.ID)
	line := tournament.SheetLine{Bout: row.Bout, Player: player.ID, Tally: row.Tally, EdgeUsed: former.EdgeUsed}
	if line == former {
		r.known++
		return nil
	}
	if err := e.Record(line); err != nil {
		return err
	}
	r.entered++
	r.about.Concern(e, row.Bout, player.ID)
	if replaces {
		pack := e.Settings.Pack()
		change := message.New("did.line_corrected", "Bout", line.Bout, "Line", line.Describe(pack), "Former", former.Describe(pack))
		change = message.New("did.line_of", "Player", player.Label(), "Line", change)
		r.corrections, r.notes = append(r.corrections, change), append(r.notes, row.Say(change))
	}
	return nil
}

// checkName refuses a row whose name and number are two players', as when the numbers only count the rows.
func (r *ResultImport) checkName(e *tournament.Event, row resultlist.Result, player roster.Player) error {
	words := strings.Fields(roster.Fold(row.Name))
	isCalled := func(p roster.Player) bool {
		own := strings.Fields(roster.Fold(p.Name() + " " + p.Nickname))
		return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(own, word) })
	}
	if isCalled(player) {
		return nil
	}
	if named, found := xslices.Find(e.Players, isCalled); found {
		return message.New("import.other_name", "Name", table.Excerpt(row.Name), "Named", named.Label(), "Player", player.Label())
	}
	r.Warnings = append(r.Warnings, row.Say(message.New("import.unknown_name", "Name", table.Excerpt(row.Name), "Player", player.Label())))
	return nil
}

func (r *ResultImport) noteWhatIsOpen(e *tournament.Event) {
	for _, dispute := range tournament.InState(e.Results(), tournament.Disputed) {
		r.Disputes++
		r.notes = append(r.notes, message.New("import.dispute", "Dispute", e.DescribeDispute(dispute)))
	}
	if r.Disputes > 0 {
		r.notes = append(r.notes, message.New("import.how_to_settle"))
	}
	if e.SeedsOutdated() {
		r.notes = append(r.notes, message.New("import.seeds_outdated"))
	}
}
