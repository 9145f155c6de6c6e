package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boutdesk/app/apptest"
	"boutdesk/app/exchange"
	"boutdesk/app/formats/playerlist"
	"boutdesk/model/tournament"
)

// Few names, clubs and addresses, so that namesakes and repeated entries abound.
func TestImportingAnyListAgainChangesNothing(t *testing.T) {
	row := rapid.Custom(func(t *rapid.T) string {
		var cells []string
		for _, values := range [][]string{
			{"Jan", "Eva"}, {"Müller", "Mueller", "Aue"}, {"", "Axt", "Fuchs"}, {"", "Nord", "Süd"}, {"", "Bonn"}, {"", "a@example.org", "b@example.org"},
		} {
			cells = append(cells, rapid.SampledFrom(values).Draw(t, "cell"))
		}
		return strings.Join(cells, ";")
	})
	for seed := range 60 {
		rows := rapid.SliceOfN(row, 1, 12).Example(seed)
		source := exchange.PastedList("Vorname;Nachname;Spitzname;Verein;Ort;E-Mail\n" + strings.Join(rows, "\n"))
		d := apptest.NewDesk(t, tournament.New("Cup", 1))
		first, err := exchange.ImportPlayers(d, source, playerlist.Options{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		again, err := exchange.ImportPlayers(d, source, playerlist.Options{}, nil)
		if err != nil || again.Count(exchange.RowKnown) != first.Count(exchange.RowAdds) {
			t.Fatalf("%s\ngave %v and then %v (%v)", source.Data, first.Message(), again.Message(), err)
		}
	}
}

func BenchmarkPreviewOf512PlayersWhoAreThereAlready(b *testing.B) {
	list := "Vorname;Nachname;Verein\n"
	for i := range tournament.MaxPlayers {
		list += fmt.Sprintf("Jörg;Müller %d;Lanze %d\n", i, i%40)
	}
	d := apptest.NewDesk(b, tournament.New("Cup", 1))
	if _, err := exchange.ImportPlayers(d, exchange.PastedList(list), playerlist.Options{}, nil); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := exchange.PreviewPlayers(d, exchange.PastedList(list), playerlist.Options{}, nil); err != nil {
			b.Fatal(err)
		}
	}
}
