package printing_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/cli"
	"boutdesk/app/home"
	"boutdesk/app/printjob"
	"boutdesk/printing"
)

const megabyte = 1e6

// BenchmarkPrintFolders runs the whole command, from opening the event to
// remembering what was printed. Its baseline draws every page afresh.
func BenchmarkPrintFolders(b *testing.B) {
	const pagesPerFolder = 9
	for _, players := range []int{32, 128, 512} {
		folder := b.TempDir()
		options := app.Options{Home: home.In(folder)}
		event, pdf := filepath.Join(folder, "demo.boutdesk"), filepath.Join(folder, "folders.pdf")
		runCommand(b, options, "demo", event, "--players", fmt.Sprint(players), "--seed", "1")
		unprinted, err := os.ReadFile(event)
		if err != nil {
			b.Fatal(err)
		}
		pages := pagesPerFolder * players
		b.Run(fmt.Sprintf("%d-pages/command", pages), func(b *testing.B) {
			measurePrinting(b, pages, pdf, func() error {
				err := os.WriteFile(event, unprinted, 0o600)
				runCommand(b, options, "print", "folders", event, "-o", pdf)
				return err
			})
		})
		b.Run(fmt.Sprintf("%d-pages/baseline-afresh", pages), func(b *testing.B) {
			measurePrinting(b, pages, pdf, func() error { return printAfresh(b, options, event, pdf) })
		})
	}
}

func runCommand(b *testing.B, options app.Options, args ...string) {
	b.Helper()
	var output bytes.Buffer
	if status := (&cli.Console{Out: &output, Err: &output, Options: options}).Run(args); status != cli.Done {
		b.Fatalf("%v: %s", args, &output)
	}
}

func printAfresh(b *testing.B, options app.Options, event, pdf string) error {
	b.Helper()
	desk, err := app.Open(event, options)
	if err != nil {
		return err
	}
	plan, err := printjob.Plan(desk, "folders", printing.Selection{})
	if err == nil {
		err = app.WriteFile(pdf, func(w io.Writer) error { return plan.WriteAfresh(b.Context(), w) })
	}
	return errors.Join(err, desk.Close())
}

func measurePrinting(b *testing.B, pages int, pdf string, run func() error) {
	b.Helper()
	peak := watchMemory()
	for b.Loop() {
		if err := run(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(peak())/megabyte, "peak-MB")
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*pages), "ms/page")
	file, err := os.Stat(pdf)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(file.Size())/megabyte, "file-MB")
}

// watchMemory samples what Go holds of the system's memory, until the returned function is asked for the peak.
func watchMemory() (peak func() uint64) {
	debug.FreeOSMemory()
	answer := make(chan uint64)
	go func() {
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for most := uint64(0); ; {
			metrics.Read(samples)
			most = max(most, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case answer <- most:
				return
			case <-time.After(5 * time.Millisecond):
			}
		}
	}()
	return func() uint64 { return <-answer }
}
