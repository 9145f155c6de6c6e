package backup

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"boutdesk/app/backup/snapshot"
	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/model/journal"
	"boutdesk/model/message"
)

// RescueSource is where an intact state of a damaged event was found.
type RescueSource string

// The places in which Boutdesk looks.
const (
	FromSnapshot   RescueSource = "snapshot"
	FromSecondCopy RescueSource = "copy"
	FromRemains    RescueSource = "remains"
)

// Message names the source.
func (s RescueSource) Message() message.Message { return message.New("recovery.source." + string(s)) }

// Rescue is an intact state of an event whose file is damaged or gone.
type Rescue struct {
	Summary
	Source RescueSource
	// Path is the file that holds the state.
	Path string

	lost     string
	contents store.Contents
	dirs     home.Dirs
	now      func() time.Time
}

// UnusableError says that an event file is damaged, empty, foreign or gone, and what is left of the event.
type UnusableError struct {
	Problem error
	// Rescue is nil if no intact state was found.
	Rescue *Rescue
}

// Error is for developers; users see the Message.
func (e *UnusableError) Error() string { return e.Message().Error() }

// Unwrap returns the problem.
func (e *UnusableError) Unwrap() error { return e.Problem }

// Message says what is wrong and makes the offer.
func (e *UnusableError) Message() message.Message {
	if e.Rescue == nil {
		return message.New("recovery.none", "Problem", e.Problem)
	}
	return message.New("recovery.offer", "Problem", e.Problem, "Source", e.Rescue.Source, "Path", e.Rescue.Path, "Summary", e.Rescue.Summary)
}

// WithRescue adds the newest intact state to a refusal that it could help with.
func WithRescue(problem error, path string, dirs home.Dirs, now func() time.Time) error {
	damaged := errors.Is(problem, store.ErrDamaged)
	if !damaged && !errors.Is(problem, store.ErrMissing) {
		return problem
	}
	rescue := findRescue(path, dirs, now)
	if rescue == nil && !damaged {
		return problem
	}
	return &UnusableError{problem, rescue}
}

func findRescue(path string, dirs home.Dirs, now func() time.Time) *Rescue {
	var found []*Rescue
	add := func(source RescueSource, at string, c store.Contents) {
		found = append(found, &Rescue{Summarise(&c.State), source, at, path, c, dirs, now})
	}
	const searchLimit = 32 << 20
	data, _ := store.ReadAtMost(path, searchLimit) // A file that is gone leaves none.
	for _, s := range snapshot.OfDamaged(dirs.SnapshotFolder(), path, data) {
		if saved, err := s.Read(); err == nil {
			add(FromSnapshot, s.Path, saved)
			break
		}
	}
	second := dirs.Preferences().SecondCopies[path].Path
	if saved, err := store.Read(second); err == nil {
		add(FromSecondCopy, second, saved)
	}
	if saved, ok := store.Salvage(path); ok {
		add(FromRemains, path, saved)
	}
	if len(found) == 0 {
		return nil
	}
	return slices.MaxFunc(found, func(a, b *Rescue) int {
		if a.contents.ID == b.contents.ID {
			return a.Last.Number - b.Last.Number
		}
		return a.Last.Time.Compare(b.Last.Time)
	})
}

// SuggestedPath is a name beside the damaged file that is not taken.
func (r *Rescue) SuggestedPath() string {
	return store.FreePath(filepath.Join(filepath.Dir(r.lost), store.Stem(r.lost)+"-recovered"), func(string) bool { return false })
}

// Recover writes the state to a new event file. The damaged one stays as it is.
func (r *Rescue) Recover(path string) error {
	c := r.contents
	what := message.New("log.recovered", "File", filepath.Base(r.lost), "Source", r.Source, "When", journal.When(r.Last.Time))
	c.Log = append(c.Log, journal.Entry{Number: len(c.Log) + 1, Time: r.now(), Kind: "event-recovered", What: what, Remark: true})
	if err := store.Create(path, c); err != nil {
		return err
	}
	// Carry the second copy's folder over to the new file. If that fails, the recovery still stands.
	_ = r.dirs.ChangePreferences(func(p *home.Preferences) {
		p.SetSecondCopy(store.Abs(path), home.SecondCopy{Folder: p.SecondCopies[r.lost].Folder})
	})
	return nil
}

// SaveCopy writes the event as it is to a new event file. That works even if
// its own file has been deleted or damaged, or its drive pulled.
func (s *Service) SaveCopy(path string) error {
	data, _, err := s.file.VerifiedCopy()
	if err != nil {
		return store.Create(path, s.fromMemory())
	}
	return store.WriteNew(path, data)
}

// fromMemory gathers the event without its file. Memory lacks the log's
// changes, so undo starts afresh, and the attachments, which a snapshot supplies.
func (s *Service) fromMemory() store.Contents {
	c := store.Contents{State: *s.file.State()}
	c.AddOrigin(s.now(), "event-recovered", message.New("log.saved-from-memory"))
	for _, snap := range s.Snapshots() {
		if saved, err := snap.Read(); err == nil {
			c.Attachments = saved.Attachments
			break
		}
	}
	return c
}
