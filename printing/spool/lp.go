//go:build !windows

package spool

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"boutdesk/model/message"
)

// commandTimeout bounds a wait for a print service that does not answer.
const commandTimeout = 30 * time.Second

// Printers lists the printers.
func Printers(ctx context.Context) ([]Printer, error) {
	names, err := run(ctx, nil, "lpstat", "-e")
	if err != nil {
		return nil, message.New("spool.no-list", "Cause", err)
	}
	// The sentence is translated on macOS, but always ends with the name.
	sentence, _ := run(ctx, nil, "lpstat", "-d")
	var all []Printer
	for name := range strings.FieldsSeq(names) {
		all = append(all, Printer{Name: name, Default: strings.HasSuffix(sentence, ": "+name)})
	}
	return all, nil
}

// queuedJob is a job's id, such as "Office-17".
type queuedJob string

func submit(ctx context.Context, job Job) (queuedJob, error) {
	sides := "one-sided"
	if job.TwoSided {
		sides = "two-sided-long-edge"
	}
	// Cutting lp short could leave a job in the queue whose id nobody knows.
	answer, err := run(context.WithoutCancel(ctx), job.PDF,
		"lp", "-d", job.Printer, "-t", job.Title, "-o", "media="+job.Media, "-o", "sides="+sides)
	if err != nil {
		return "", err
	}
	return queuedJob(regexp.MustCompile(`(?i)` + regexp.QuoteMeta(queueOf(job.Printer)) + `-\d+`).FindString(answer)), nil
}

// queueOf cuts "Office/draft", which is Office with saved options.
func queueOf(printer string) string {
	queue, _, _ := strings.Cut(printer, "/")
	return queue
}

// Inspect asks what a printer can do. One that gives no answer counts as ordinary.
func Inspect(ctx context.Context, printer string) Abilities {
	options, _ := run(ctx, nil, "lpoptions", "-p", printer, "-l")
	device, _ := run(ctx, nil, "lpstat", "-v", queueOf(printer))
	toFile := regexp.MustCompile(`(?i)\s(cups-pdf|pdfwriter):`).MatchString(device)
	duplex := regexp.MustCompile(`(?im)^\w*(duplex|sides)\w*/`).MatchString(options)
	return Abilities{ToFile: toFile, OneSidedOnly: options != "" && !duplex && !toFile}
}

func (id queuedJob) state(ctx context.Context) (jobState, Trouble) {
	pending, err := run(ctx, nil, "lpstat", "-o")
	if err != nil {
		return waiting, NoTrouble
	}
	if slices.Contains(strings.Fields(pending), string(id)) {
		return waiting, id.trouble(ctx)
	}
	history, err := run(ctx, nil, "lpstat", "-W", "completed", "-l", "-o")
	switch entry := id.entryIn(history); {
	case err != nil:
		return waiting, NoTrouble
	case entry == "":
		return vanished, NoTrouble
	case strings.Contains(entry, "job-canceled") || strings.Contains(entry, "aborted") || strings.Contains(entry, "with-errors"):
		return dropped, NoTrouble
	}
	return finished, NoTrouble
}

// trouble looks for the keywords of IPP in the state of the job's printer. They are never translated.
func (id queuedJob) trouble(ctx context.Context) Trouble {
	state, _ := run(ctx, nil, "lpstat", "-l", "-p", string(id[:strings.LastIndex(string(id), "-")]))
	for _, known := range []struct {
		keywords string
		trouble  Trouble
	}{
		// A state that is only a warning concerns a tray that is not in use.
		{"media-empty|media-needed", PaperOut}, {"media-jam", PaperJam}, {"toner-empty|marker-supply-empty", NoToner},
		{"offline-report|offline", Offline}, {"paused", Paused}, {"door-open|cover-open|output-area-full", NeedsHelp},
	} {
		if regexp.MustCompile(`(?m)^\t.*: (\S+ )*(` + known.keywords + `)(-error)?( |$)`).MatchString(state) {
			return known.trouble
		}
	}
	return NoTrouble
}

// entryIn finds the indented lines under the job's own line in lpstat's long listing.
func (id queuedJob) entryIn(listing string) string {
	return regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(string(id)) + `\s.*(\n\t.*)*`).FindString(listing)
}

func (id queuedJob) cancel() {
	// It fails if the job has just finished, and then there is nothing left to do.
	_, _ = run(context.Background(), nil, "cancel", string(id))
}

func run(ctx context.Context, input []byte, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, commandTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, program, args...) //nolint:gosec // no shell: each argument stays one value
	command.Env = append(os.Environ(), "LC_ALL=C")
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", message.New("spool.no-cups")
	}
	if failure, ok := errors.AsType[*exec.ExitError](err); ok && len(failure.Stderr) > 0 {
		return "", message.Plain(strings.TrimSpace(string(failure.Stderr)))
	}
	return strings.TrimSpace(string(output)), err
}
