package unitlib_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/printjob"
	"boutdesk/app/store/library"
	"boutdesk/app/unitlib"
	"boutdesk/assets/locale"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

func TestAnAttachedPDFIsKeptInTheEventAsAPicture(t *testing.T) {
	desk, english := apptest.NewDesk(t, tournament.New("Cup", 1)), locale.For(locale.English)
	_, page, err := printjob.UnitSheet(desk, unit.NewEntry(unitfile.BuiltIn()[0]), english)
	if err != nil {
		t.Fatal(err)
	}
	pdf, _ := page(0)
	path, about := filepath.Join(t.TempDir(), "own.pdf"), unit.Attached{Name: "Own", Type: unit.Other, Tons: 4, BV: 300}
	for _, content := range [][]byte{[]byte("junk"), pdf[:20], pdf} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := unitlib.AttachSheet(t.Context(), desk.Home(), path, about); (err == nil) != (len(content) == len(pdf)) {
			t.Fatalf("%d bytes: %v", len(content), err)
		}
	}
	key := library.Key(about.Unit(nil))
	u, err := desk.Home().Library().Unit(key)
	if err == nil {
		err = desk.AddToPool(app.PoolID{Bout: 1}, []unit.Entry{unit.NewEntry(u)})
	}
	if err == nil {
		err = desk.Home().Library().Remove([]string{key})
	}
	if err != nil {
		t.Fatal(err)
	}
	data, _ := desk.Attachment(u.Sheet.Pages[0])
	const a4At300DPI = 2480
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width/10 != a4At300DPI/10 {
		t.Errorf("the picture is %+v, %v", size, err)
	}
	if pages, _, err := printjob.UnitSheet(desk, desk.Event().Pool(1).A[0], english); pages != 1 || err != nil {
		t.Errorf("%d pages, %v", pages, err)
	}
}
