// Package spool hands PDFs to the system's printers: through lp on Linux and
// macOS, and through GDI on Windows.
package spool

import (
	"context"
	"time"

	"boutdesk/model/message"
)

// ErrRefused means that the system did not accept a job, so that nothing of it was printed.
var ErrRefused = message.New("spool.refused")

// Printer is a printer that the system knows.
type Printer struct {
	Name    string
	Default bool
}

// Job is one PDF for one printer.
type Job struct {
	Printer string
	// Title names the job in the system's queue.
	Title string
	// Media is the paper: "A4", "A3" or "Letter".
	Media    string
	TwoSided bool
	PDF      []byte
	// OnTrouble, if set, is told whenever the reason changes for which the job is held up.
	OnTrouble func(Trouble)
}

// Abilities are a printer's known limits. The zero value is an ordinary printer.
type Abilities struct {
	OneSidedOnly bool
	// ToFile marks a printer such as "Print to PDF", which makes a file of each job and may ask for its name.
	ToFile bool
}

// Trouble is why a printer holds a job up. It is also the end of its translation's key.
type Trouble string

// The kinds of trouble.
const (
	NoTrouble Trouble = ""
	PaperOut  Trouble = "paper-out"
	PaperJam  Trouble = "paper-jam"
	NoToner   Trouble = "no-toner"
	Offline   Trouble = "offline"
	Paused    Trouble = "paused"
	NeedsHelp Trouble = "needs-help"
)

// Describe says what is wrong with a printer, and what to do.
func (t Trouble) Describe(printer string) message.Message {
	return message.New("spool.trouble."+string(t), "Printer", printer)
}

// Print returns once the job has left the system's queue. If ctx is cancelled
// before that, it takes the job out of the queue.
func Print(ctx context.Context, job Job) error {
	queued, err := submit(ctx, job)
	if ctx.Err() != nil && err != nil {
		return ctx.Err()
	}
	if err != nil {
		return ErrRefused.With("Printer", job.Printer, "Cause", err)
	}
	poll, told := time.NewTicker(pollInterval), NoTrouble
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			queued.cancel()
			return ctx.Err()
		case <-poll.C:
		}
		state, trouble := queued.state(ctx)
		if trouble != told && job.OnTrouble != nil {
			job.OnTrouble(trouble)
		}
		switch told = trouble; state {
		case finished:
			return nil
		case dropped:
			return message.New("spool.dropped", "Printer", job.Printer)
		case vanished:
			return message.New("spool.vanished", "Printer", job.Printer)
		case waiting:
		}
	}
}

const pollInterval = 300 * time.Millisecond

// jobState is what has become of a job in the queue.
type jobState int

const (
	waiting jobState = iota
	finished
	// dropped was cancelled by somebody else, or given up by the system.
	dropped
	// vanished has left the queue without being marked as printed.
	vanished
)
