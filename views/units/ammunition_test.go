package units

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/locale"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

func TestAmmunitionIsChosenBinByBin(t *testing.T) {
	d, desk := open(t, locale.English)
	u, _ := xslices.Find(unitfile.BuiltIn(), func(u unit.Unit) bool {
		return strings.HasPrefix(append(u.Mounts(unit.Ammo), unit.Mount{})[0].Name, "AC/")
	})
	if err := desk.SetPool(app.PoolID{Bout: 1}, []unit.Entry{unit.NewEntry(u)}); err != nil {
		t.Fatal(err)
	}
	d.Settle()
	d.Press(fyne.KeyF6, fyne.KeyHome, fyne.KeyDown, fyne.KeyF7)
	d.Press(fyne.KeyRight, fyne.KeyRight)
	d.Expect("Caseless", "(before: ")
	d.Capture("ammunition")
	d.Press(fyne.KeyReturn)

	stock, loaded := u.Mounts(unit.Ammo), desk.Event().Pool(1).A[0].Unit
	bins := loaded.Mounts(unit.Ammo)
	if bins[0].Shots != 2*stock[0].Shots || !reflect.DeepEqual(bins[1:], stock[1:]) || loaded.BV.Value() <= u.BV.Value() {
		t.Errorf("%v became %v, and BV %v became %v", stock, bins, u.BV, loaded.BV)
	}
}
