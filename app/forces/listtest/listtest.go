// Package listtest gives tests sixteen players, their lists, and the units that those name.
package listtest

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/formats/table"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// Players are the invented players whose lists Write makes.
func Players() []string {
	return []string{
		"Anna Berg", "Ben Okafor", "Clara Weiß", "David Roth", "Elif Kaya", "Finn Larsen", "Greta Lind", "Hugo Marchand",
		"Ida Novak", "Jonas Peters", "Kira Sommer", "Lars Thiel", "Mia Ulrich", "Noah Vogel", "Olga Winter", "Paul Zander",
	}
}

// Event has those players under the built-in Swiss pack, before the draw.
func Event(tb testing.TB, change func(*rules.Settings)) *tournament.Event {
	tb.Helper()
	e := apptest.PackEvent(tb, "swiss", 0, change)
	for _, name := range Players() {
		first, last, _ := strings.Cut(name, " ")
		if _, err := e.AddPlayer(roster.Person{FirstName: first, LastName: last}); err != nil {
			tb.Fatal(err)
		}
	}
	return e
}

// Units reads the reference files of the units in the lists, and of their other variants.
func Units(tb testing.TB) []unit.Unit {
	tb.Helper()
	chassis := regexp.MustCompile(`(^|/)(Archer|Atlas|Catapult|Grand_Dragon|Griffin|Hitman|Hunchback|Jenner|Locust|Mad_Cat|Marauder|Stalker|Warhammer|Wolverine|Elemental BA \[Laser\])[_ ][^/]*$`)
	var units []unit.Unit
	for _, path := range []string{sharedtest.Path(tb, "units", "mtf"), sharedtest.Path(tb, "units", "wide.zip")} {
		for _, file := range unitfile.Files(tb.Context(), path) {
			if chassis.MatchString(filepath.ToSlash(file.Path())) {
				data, err := file.Read()
				if err != nil {
					tb.Fatal(err)
				}
				units = append(units, unitfile.Parse(file.Path(), data).Units()...)
			}
		}
	}
	return units
}

const c3Lance = `<?xml version="1.0" encoding="UTF-8"?>
<unit version="0.50.06">
<entity chassis="Atlas" model="AS7-CM" type="Biped" c3UUID="a"><pilot name="Tai-i Roth" gunnery="3" piloting="5"/></entity>
<entity chassis="Grand Dragon" model="DRG-C" type="Biped" c3UUID="b" c3MasterIs="a"><pilot name="Sato" gunnery="4" piloting="5"/></entity>
<entity chassis="Hitman" model="HM-2" type="Biped" c3UUID="c" c3MasterIs="a"><pilot name="Kimura" gunnery="4" piloting="5"/></entity>
</unit>`

// Write fills a folder with a list for each player, in every form and as people save them.
// Ben's and Mia's have the same typo, Clara names no variant, Finn is 12 BV over 6,000, and Noah's has no name.
func Write(tb testing.TB, folder string) {
	tb.Helper()
	const three = "Warhammer WHM-6R 3/4\r\nGriffin GRF-1N 4/5\r\nJenner JR7-D 4/5\r\n"
	var workbook bytes.Buffer
	err := table.WriteWorkbook(&workbook, []table.Sheet{{
		Name: "Force", Headings: []string{"chassis", "model", "pilot", "gunnery", "piloting"},
		Rows: [][]any{{"Stalker", "STK-3H", "Hugo", 3, 4}, {"Wolverine", "WVR-6M", "", 4, 5}, {"Hunchback", "HBK-4P", "", 4, 5}},
	}})
	utf16, utf16Err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Lars Thiel\r\n\r\n" + three)
	files := map[string]string{
		"Anna Berg.txt":       "Hi desk,\n\nCommand lance:\n- AS7-D Atlas, G3 P4\n2x Locust LCT-1V 4/5\nTimber Wolf H (4/5)\n\nSee you on Saturday",
		"Okafor, Ben.txt":     "Hunchbak HBK-4G 3/4\nArcher ARC-2R 4/5\nCatapult CPLT-K2 4/5\nLocust LCT-1V 4/5",
		"clara_weiss.txt":     "Marauder 3/4\nWolverine WVR-6R 4/5\nGriffin GRF-1N 4/5",
		"David Roth.mul":      c3Lance,
		"Elif Kaya.txt":       "Mad Cat Prime 3/4\n2x Elemental Battle Armor [Laser] (Sqd5) 4/5\nJenner IIC 4 4/5",
		"Finn Larsen.txt":     "Archer ARC-2R 4/5\nCatapult CPLT-K2 4/5\nGrand Dragon DRG-1G 4/5\nHunchback HBK-4G 4/5\nJenner JR7-D 4/5\nTotal: 5,998 BV",
		"Greta Lind.csv":      "\ufeffchassis;model;pilot;gunnery;piloting\r\nAtlas;AS7-RS;Greta;4;4\r\nCatapult;CPLT-C4;;4;5\r\nJenner;JR7-D;;3;4\r\n",
		"Hugo Marchand.xlsx":  workbook.String(),
		"Ida Novak.url":       "[InternetShortcut]\r\nURL=https://example.org/?gs=cbt&units=BMAtlas_AS7D:3:4,BMArcher_ARC2R,BMLocust_LCT1V\r\n",
		"Jonas Peters.txt":    "https://example.org/?s=Atlas%20AS7-D,Marauder%20MAD-3R,Locust%20LCT-1V\n",
		"list.txt":            utf16,
		"Mia Ulrich.txt":      "Gr\xfc\xdfe aus K\xf6ln\r\nHunchbak HBK-4G 4/5\r\n" + three,
		"my force.txt":        three + "Wolverine WVR-6K 4/5",
		"Olga Winter.mul":     `<unit><entity chassis="Stalker" model="STK-4N"/><entity chassis="Archer" model="ARC-2R"/><entity chassis="Wolverine" model="WVR-6M"/></unit>`,
		"zander_final_v2.txt": three + "Catapult CPLT-A1 4/4",
	}
	for _, name := range []string{"Atlas_AS7-A.mtf", "Jenner_JR7-A.mtf", "Warhammer_WHM-6R.mtf"} {
		files[filepath.Join("Kira Sommer", name)] = string(sharedtest.Read(tb, "units", "mtf", name))
	}
	err = errors.Join(err, utf16Err, os.MkdirAll(filepath.Join(folder, "Kira Sommer"), 0o700))
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// WriteZip is Write into an archive, whose path it returns.
func WriteZip(tb testing.TB, path string) string {
	tb.Helper()
	var archive bytes.Buffer
	w, folder := zip.NewWriter(&archive), tb.TempDir()
	Write(tb, folder)
	if err := errors.Join(w.AddFS(os.DirFS(folder)), w.Close(), os.WriteFile(path, archive.Bytes(), 0o600)); err != nil {
		tb.Fatal(err)
	}
	return path
}

// Desk opens an event with those units in its library.
func Desk(tb testing.TB, e *tournament.Event) *app.Desk {
	tb.Helper()
	d := apptest.NewDesk(tb, e)
	if _, err := d.Home().Library().Add(Units(tb), nil); err != nil {
		tb.Fatal(err)
	}
	return d
}
