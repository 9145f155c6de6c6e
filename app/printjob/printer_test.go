package printjob_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/printjob"
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/printing"
	"boutdesk/printing/papertest"
	"boutdesk/printing/spool"
)

// foldersToPrint is five folders of nine pages, which go out in batches of 18, 18 and 9.
func foldersToPrint(t *testing.T) (*app.Desk, *printing.Plan) {
	t.Helper()
	e, err := demo.New(demo.Options{Players: 5})
	if err != nil {
		t.Fatal(err)
	}
	d := apptest.NewDesk(t, e)
	plan, err := printjob.Plan(d, "folders", printing.Selection{})
	if err != nil {
		t.Fatal(err)
	}
	return d, plan
}

func foldersPrinted(d *app.Desk) (count int) {
	for _, status := range folder.Statuses(d.Event()) {
		if status.State == folder.Printed {
			count++
		}
	}
	return count
}

type printOutcome struct {
	pages int
	err   error
}

func printUntilJam(ctx context.Context, d *app.Desk, plan *printing.Plan, printer *apptest.Printer) <-chan printOutcome {
	printer.JamAt(2)
	outcome := make(chan printOutcome, 1)
	go func() {
		pages, err := printjob.Print(ctx, d, plan, printjob.Destination{Printer: apptest.PrinterName})
		outcome <- printOutcome{pages, err}
	}()
	printer.AwaitJam()
	return outcome
}

func TestAJammedJobIsCancelledAndGoesOnAfterTheLastGoodSheet(t *testing.T) {
	printer := apptest.NewPrinter(t)
	if found, err := spool.Printers(t.Context()); err != nil || !slices.Equal(found, []spool.Printer{{Name: apptest.PrinterName, Default: true}}) {
		t.Fatalf("printers: %v, %v", found, err)
	}
	d, plan := foldersToPrint(t)
	ctx, cancel := context.WithCancel(t.Context())
	outcome := printUntilJam(ctx, d, plan, printer)
	cancel()
	if got := <-outcome; got.pages != 18 || !errors.Is(got.err, context.Canceled) || foldersPrinted(d) != 2 {
		t.Fatalf("after cancelling: %+v, %d folders", got, foldersPrinted(d))
	}

	var all []string
	for _, code := range plan.Sheets() {
		all = append(all, code.String())
	}
	rest, err := plan.After(all[14]) // the last three of the first batch were crumpled
	if err != nil {
		t.Fatal(err)
	}
	var steps []int
	if _, err := printjob.Print(t.Context(), d, rest, printjob.Destination{Printer: apptest.PrinterName, Progress: func(done, _ int) { steps = append(steps, done) }}); err != nil {
		t.Fatal(err)
	}
	var out []string
	for _, job := range printer.Output() {
		out = append(out, regexp.MustCompile(`X\d{9}`).FindAllString(papertest.Open(t, job).AllText(), -1)...)
	}
	if !slices.Equal(out, slices.Concat(all[:18], all[15:])) || !slices.Equal(steps, []int{12, 30}) || foldersPrinted(d) != 5 {
		t.Errorf("came out: %v\nprogress %v, %d folders", out, steps, foldersPrinted(d))
	}
}

func TestAJobThatIsCancelledAtThePrinterStops(t *testing.T) {
	printer := apptest.NewPrinter(t)
	d, plan := foldersToPrint(t)
	outcome := printUntilJam(t.Context(), d, plan, printer)
	if err := exec.CommandContext(t.Context(), "cancel", apptest.PrinterName+"-2").Run(); err != nil {
		t.Fatal(err)
	}
	if got := <-outcome; got.pages != 18 || !errors.Is(got.err, message.New("spool.dropped")) {
		t.Errorf("got %+v", got)
	}
}

func TestAnUnknownPrinterIsRefused(t *testing.T) {
	apptest.NewPrinter(t)
	d, plan := foldersToPrint(t)
	if pages, err := printjob.Print(t.Context(), d, plan, printjob.Destination{Printer: "No such printer"}); pages != 0 || !errors.Is(err, spool.ErrRefused) || foldersPrinted(d) != 0 {
		t.Errorf("%d pages, %v", pages, err)
	}
}

func TestOnlyASavedPDFCountsAsPrinted(t *testing.T) {
	d, plan := foldersToPrint(t)
	path := filepath.Join(t.TempDir(), printjob.PDFName(plan))
	ctx, cancel := context.WithCancel(t.Context())
	if err := printjob.SavePDF(ctx, d, plan, path, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := os.Stat(path); err == nil || foldersPrinted(d) != 0 {
		t.Error("a cancelled PDF left a trace")
	}
	if err := printjob.SavePDF(t.Context(), d, plan, d.Path(), nil); !errors.Is(err, message.New("file.is-event")) {
		t.Errorf("over the event: %v", err)
	}
	if err := printjob.SavePDF(t.Context(), d, plan, path, nil); err != nil || foldersPrinted(d) != 5 {
		t.Errorf("%d folders, %v", foldersPrinted(d), err)
	}
}

func TestAChangeDuringPrintingOutdatesWhatWasLaidOutBefore(t *testing.T) {
	d, plan := foldersToPrint(t)
	player := d.Event().Field()[2]
	player.Club = "Another club"
	err := errors.Join(d.EditPlayer(player.ID, player.Person, 0), printjob.SavePDF(t.Context(), d, plan, filepath.Join(t.TempDir(), "f.pdf"), nil))
	if got := folder.OutdatedSheets(d.Event()); err != nil || len(got) != 1 || got[0].Folder != 3 {
		t.Fatalf("outdated: %v, %v", got, err)
	}
	if err := d.KeepOutdatedSheets(); err != nil || len(folder.OutdatedSheets(d.Event())) != 0 {
		t.Errorf("after keeping: %v, %v", folder.OutdatedSheets(d.Event()), err)
	}
}

func TestACancelledJobStillSaysThatItsSheetsWereNotNoted(t *testing.T) {
	printer, world := apptest.NewPrinter(t), apptest.NewWorld(t)
	model, plan := foldersToPrint(t)
	d := world.NewDesk(t, model.Event())
	world.SetDiskFull(true)
	ctx, cancel := context.WithCancel(t.Context())
	outcome := printUntilJam(ctx, d, plan, printer)
	cancel()
	if got := <-outcome; got.pages != 18 || errors.Is(got.err, context.Canceled) || !errors.Is(got.err, message.New("print.printed-not-remembered")) {
		t.Errorf("got %+v", got)
	}
}

func TestAnEventThatIsOnlyReadSaysThatItNotesNoSheets(t *testing.T) {
	d, plan := foldersToPrint(t)
	if slices.ContainsFunc(plan.Notes, func(m message.Message) bool { return m.Is(printjob.NotRecorded) }) {
		t.Errorf("a writable event has the notes %v", plan.Notes)
	}
	must(t, d.Close())
	options := apptest.NewWorld(t).Options()
	options.ReadOnly = true
	reader, err := app.Open(d.Path(), options)
	must(t, err)
	defer reader.Close()
	if notes := apptest.PlanOf(t, reader, "folders", printing.Selection{}).Notes; len(notes) == 0 || !notes[len(notes)-1].Is(printjob.NotRecorded) {
		t.Errorf("the notes are %v", notes)
	}
}

func TestTwoSidedIsCheckedAgainstThePrinter(t *testing.T) {
	printer, to := apptest.NewPrinter(t), printjob.Destination{Printer: apptest.PrinterName}
	d, _ := foldersToPrint(t)
	plan, err := printjob.Plan(d, "tournament-sheets", printing.Selection{TwoSided: true})
	must(t, err)
	printer.SetDuplexer(false)
	if pages, err := printjob.Print(t.Context(), d, plan, to); pages != 0 || !errors.Is(err, message.New("spool.one-sided")) || len(printer.Output()) != 0 {
		t.Errorf("without a duplexer: %d pages, %v", pages, err)
	}
	printer.SetDuplexer(true)
	if pages, err := printjob.Print(t.Context(), d, plan, to); pages != plan.Pages() || err != nil {
		t.Errorf("with a duplexer: %d pages, %v", pages, err)
	}
}

func TestAPrinterThatMakesFilesGetsOneJob(t *testing.T) {
	printer := apptest.NewPrinter(t)
	printer.MakeFilesOnly()
	d, plan := foldersToPrint(t)
	if pages, err := printjob.Print(t.Context(), d, plan, printjob.Destination{Printer: apptest.PrinterName}); pages != 45 || err != nil || len(printer.Output()) != 1 {
		t.Errorf("%d pages in %v, %v", pages, printer.Output(), err)
	}
}
