package exchange_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/app/exchange"
	"boutdesk/app/formats/playerlist"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/forcerule"
	"boutdesk/model/playerforce"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

func TestARegistrationListCarriesForcesWhichAreExportedOnceLocked(t *testing.T) {
	d := apptest.NewDesk(t, apptest.PackEvent(t, "swiss", 0, nil))
	list := exchange.PastedList("First name;Last name;Your force\r\n" +
		"Anna;Berg;\"2x Siskin SSK-1A 3/4\nBurgrave BGV-9A 4/5\"\r\nBen;Okafor;\"Dunlni DNL-2C\nPolecat PLC-3S\"\r\nClara;Lind;\r\n")
	_, err := exchange.ImportPlayers(d, list, playerlist.Options{}, nil)
	must(t, err)
	states := xslices.Map(playerforce.Statuses(d.Event(), armoury.Table()), func(s playerforce.Status) forcerule.State { return s.State() })
	if !slices.Equal(states, []forcerule.State{forcerule.Legal, forcerule.Unresolved, forcerule.Missing}) {
		t.Errorf("the lists are %v", states)
	}
	if again, err := exchange.ImportPlayers(d, list, playerlist.Options{}, nil); err != nil || again.Count(exchange.RowKnown) != 3 {
		t.Errorf("a second import gives %v, %v", again.Message(), err)
	}

	must(t, d.Draw(tournament.Draw{Method: tournament.InOrder}))
	for _, format := range []exchange.ExportFormat{exchange.ExportHTML, exchange.ExportXLSX} {
		if text := exported(t, d, format, locale.English); !strings.Contains(text, "Burgrave BGV-9A") {
			t.Errorf("%s has no forces", format)
		}
	}
	imported, err := apptest.ImportJSON(t, jsonOf(t, d))
	if must(t, err); !reflect.DeepEqual(imported.Event(), d.Event()) {
		t.Errorf("the dump gives %+v", imported.Event().Forces)
	}
}
