// Package app is the desk: an open event. Each thing that the user can do is one
// call of Desk.Do, and so one transaction and one entry in the log.
package app

import (
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"time"

	"boutdesk/app/backup"
	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// Extension ends the name of an event file.
const Extension = store.Extension

// Options pass in time, chance and places. The zero value uses the system's.
type Options struct {
	Now  func() time.Time
	Seed func() uint64
	Home home.Dirs
	// ReadOnly is for commands that only look: actions are refused, and no copies are made.
	ReadOnly bool
	// MaxSize lets a test fill the disk: the event file cannot grow beyond so many bytes.
	MaxSize int
	// BeforeCommit lets a test make a write fail, by returning an error.
	BeforeCommit func() error
}

// OrSystem fills in what is not set with the system's.
func (o Options) OrSystem() Options {
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Seed == nil {
		o.Seed = mathrand.Uint64
	}
	o.Home = o.Home.OrSystem()
	return o
}

// Desk is an open event. It is safe for concurrent use.
type Desk struct {
	path    string
	options Options
	file    *store.File
	backups *backup.Service

	// acting is held from reading the event to committing its change.
	acting sync.Mutex

	// staged holds attachments by name until an action refers to them.
	staged sync.Map

	mu       sync.Mutex
	watchers []*func()
}

// Create writes a new event file and opens it. It never overwrites a file.
func Create(path string, e *tournament.Event, o Options) (*Desk, error) {
	o = o.OrSystem()
	c := store.Contents{State: store.State{Event: e}}
	c.AddOrigin(o.Now(), "event-created", message.New("log.created", "Name", e.Details.Name))
	if err := store.Create(path, c); err != nil {
		return nil, err
	}
	return Open(path, o)
}

// Open checks an event file and opens it. A file that it refuses is left as it was.
func Open(path string, o Options) (*Desk, error) {
	o = o.OrSystem()
	path = store.Abs(path)
	file, err := store.Open(path, store.Options{ReadOnly: o.ReadOnly, MaxSize: o.MaxSize, BeforeCommit: o.BeforeCommit})
	if err != nil {
		return nil, backup.WithRescue(err, path, o.Home, o.Now)
	}
	backups := backup.New(path, file, o.Home, o.Now)
	d := &Desk{path: path, options: o, file: file, backups: backups}
	if !o.ReadOnly {
		d.Watch(backups.Start())
	}
	return d, nil
}

// Event returns the event as it is now. The caller must not change it; the
// desk never does, so it can be read on any goroutine for as long as needed.
func (d *Desk) Event() *tournament.Event { return d.file.State().Event }

// Path is the event file's absolute path.
func (d *Desk) Path() string { return d.path }

// Home gives the folders for everything that is not in the event file.
func (d *Desk) Home() home.Dirs { return d.options.Home }

// Backups gives the event's snapshots and its second copy.
func (d *Desk) Backups() *backup.Service { return d.backups }

// Contents reads everything in the event file.
func (d *Desk) Contents() (store.Contents, error) { return d.file.Contents() }

// Now is the time by the desk's clock.
func (d *Desk) Now() time.Time { return d.options.Now() }

// Seed returns a fresh seed for a lot.
func (d *Desk) Seed() uint64 { return d.options.Seed() }

// ReadOnly reports whether actions will be refused, as they are for a write-protected file.
func (d *Desk) ReadOnly() bool { return d.file.ReadOnly() }

// Close brings snapshots and second copy up to date, and releases the file.
// The event itself needs no saving. Closing twice does no harm.
func (d *Desk) Close() error {
	d.backups.Stop()
	return d.file.Close()
}

// Watch has changed called after every change of the event, on the goroutine
// that made it, until stop is called.
func (d *Desk) Watch(changed func()) (stop func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.watchers = append(d.watchers, &changed)
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.watchers = slices.DeleteFunc(d.watchers, func(w *func()) bool { return w == &changed })
	}
}

func (d *Desk) notify() {
	d.mu.Lock()
	watchers := slices.Clone(d.watchers)
	d.mu.Unlock()
	for _, changed := range watchers {
		(*changed)()
	}
}
