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
	queue, _, _ := strings.Cut(job.Printer, "/") // "Office/draft" is Office with saved options
	return queuedJob(regexp.MustCompile(regexp.QuoteMeta(queue) + `-\d+`).FindString(answer)), nil
}

func (id queuedJob) state(ctx context.Context) jobState {
	pending, err := run(ctx, nil, "lpstat", "-o")
	if err != nil || slices.Contains(strings.Fields(pending), string(id)) {
		return waiting
	}
	history, _ := run(ctx, nil, "lpstat", "-W", "completed", "-l", "-o")
	entry := id.entryIn(history)
	if strings.Contains(entry, "job-canceled") || strings.Contains(entry, "aborted") || strings.Contains(entry, "with-errors") {
		return dropped
	}
	return finished
}

// entryIn finds the indented lines under the job's own line in lpstat's long listing.
func (id queuedJob) entryIn(listing string) string {
	return regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(string(id)) + `\s.*(\n\t.*)*`).FindString(listing)
}

func (id queuedJob) cancel() {
	// It fails if the job has just finished, which is as good.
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
