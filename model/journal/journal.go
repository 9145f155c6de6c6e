// Package journal describes an event's log, and derives from it what undo and redo would do.
package journal

import (
	"reflect"
	"slices"
	"time"

	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// Entry is one line of the log.
type Entry struct {
	// Number counts from 1.
	Number int       `json:"number"`
	Time   time.Time `json:"time"`
	// Kind is a stable English word, such as "line-recorded".
	Kind    string          `json:"kind"`
	What    message.Message `json:"what"`
	Players []roster.ID     `json:"players,omitempty"`
	Bouts   []int           `json:"bouts,omitempty"`
	Reason  string          `json:"reason,omitempty"`
	// Undoes and Redoes give the number of the entry that this one takes back or repeats.
	Undoes int `json:"undoes,omitempty"`
	Redoes int `json:"redoes,omitempty"`
	// Origin marks a state that undo does not go back beyond: a new, migrated or edited event.
	Origin bool `json:"origin,omitempty"`
	// Remark marks an entry that undo passes over: a note, or the record that paper was printed.
	Remark bool `json:"remark,omitempty"`
}

// FitsAt reports whether e has this number and refers to earlier entries only.
func (e Entry) FitsAt(number int) bool {
	return e.Number == number && min(e.Undoes, e.Redoes) >= 0 && max(e.Undoes, e.Redoes) < number
}

// Log is every entry, the oldest first. It only ever grows.
type Log []Entry

// stacks replays the log into the numbers of the entries that can be undone
// and redone, the next one last. Being derived, they survive a restart.
func (l Log) stacks() (done, undone []int) {
	for i := range l {
		switch entry := &l[i]; {
		case entry.Remark:
		case entry.Origin:
			done, undone = nil, nil
		case entry.Undoes != 0:
			done, undone = withoutLast(done), append(undone, entry.Undoes)
		case entry.Redoes != 0:
			done, undone = append(done, entry.Redoes), withoutLast(undone)
		default:
			done, undone = append(done, entry.Number), nil
		}
	}
	return done, undone
}

func withoutLast(stack []int) []int { return stack[:max(len(stack)-1, 0)] }

func (l Log) top(stack []int) (Entry, bool) {
	if len(stack) == 0 {
		return Entry{}, false
	}
	return l[stack[len(stack)-1]-1], true
}

// NextUndo returns the action that an undo would take back, if there is one.
func (l Log) NextUndo() (Entry, bool) {
	done, _ := l.stacks()
	return l.top(done)
}

// NextRedo returns the action that a redo would repeat, if there is one.
func (l Log) NextRedo() (Entry, bool) {
	_, undone := l.stacks()
	return l.top(undone)
}

// TakenBack gives, by the number of each action that stands undone, the number of its undo.
func (l Log) TakenBack() map[int]int {
	undos := map[int]int{}
	for i := range l {
		if l[i].Undoes != 0 {
			undos[l[i].Undoes] = l[i].Number
		}
		delete(undos, l[i].Redoes)
	}
	return undos
}

// Describe says what an entry did and, given the log's TakenBack, whether that still stands.
func (e Entry) Describe(takenBack map[int]int) message.Message {
	if undo, ok := takenBack[e.Number]; ok {
		return message.New("log.taken-back", "What", e.What, "Number", undo)
	}
	return e.What
}

// Last returns the newest entry, or the zero Entry of an empty log.
func (l Log) Last() Entry {
	if len(l) == 0 {
		return Entry{}
	}
	return l[len(l)-1]
}

// Shared counts the entries with which both logs begin.
func (l Log) Shared(other Log) int {
	for i := range min(len(l), len(other)) {
		if a, b := &l[i], &other[i]; !a.Time.Equal(b.Time) || a.Kind != b.Kind || !reflect.DeepEqual(a.What, b.What) {
			return i
		}
	}
	return min(len(l), len(other))
}

// Filter chooses the entries about some players and bouts. An empty list stands for all.
type Filter struct {
	Players []roster.ID
	Bouts   []int
}

// Matches reports whether the filter lets an entry through.
func (f Filter) Matches(e Entry) bool {
	return admits(f.Players, e.Players) && admits(f.Bouts, e.Bouts)
}

func admits[T comparable](wanted, given []T) bool {
	return len(wanted) == 0 || slices.ContainsFunc(given, func(v T) bool { return slices.Contains(wanted, v) })
}

// Select returns the entries that match, in order.
func (l Log) Select(f Filter) []Entry {
	return slices.DeleteFunc(slices.Clone(l), func(e Entry) bool { return !f.Matches(e) })
}

// When puts a moment into words, to the minute.
func When(t time.Time) message.Message {
	return message.New("log.stamp", "Year", t.Format("2006"), "Month", t.Format("01"), "Day", t.Format("02"), "Clock", t.Format("15:04"))
}
