package apptest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// PrinterName is the one printer that a test with a Printer can see.
const PrinterName = "Desk"

// Printer is a CUPS server of one test's own, whose printer keeps each job as a PDF.
// It listens only on a socket in its folder, and lp talks to nothing else during the test.
type Printer struct {
	tb     testing.TB
	folder string
}

const cupsDaemons = "/usr/lib/cups/daemon"

// backend is the printer. The file "jam-at" names the job at which it hangs,
// and "reason" what it then reports.
const backend = `#!/bin/sh
cd "$(dirname "$0")/../.."
if [ "$(cat jam-at 2>/dev/null)" = "$1" ]; then
	[ -f reason ] && echo "STATE: +$(cat reason)" >&2
	touch jammed; exec sleep 60
fi
cat ${6:+"$6"} > "out/$(printf %03d "$1").pdf"
`

// NewPrinter starts the server, or skips the test where CUPS is not installed.
// The settings are further lines for cupsd.conf.
func NewPrinter(tb testing.TB, settings ...string) *Printer {
	tb.Helper()
	for _, program := range []string{"/usr/sbin/cupsd", cupsDaemons + "/cups-exec", "lp"} {
		if _, err := exec.LookPath(program); err != nil {
			tb.Skip("needs CUPS (Debian: cups-daemon and cups-client)")
		}
	}
	// A socket's path is limited to about 100 bytes, which TempDir can exceed.
	folder, err := os.MkdirTemp("", "cups") //nolint:usetesting // see above
	p := &Printer{tb, folder}
	p.check(err)
	tb.Cleanup(func() { p.check(os.RemoveAll(folder)) })
	p.configure(settings)
	tb.Setenv("CUPS_SERVER", p.path("socket"))
	tb.Setenv("CUPS_SERVERROOT", p.folder) // where lpoptions looks for the driver

	if complaint, err := p.cupsd("-t").CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, complaint)
	}
	server := p.cupsd("-f")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	p.check(server.Start())
	tb.Cleanup(func() { _ = server.Wait() })
	p.await("socket")
	return p
}

func (p *Printer) cupsd(mode string) *exec.Cmd {
	return exec.CommandContext(p.tb.Context(), "/usr/sbin/cupsd", mode, "-c", p.path("cupsd.conf"), "-s", p.path("cups-files.conf")) //nolint:gosec // the test's own files
}

func (p *Printer) configure(settings []string) {
	for _, folder := range []string{"bin/backend", "spool/tmp", "out", "ppd"} {
		p.check(os.MkdirAll(p.path(folder), 0o700))
	}
	p.check(os.Symlink(cupsDaemons, p.path("bin/daemon")))
	p.check(os.Chmod(p.folder, 0o755)) //nolint:gosec // a server run by root drops its rights
	p.write("bin/backend/keep", backend)
	p.write("bin/backend/cups-pdf", backend)
	p.write("cupsd.conf", "Listen "+p.path("socket")+"\nBrowsing No\nWebInterface No\nServerName localhost\n"+
		"<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"+strings.Join(settings, "\n"))
	p.write("cups-files.conf", fmt.Sprintf("ServerRoot %[1]s\nServerBin %[1]s/bin\nRequestRoot %[1]s/spool\nTempDir %[1]s/spool/tmp\n"+
		"CacheDir %[1]s/cache\nStateDir %[1]s/state\nAccessLog %[1]s/log\nErrorLog %[1]s/log\nPageLog %[1]s/log\nPrintcap %[1]s/printcap\n", p.folder))
	p.write("printers.conf", "<DefaultPrinter "+PrinterName+">\nDeviceURI keep:/\nState Idle\nAccepting Yes\n</DefaultPrinter>\n")
}

// JamAt has the printer hang at a job, counted from 1, until that is cancelled.
func (p *Printer) JamAt(job int) { p.write("jam-at", fmt.Sprint(job)) }

// RunOutAt is JamAt for a printer that reports an empty tray.
func (p *Printer) RunOutAt(job int) {
	p.write("reason", "media-empty-error")
	p.JamAt(job)
}

// MakeFilesOnly turns the printer into one that the system knows to make PDF files.
func (p *Printer) MakeFilesOnly() { p.administer("-v", "cups-pdf:/") }

// SetDuplexer gives the printer a driver, which says whether it prints on both sides.
func (p *Printer) SetDuplexer(present bool) {
	option := func(name, choice string) string {
		return fmt.Sprintf("*OpenUI *%[1]s/%[1]s: PickOne\n*Default%[1]s: %[2]s\n*%[1]s %[2]s: \"\"\n*CloseUI: *%[1]s\n", name, choice)
	}
	driver := "*PPD-Adobe: \"4.3\"\n*cupsFilter: \"application/pdf 0 -\"\n" + option("PageSize", "A4")
	if present {
		driver += option("Duplex", "DuplexNoTumble")
	}
	p.write("driver.ppd", driver)
	p.administer("-P", p.path("driver.ppd"))
}

func (p *Printer) administer(args ...string) {
	command := exec.CommandContext(p.tb.Context(), "/usr/sbin/lpadmin", append([]string{"-p", PrinterName}, args...)...) //nolint:gosec // the test's own server
	if complaint, err := command.CombinedOutput(); err != nil {
		p.tb.Fatalf("%v: %s", err, complaint)
	}
}

// AwaitJam returns once the printer hangs.
func (p *Printer) AwaitJam() { p.await("jammed") }

// Output lists the PDF of each job that came out, in order.
func (p *Printer) Output() []string {
	files, err := filepath.Glob(p.path("out/*.pdf"))
	p.check(err)
	return files
}

func (p *Printer) await(name string) {
	for start := time.Now(); time.Since(start) < 30*time.Second; time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(p.path(name)); err == nil {
			return
		}
	}
	log, _ := os.ReadFile(p.path("log"))
	p.tb.Fatalf("the print server made no %s:\n%s", name, log)
}

func (p *Printer) path(name string) string { return filepath.Join(p.folder, name) }

func (p *Printer) write(name, content string) {
	p.check(os.WriteFile(p.path(name), []byte(content), 0o700)) //nolint:gosec // the backend is a script
}

func (p *Printer) check(err error) {
	if err != nil {
		p.tb.Fatal(err)
	}
}
