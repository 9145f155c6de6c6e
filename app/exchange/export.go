// Package exchange imports player lists, results and whole events, and exports results and whole events.
package exchange

import (
	"io"
	"path/filepath"
	"strings"

	"boutdesk/app"
	"boutdesk/app/formats/t3"
	"boutdesk/app/formats/table"
	"boutdesk/app/formats/webpage"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// ExportFormat is a kind of file that results can be exported as.
type ExportFormat string

// The export formats.
const (
	ExportCSV     ExportFormat = "csv"
	ExportXLSX    ExportFormat = "xlsx"
	ExportT3      ExportFormat = "gep"
	ExportHTML    ExportFormat = "html"
	ExportPlayers ExportFormat = "players"
)

// ExportFormats lists the export formats.
func ExportFormats() []ExportFormat {
	return []ExportFormat{ExportXLSX, ExportCSV, ExportHTML, ExportT3, ExportPlayers}
}

// Message names the format.
func (f ExportFormat) Message() message.Message { return message.New("export.format." + string(f)) }

// About says what a file of this format holds.
func (f ExportFormat) About() message.Message { return message.New("export.about." + string(f)) }

// Extension ends the name of a file of this format.
func (f ExportFormat) Extension() string {
	if f == ExportPlayers {
		return ExportCSV.Extension()
	}
	return "." + string(f)
}

// FileName suggests a name for an export of the event at eventPath.
func (f ExportFormat) FileName(eventPath string, loc *locale.Locale) string {
	content := loc.T("export.file.results")
	if f == ExportPlayers {
		content = loc.T("export.file.players")
	}
	return strings.TrimSuffix(filepath.Base(eventPath), app.Extension) + "-" + content + f.Extension()
}

// CanExport says what an export waits for, or returns nil.
func CanExport(d *app.Desk, format ExportFormat) error {
	e := d.Event()
	switch {
	case len(e.Players) == 0:
		return message.New("export.no_players")
	case format != ExportPlayers && !e.Drawn():
		return message.New("export.not_drawn")
	case format == ExportT3 && e.Stage() == tournament.Main:
		return message.New("export.main_round_open")
	}
	return nil
}

// ExportNotes lists what the desk should know before passing an export on.
func ExportNotes(d *app.Desk, format ExportFormat) []message.Message {
	var notes []message.Message
	e := d.Event()
	if format != ExportPlayers && e.Stage() != tournament.Finished {
		notes = append(notes, message.New("export.unfinished"))
	}
	if format == ExportT3 && e.Details.T3Number == "" {
		notes = append(notes, message.New("export.no_t3_number"))
	}
	if format == ExportT3 {
		notes = append(notes, lostInT3(e)...)
	}
	return notes
}

// SeparatorFor is the one at which Excel splits a CSV file where a language is spoken.
func SeparatorFor(language locale.Language) table.Separator {
	if language == locale.German {
		return table.Semicolon
	}
	return table.Comma
}

// Export writes the results as they stand, whole or not at all. The separator is for CSV.
func Export(d *app.Desk, format ExportFormat, path string, loc *locale.Locale, separator table.Separator) error {
	if err := CanExport(d, format); err != nil {
		return err
	}
	x := exporter{d.Event(), loc}
	return app.WriteFile(path, func(w io.Writer) error {
		switch format {
		case ExportCSV:
			return table.WriteCSV(w, x.ranking(spreadsheetDetails), separator)
		case ExportPlayers:
			return table.WriteCSV(w, x.players(), separator)
		case ExportXLSX:
			return table.WriteWorkbook(w, x.workbook())
		case ExportHTML:
			return webpage.Write(w, x.webPage(d.Now()))
		case ExportT3:
			return t3.WriteResults(w, x.event.Details.T3Number, d.Now(), x.t3Results())
		}
		return message.New("export.unknown_format", "Name", string(format))
	})
}

func (x exporter) t3Results() []t3.Result {
	var results []t3.Result
	first := x.event.Settings.Pack().Main()
	for _, row := range x.event.FinalStandings() {
		results = append(results, t3.Result{Person: row.Player.Person, Place: row.Place, Points: row.Points, Difference: row.Tally.Lead(first)})
	}
	return results
}

// lostInT3 names the players in whose details the T3 file has "?" for a letter.
func lostInT3(e *tournament.Event) (notes []message.Message) {
	for _, row := range e.FinalStandings() {
		if written := t3.Garbled(row.Player.Person); len(written) > 0 {
			notes = append(notes, message.New("export.t3_lost_letters", "Player", row.Player.Label(), "Written", xslices.Map(written, table.Quote)))
		}
	}
	return notes
}
