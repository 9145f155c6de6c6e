package ui_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

type page struct{ fyne.CanvasObject }

func (p page) Content() fyne.CanvasObject { return p.CanvasObject }
func (page) Refresh()                     {}
func (page) Help() ui.Help                { return ui.Help{} }

func show(t *testing.T, objects ...fyne.CanvasObject) *uitest.Driver {
	t.Helper()
	return uitest.Open(t, nil, locale.English, func(*ui.Context) ui.Screen { return page{widgets.Column(objects...)} })
}

func want[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestACodeIsTakenOutOfATextFieldButANameIsNot(t *testing.T) {
	text, number := widgets.NewEntry(""), widgets.NewNumberEntry(0, 999)
	text.OnEnter = func() {}
	d := show(t, text, number)
	d.Type("Xaver Box12\n")
	d.Type("x123000704\n")
	want(t, text.Text, "Xaver Box12")
	d.Type("\t4X123000801\n2")
	want(t, number.Text, "42")
	want(t, strings.Join(d.Scanned, " "), "X123000704 X123000801")
}

func TestAQRCodeCountsAsItsSheetsCode(t *testing.T) {
	const qr = "X123000704A01UT4O7K00000000000380016H0"
	text, number := widgets.NewEntry(""), widgets.NewNumberEntry(0, 999)
	d := show(t, text, number)
	d.Type("Eva" + qr + "\n\t4" + qr + "\n" + qr[:20] + "\n")
	want(t, text.Text+number.Text, "Eva4")
	want(t, strings.Join(d.Scanned, " "), "X123000704 X123000704 X123000704?")
}

func TestAScanSurvivesCapsLockAndTheScannersOwnKeys(t *testing.T) {
	text, number := widgets.NewEntry(""), widgets.NewNumberEntry(0, 999)
	text.OnEnter = func() {}
	d := show(t, text, number)
	d.Type("2x(1/2)\n")
	for range 2 {
		d.Type("x%)(===/=!\n")
		d.Press(desktop.KeyCapsLock)
		for _, r := range "X123000704" {
			d.Press(desktop.KeyAltLeft, desktop.KeyCapsLock, desktop.KeyControlLeft)
			d.Type(string(r))
		}
		d.Type("\n\t")
	}
	want(t, text.Text+number.Text, "2x(1/2)")
	want(t, strings.Join(d.Scanned, " "), "X598000701 X123000704 X598000701 X123000704")
}

func TestADialogKeepsWhatWasTypedWhenItsActionFails(t *testing.T) {
	behind, name, count := widgets.NewEntry(""), widgets.NewEntry(""), widgets.NewNumberEntry(1, 4)
	d := show(t, behind)
	failure := errors.New("the disk is full")
	d.Context.Dialogs.Show(&ui.Dialog{Body: widgets.Form(widgets.Field{Control: name}, widgets.Field{Control: count}), OnOK: func() error {
		if _, err := count.Value(); err != nil {
			return err
		}
		return failure
	}})
	d.Type("Eva\n")
	d.Expect("from 1 to 4")
	d.Type("3\n")
	d.Expect("the disk is full")
	want(t, name.Text+count.Text, "Eva3")
	failure = nil
	d.Type("\nback")
	want(t, d.HasDialog(), false)
	want(t, behind.Text, "back")
}

func TestPickersTakeTypedPathsAndLeaveFilesAlone(t *testing.T) {
	d, picked := show(t), ""
	pick := func(path string) error { picked = path; return nil }
	folder := filepath.Join(t.TempDir(), "Für Köln")
	file := filepath.Join(folder, "list.csv")
	if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(file, []byte("kept"), 0o600)); err != nil {
		t.Fatal(err)
	}

	d.Context.Files.PickFiles("", nil, func(paths []string) error { return pick(paths[0]) })
	d.Type(folder + "\n\n")
	want(t, picked, folder)

	d.Context.Files.PickFile("", []string{".csv"}, pick)
	d.Type("nothing\n")
	d.Expect("There is no file")
	d.Press(fyne.KeyEscape)
	d.Context.Files.PickFile("", []string{".csv"}, pick)
	d.Type("li\n")
	want(t, picked, file)

	picked = ""
	d.Context.Files.PickSaveAs("", "new.csv", pick)
	d.Type("list\n")
	d.Expect("already exists")
	want(t, picked, "")
	d.Type("\n")
	data, _ := os.ReadFile(file)
	want(t, picked+string(data), file+"kept")

	d.Context.Files.PickFolder("", pick)
	d.Type(filepath.Join(folder, "copies") + "\n")
	want(t, picked, filepath.Join(folder, "copies"))
}

func TestASaveThatFailsAsksAgain(t *testing.T) {
	d, failure := show(t), errors.New("read-only")
	d.Context.Files.SaveAndOpen("", "a.pdf", func(context.Context, string, func(int, int)) error { return failure })
	d.Type("\n")
	d.Expect("read-only")
	failure = nil
	d.Type("\n")
	want(t, len(d.Viewed), 1)
	want(t, d.HasDialog(), false)
}

func TestAPanicIsReportedAndTheWindowGoesOn(t *testing.T) {
	field, button := widgets.NewEntry(""), widgets.NewButton("Fail", func() { panic("fault") })
	field.OnEnter = button.Press
	d := show(t, field, button)
	d.Shell.Host.Report = func(recovered any, _ []byte) string { return recovered.(string) + ".log" }
	for _, fail := range []func(){
		func() { d.Type("kept\n") },
		func() { d.Tap("Fail") },
		func() { d.Context.Tasks.Post(button.Press) },
		func() { d.Context.Tasks.Go(button.OnTapped, func() {}) },
		func() {
			d.Context.Tasks.Run("", func(context.Context, func(int, int)) error { panic("fault") }, nil)
		},
	} {
		fail()
		d.Settle()
		d.Expect("fault.log")
		d.Press(fyne.KeyEscape)
		want(t, d.HasDialog(), false)
	}
	want(t, field.Text, "kept")
}

func TestSlowWorkShowsItsProgressAndCanBeCancelled(t *testing.T) {
	d := show(t)
	d.Context.Tasks.Run("Working", func(ctx context.Context, _ func(int, int)) error { <-ctx.Done(); return ctx.Err() }, nil)
	d.Expect("Working")
	d.Press(fyne.KeyEscape)
	d.Expect("Cancelled.")
}

func TestAWarningCanBeReadAboveADialogAndAfterIt(t *testing.T) {
	d := show(t)
	d.Context.Dialogs.Inform("Title", "Text")
	d.Type("X123000704\n")
	if !slices.ContainsFunc(uitest.All[*widgets.Label](d), func(l *widgets.Label) bool { return strings.Contains(l.Text, "scan again") }) {
		t.Errorf("the warning is not on top:\n%s", d.Text())
	}
	d.Press(fyne.KeyEscape)
	d.Expect("scan again")
}

func TestAControlThatIsNotDrawnYetTakesTheKeyboard(t *testing.T) {
	holder, field := widgets.NewSwitch(nil), widgets.NewEntry("")
	d := show(t, widgets.NewEntry(""), holder.Object)
	holder.Object.Objects = []fyne.CanvasObject{widgets.NewTabs(widgets.Tab{Content: widgets.Scroll(field)})}
	d.Context.Focus.Set(field)
	d.Type("7")
	want(t, field.Text, "7")
}

func TestSavingStartsBesideTheEventAndDoesNotFollowAnImport(t *testing.T) {
	e, err := demo.New(demo.Options{Stage: tournament.Registration, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewWorld(t).NewDesk(t, e)
	d := uitest.Open(t, desk, locale.English, func(*ui.Context) ui.Screen { return page{widgets.Column()} })
	importAndSave := func(typed string) (folder string) {
		d.Context.Files.PickFiles("", nil, func([]string) error { return nil })
		d.Type(t.TempDir() + "\n\n")
		d.Context.Files.PickSaveAs("", "a.pdf", func(path string) error { folder = filepath.Dir(path); return nil })
		d.Type(typed + "\n")
		return folder
	}
	want(t, importAndSave(""), filepath.Dir(desk.Path()))
	stick := t.TempDir()
	importAndSave(filepath.Join(stick, "b.pdf"))
	want(t, importAndSave(""), stick)
}
