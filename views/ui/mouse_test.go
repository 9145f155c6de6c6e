package ui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

// tapRow clicks a row of the dialog's table, which has no header.
func tapRow(d *uitest.Driver, row int) {
	for _, table := range uitest.All[interface {
		fyne.Widget
		fyne.Tappable
		widgets.KeyTarget
	}](d) {
		test.TapAt(table, fyne.NewPos(40, float32(15+26*row)))
	}
}

func TestSeveralFilesAreTickedByClickOrSpace(t *testing.T) {
	d, picked := show(t), []string{}
	file := func(name string) string { return filepath.Join(d.Context.Files.Folder, name) }
	for _, name := range []string{"a.mtf", "b 1.mtf", "b 2.mtf", "c.mtf"} {
		if err := os.WriteFile(file(name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d.Context.Files.PickFiles("", nil, func(paths []string) error { picked = paths; return nil })
	tapRow(d, 2) // below the folder itself and its parent
	d.Press(fyne.KeyEnd, fyne.KeySpace)
	d.Tap("Open 2 files")
	want(t, fmt.Sprint(picked), fmt.Sprint([]string{file("a.mtf"), file("c.mtf")}))

	d.Context.Files.PickFiles("", nil, func(paths []string) error { picked = paths; return nil })
	d.Type("b ")
	d.Press(fyne.KeyDown, fyne.KeySpace, fyne.KeyUp, fyne.KeySpace, fyne.KeyReturn)
	want(t, fmt.Sprint(picked), fmt.Sprint([]string{file("b 2.mtf"), file("b 1.mtf")}))

	d.Context.Files.PickFiles("", nil, func(paths []string) error { picked = paths; return nil })
	d.Press(fyne.KeyDown, fyne.KeySpace, fyne.KeyDown, fyne.KeySpace, fyne.KeyReturn) // the first Space is on the parent folder
	want(t, fmt.Sprint(picked), fmt.Sprint([]string{file("a.mtf")}))
}

func TestTheFolderThatIsClickedIsTheOneChosen(t *testing.T) {
	d, picked := show(t), ""
	stick := filepath.Join(d.Context.Files.Folder, "stick")
	if err := os.Mkdir(stick, 0o700); err != nil {
		t.Fatal(err)
	}
	d.Context.Files.PickFolder("", func(path string) error { picked = path; return nil })
	tapRow(d, 2)
	d.Tap("Choose this folder")
	want(t, picked, stick)
}
