package spool_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/model/message"
	"boutdesk/printing/spool"
)

func job(content string) spool.Job {
	return spool.Job{Printer: apptest.PrinterName, Title: "-o $(title)", Media: "A4", PDF: []byte("%PDF-1.4 " + content)}
}

// startJammed returns once the printer hangs at the job. The channel gives the result of Print.
func startJammed(ctx context.Context, printer *apptest.Printer) <-chan error {
	printer.JamAt(1)
	result := make(chan error, 1)
	go func() { result <- spool.Print(ctx, job("jammed")) }()
	printer.AwaitJam()
	return result
}

func TestPrintersMarksTheDefault(t *testing.T) {
	apptest.NewPrinter(t)
	if got, err := spool.Printers(t.Context()); err != nil || !slices.Equal(got, []spool.Printer{{Name: apptest.PrinterName, Default: true}}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestCancellingFreesTheQueueForTheNextJob(t *testing.T) {
	printer := apptest.NewPrinter(t)
	ctx, cancel := context.WithCancel(t.Context())
	result := startJammed(ctx, printer)
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	next := job("next")
	if err := spool.Print(t.Context(), next); err != nil || len(printer.Output()) != 1 {
		t.Fatalf("came out: %v, %v", printer.Output(), err)
	}
	if got, err := os.ReadFile(printer.Output()[0]); err != nil || !slices.Equal(got, next.PDF) {
		t.Errorf("the printer got %q, %v", got, err)
	}
}

func TestAJobCancelledBySomebodyElseIsReported(t *testing.T) {
	result := startJammed(t.Context(), apptest.NewPrinter(t))
	if err := exec.CommandContext(t.Context(), "cancel", apptest.PrinterName+"-1").Run(); err != nil {
		t.Fatal(err)
	}
	if err := <-result; !errors.Is(err, message.New("spool.dropped")) {
		t.Errorf("got %v", err)
	}
}

func TestAnUnknownPrinterIsRefused(t *testing.T) {
	apptest.NewPrinter(t)
	unknown := job("lost")
	unknown.Printer = "No such printer"
	if err := spool.Print(t.Context(), unknown); !errors.Is(err, spool.ErrRefused) {
		t.Errorf("got %v", err)
	}
}

func TestAJobThatVanishesDoesNotCountAsPrinted(t *testing.T) {
	result := startJammed(t.Context(), apptest.NewPrinter(t, "PreserveJobHistory No"))
	if err := exec.CommandContext(t.Context(), "cancel", apptest.PrinterName+"-1").Run(); err != nil {
		t.Fatal(err)
	}
	if err := <-result; !errors.Is(err, message.New("spool.vanished")) {
		t.Errorf("got %v", err)
	}
}

func TestAnEmptyTrayIsReported(t *testing.T) {
	apptest.NewPrinter(t).RunOutAt(1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	waiting, told := job("waiting"), spool.NoTrouble
	waiting.OnTrouble = func(trouble spool.Trouble) { told = trouble; cancel() }
	if err := spool.Print(ctx, waiting); !errors.Is(err, context.Canceled) || told != spool.PaperOut {
		t.Errorf("told %q, %v", told, err)
	}
}
