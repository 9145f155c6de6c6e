package backup

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"boutdesk/app/backup/snapshot"
	"boutdesk/app/store"
	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// snapshotInterval is the longest that a change stays without a snapshot.
const snapshotInterval = 3 * time.Minute

// snapshotState is locked while a snapshot is taken.
type snapshotState struct {
	mu     sync.Mutex
	folder snapshot.Folder
	// at and entries tell when the last snapshot was taken, and of how long a log.
	at      time.Time
	entries int
	// problem is read without the lock, which a disk that hangs would hold.
	problem atomic.Pointer[error]
}

// Snapshot takes a snapshot for a cause.
func (s *Service) Snapshot(cause snapshot.Cause) error {
	s.snapshots.mu.Lock()
	defer s.snapshots.mu.Unlock()
	s.snapshots.at = s.now()
	// Check first, so that snapshots of a damaged file never push the intact ones out of the folder.
	data, pictures, state, err := s.file.LeanCopy()
	if err == nil {
		err = cmp.Or(s.snapshots.folder.Add(data, s.snapshots.at, len(state.Log), cause), s.snapshots.folder.KeepPictures(pictures))
	}
	if s.snapshots.problem.Store(&err); err == nil {
		s.snapshots.entries = len(state.Log)
	}
	return err
}

// TrySnapshot takes a snapshot that must not hold up the desk if it fails. SnapshotProblem reports that.
func (s *Service) TrySnapshot(cause snapshot.Cause) { _ = s.Snapshot(cause) }

// snapshotIfDue takes a snapshot if the event has changed and the last one is at least so old.
func (s *Service) snapshotIfDue(cause snapshot.Cause, age time.Duration) {
	s.snapshots.mu.Lock()
	due := s.snapshots.entries != len(s.file.State().Log) && s.now().Sub(s.snapshots.at).Abs() >= age
	s.snapshots.mu.Unlock()
	if due {
		s.TrySnapshot(cause)
	}
}

// TakeSnapshot takes a snapshot now.
func (s *Service) TakeSnapshot() error { return s.Snapshot(snapshot.Requested) }

// SnapshotProblem says why the last snapshot could not be taken, or is nil.
func (s *Service) SnapshotProblem() error {
	if problem := s.snapshots.problem.Load(); problem != nil {
		return *problem
	}
	return nil
}

// Snapshots lists the event's snapshots, the newest first.
func (s *Service) Snapshots() []snapshot.Snapshot {
	all := snapshot.OfEvent(s.dirs.SnapshotFolder(), s.file.State().ID)
	for i := range all {
		all[i].Time = all[i].Time.In(s.now().Location())
	}
	return all
}

// Summary says what an event file holds.
type Summary struct {
	Name  string
	Stage tournament.Stage
	// Players, Lines and KnockOutResults count what was entered.
	Players, Lines, KnockOutResults int
	// Last is the newest entry of its log.
	Last journal.Entry
}

// Summarise sums up a state of an event.
func Summarise(s *store.State) Summary {
	e := s.Event
	return Summary{e.Details.Name, e.Stage(), len(e.Players), len(e.Lines), len(e.Main.Results), s.Log.Last()}
}

// Message gives the summary in two sentences.
func (s Summary) Message() message.Message {
	return message.New("snapshot.summary", "Name", s.Name, "Stage", s.Stage, "Players", s.Players, "Lines", s.Lines,
		"Results", s.KnockOutResults, "When", journal.When(s.Last.Time), "What", s.Last.What)
}

// Preview is what a snapshot holds, and what restoring it would take back.
type Preview struct {
	Summary
	// Later is what the log has gained since.
	Later []journal.Entry
	// Current is true if restoring would change nothing.
	Current bool
}

// PreviewSnapshot checks and reads a snapshot.
func (s *Service) PreviewSnapshot(of snapshot.Snapshot) (Preview, error) {
	saved, err := store.Read(of.Path)
	if err != nil {
		return Preview{}, err
	}
	state := s.file.State()
	changes, err := patch.Between(state.Event, saved.Event)
	return Preview{Summarise(&saved.State), state.Log[state.Log.Shared(saved.Log):], len(changes) == 0}, err
}
