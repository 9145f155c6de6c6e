package exchange_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/exchange"
	"boutdesk/app/extras"
	"boutdesk/app/formats/table"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/tournament"
)

// finishedWithoutCut has three players, a mark, a prize, and an account whose figures and words occur nowhere else.
func finishedWithoutCut(t *testing.T) *app.Desk {
	t.Helper()
	e := tournament.New("Cup", 1)
	e.Settings, e.Details.Fee = rulestest.WithEveryKey(), 7654321
	e.Settings.Bouts, e.Settings.Own.Awards[0].Label.EN = 1, "=Painting <b>"
	d := apptest.NewDesk(t, e)
	must(t, errors.Join(
		apptest.Register(d, "Ames"), apptest.Register(d, "Bell"), apptest.Register(d, "Cole"), d.Draw(tournament.Draw{Method: tournament.InOrder}),
		d.RecordLines(tournament.SheetLine{Bout: 1, Player: 2, Tally: rules.NewTally(15, 4, 2500, 700)}),
		extras.SetMark(d, tournament.Mark{Award: "painting", Player: 1, Value: 9}),
		extras.SetPrizes(d, []tournament.Prize{{Name: message.Text{EN: "Fairest opponent"}, Winner: 3}}),
		extras.SetAccount(d, 2, roster.Account{OwnFee: true, Fee: 8765432, Paid: true, Note: "owes a pizza"}),
		d.CloseRound(),
	))
	return d
}

// exported is the text of an export, or of all parts of a workbook.
func exported(t *testing.T, d *app.Desk, format exchange.ExportFormat, language locale.Language) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "results"+format.Extension())
	must(t, exchange.Export(d, format, path, locale.For(language), table.Semicolon))
	data, err := os.ReadFile(path)
	if must(t, err); format != exchange.ExportXLSX {
		return string(data)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	var text strings.Builder
	for _, file := range archive.File {
		part, err := fs.ReadFile(archive, file.Name)
		must(t, err)
		text.Write(part)
	}
	return text.String()
}

func TestEveryExportOfAnEventWithoutACut(t *testing.T) {
	d := finishedWithoutCut(t)
	for format, parts := range map[exchange.ExportFormat][]string{
		exchange.ExportCSV: {
			"Points;Victory points;Victory points against;BV destroyed;BV destroyed against;Wins;Opponents' average;'=Painting <b>;",
			"1;2;;Bell;;;;3;15;4;2500;700;1;0.00;0;leads with 3 points and 1 win", "3;1;;Ames;;;;0;4;15;700;2500;0;3.00;9;0 points against 3",
		},
		exchange.ExportXLSX:    {"Final standings", "Awards and prizes", "Fairest opponent", "BV destroyed"},
		exchange.ExportHTML:    {"Final standings", "=Painting &lt;b&gt;", "Fairest opponent", "+10 in Victory points against +11"},
		exchange.ExportT3:      {"||Bell||||||||||1||3||3||11||", "||Cole||||||||||2||3||3||10||"},
		exchange.ExportPlayers: {"2;;Bell"},
	} {
		text := strings.NewReplacer(`"`, "", "&#43;", "+").Replace(exported(t, d, format, locale.English))
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%s lacks %q:\n%.1500s", format, part, text)
			}
		}
		if strings.Contains(strings.ToLower(text), "preliminary") || strings.Contains(text, "Seed") {
			t.Errorf("%s speaks of a knock-out", format)
		}
	}
	imported, err := apptest.ImportJSON(t, jsonOf(t, d))
	if must(t, err); !reflect.DeepEqual(imported.Event(), d.Event()) || imported.Event().Stage() != tournament.Finished {
		t.Errorf("the dump gives %+v", imported.Event())
	}
}

func TestNoExportDependsOnFeesOrNotes(t *testing.T) {
	d := finishedWithoutCut(t)
	all := func() (texts []string) {
		for _, format := range exchange.ExportFormats() {
			for _, language := range locale.Languages() {
				texts = append(texts, exported(t, d, format, language))
			}
		}
		return texts
	}
	with, details := all(), d.Event().Details
	details.Fee = 0
	must(t, errors.Join(extras.SetAccount(d, 2, roster.Account{}), d.ChangeDetails(details)))
	for i, without := range all() {
		if without != with[i] {
			t.Errorf("%s shows an account", exchange.ExportFormats()[i/len(locale.Languages())])
		}
	}
}
