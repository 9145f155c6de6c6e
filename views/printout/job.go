package printout

import (
	"context"
	"errors"
	"sync"
	"time"

	"boutdesk/app"
	"boutdesk/app/home"
	"boutdesk/app/printjob"
	"boutdesk/printing"
	"boutdesk/printing/spool"
	"boutdesk/views/ui"
)

// Job is a plan that is on its way to a printer, or has gone there or into a file.
type Job struct {
	// Whole is the document, of which a resumed job prints only the rest.
	Whole *printing.Plan
	// Printer is empty for a file.
	Printer string

	desk   *app.Desk
	cancel context.CancelFunc
	ended  chan struct{}
	lock   sync.Mutex
	status Status
}

// Status is how far a job has come.
type Status struct {
	// Done counts pages from the start of the whole document.
	Done    int
	Running bool
	// Since is when the job last got further.
	Since time.Time
	// Trouble is what the printer reports while the job waits.
	Trouble spool.Trouble
	// Err is why the job stopped early.
	Err error
}

// latest is kept outside the screens, because a change of language rebuilds them while the job goes on.
var latest *Job

// Latest returns the job that is running, or else the last one of this desk, or nil.
func Latest(desk *app.Desk) *Job {
	if latest != nil && latest.desk != desk && !latest.Status().Running {
		latest = nil
	}
	return latest
}

// Status tells how far the job has come.
func (j *Job) Status() Status {
	j.lock.Lock()
	defer j.lock.Unlock()
	return j.status
}

func (j *Job) report(status Status) {
	j.lock.Lock()
	defer j.lock.Unlock()
	status.Since = j.desk.Now()
	j.status = status
}

// Cancel sends no more batches, and takes the present one out of the queue.
func (j *Job) Cancel() { j.cancel() }

// Stop is Cancel that returns once the job has noted how far it came.
func (j *Job) Stop() {
	j.Cancel()
	<-j.ended
}

// finishedJob notes a document that went into a file, so that it too can be resumed.
func finishedJob(desk *app.Desk, whole *printing.Plan) *Job {
	job := &Job{Whole: whole, desk: desk, cancel: func() {}, ended: make(chan struct{}), status: Status{Done: whole.Pages()}}
	close(job.ended)
	return job
}

// start prints rest, which is whole or its end, while the desk works on. It
// first stops a job that is still running, as one is that waits at a jam.
func start(c *ui.Context, whole, rest *printing.Plan, printer string) {
	ctx, cancel := context.WithCancel(context.Background())
	skipped, previous := rest.Skipped, latest
	job := &Job{Whole: whole, Printer: printer, desk: c.Desk, cancel: cancel, ended: make(chan struct{})}
	job.report(Status{Done: skipped, Running: true})
	latest = job
	c.Toasts.Success(c.T("printout.started", "Count", rest.Pages(), "Printer", printer))
	c.Tasks.Go(func() {
		defer close(job.ended)
		defer cancel()
		if previous != nil {
			previous.Stop()
		}
		printed, err := printjob.Print(ctx, job.desk, rest, printjob.Destination{
			Printer:  printer,
			Progress: func(done, _ int) { job.report(Status{Done: skipped + done, Running: true}) },
			OnTrouble: func(trouble spool.Trouble) {
				if trouble != spool.NoTrouble {
					c.Tasks.Post(func() { c.Toasts.Warn(c.Translate(trouble.Describe(printer))) })
				}
				job.report(Status{Done: job.Status().Done, Running: true, Trouble: trouble})
			},
		})
		if errors.Is(err, spool.ErrRefused) {
			rememberPrinter(job.desk, "") // so that the next job asks
		}
		job.report(Status{Done: skipped + printed, Err: err})
	}, func() { announce(c, job) })
	tick(c)
}

func rememberPrinter(desk *app.Desk, name string) {
	// If this cannot be written, the desk only has to choose the printer again.
	_ = desk.Home().ChangePreferences(func(p *home.Preferences) { p.Printer = name })
}

func announce(c *ui.Context, job *Job) {
	tick(c)
	switch err := job.Status().Err; {
	case err == nil:
		c.Toasts.Success(c.T("printout.finished", "Document", job.Whole.Document.Title()))
	case !errors.Is(err, context.Canceled):
		// No dialog: the desk may be in the middle of typing a folder.
		c.Toasts.Warn(c.ErrorText(err))
	}
}

// tick lets a screen that shows the job catch up at once.
func tick(c *ui.Context) {
	if screen, ok := c.Nav.Screen().(ui.Ticker); ok {
		screen.Tick()
	}
}
