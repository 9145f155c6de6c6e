package app

import (
	"slices"

	"boutdesk/app/backup/snapshot"
	"boutdesk/app/store"
	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

// Action is what the log says about a change.
type Action struct {
	// Kind is a stable English word, such as "line-recorded".
	Kind string
	// What gives old and new values, and reads well after "Undo: ".
	What message.Message
	// Players, Bout and Bouts are what the log can be filtered by. Bouts is for an action on several.
	Players []roster.ID
	Bout    int
	Bouts   []int
	Reason  string
	// Snapshot asks for a snapshot before the change, as for an import or a re-draw.
	Snapshot bool
	// Remark makes undo pass over the action. It may change nothing but what was printed.
	Remark bool
}

func (a Action) entry() journal.Entry {
	return journal.Entry{Kind: a.Kind, What: a.What, Players: distinct(a.Players), Bouts: distinct(append([]int{a.Bout}, a.Bouts...)), Reason: a.Reason, Remark: a.Remark}
}

// distinct sorts numbers, and drops repeats and zero, which stands for none.
func distinct[T ~int](numbers []T) []T {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(numbers))), func(n T) bool { return n == 0 })
}

// act is shorthand for Do where the log entry is known beforehand.
func (d *Desk) act(a Action, change func(e *tournament.Event) error) error {
	return d.Do(func(e *tournament.Event) (Action, error) { return a, change(e) })
}

// Do is the one path by which an event changes. change validates and edits a copy
// and says what to log; Do writes both in one transaction and notifies the watchers.
// After an error nothing has changed, and a change that changes nothing is not
// logged. change must not call Do itself.
func (d *Desk) Do(change func(e *tournament.Event) (Action, error)) error {
	return d.withLock(func() error {
		before := d.Event()
		after := patch.Draft(before)
		a, err := change(after)
		if err != nil {
			return err
		}
		changes, err := patch.Between(before, after)
		if err != nil || len(changes) == 0 {
			return store.WriteError(d.path, err)
		}
		if a.Snapshot {
			d.backups.TrySnapshot(snapshot.BeforeAction)
		}
		return d.commit(a.entry(), changes)
	})
}

// withLock keeps other actions out during work, and then tells the watchers if it committed.
func (d *Desk) withLock(work func() error) error {
	changed, err := func() (bool, error) {
		d.acting.Lock()
		defer d.acting.Unlock()
		before := d.file.State()
		err := work()
		return d.file.State() != before, err
	}()
	if changed {
		d.notify()
	}
	return err
}

func (d *Desk) commit(entry journal.Entry, changes patch.Patch) error {
	entry.Time = d.Now()
	if d.file.HasOlderFormat() && !d.ReadOnly() {
		d.backups.TrySnapshot(snapshot.BeforeMigration)
	}
	stage, attachments := d.Event().Stage(), d.stagedFor(changes)
	if err := d.file.Commit(entry, changes, attachments); err != nil {
		return err
	}
	for name := range attachments {
		d.staged.Delete(name)
	}
	if d.Event().Stage() != stage {
		d.backups.TrySnapshot(snapshot.NewStage)
	}
	return nil
}

// about is an action that concerns the given players.
func about(kind string, what message.Message, players ...roster.ID) Action {
	return Action{Kind: kind, What: what, Players: players}
}

// Concern lets the log's filter find the action by its bout, the player and their opponent.
func (a *Action) Concern(e *tournament.Event, bout int, player roster.ID) {
	a.Bouts = append(a.Bouts, bout)
	a.Players = append(a.Players, player)
	if p, ok := e.PairingOf(bout, player); ok {
		a.Players = append(a.Players, p.Opponent(player))
	}
}

// Consequences are what a change would do, for showing before it is made.
type Consequences struct {
	// After is the event as it would be.
	After *tournament.Event
	// Review is the effect on seeds and sword fights.
	Review tournament.Review
	// Schedule lists the seats that would change.
	Schedule []tournament.Change
}

// Preview tries a change on a copy of the event. It fails as the change itself would.
func (d *Desk) Preview(change func(*tournament.Event) error) (Consequences, error) {
	before := d.Event()
	after := patch.Draft(before)
	if err := change(after); err != nil {
		return Consequences{}, err
	}
	return Consequences{after, tournament.ReviewCorrection(before, after), tournament.ScheduleChanges(before, after)}, nil
}
