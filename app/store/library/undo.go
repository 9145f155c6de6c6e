package library

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// undoDepth is how many changes can be taken back.
const undoDepth = 10

// Kind is what a change did. It is also the end of its translation's key.
type Kind string

// The kinds of change.
const (
	Added     Kind = "added"
	Removed   Kind = "removed"
	BVEntered Kind = "bv"
)

// Change is something that can be undone. The zero Change is none.
type Change struct {
	// Number tells changes apart.
	Number uint64 `json:"number"`
	Kind   Kind   `json:"kind"`
	// Count is the number of units, and Name that of one of them.
	Count int    `json:"count"`
	Name  string `json:"name"`
}

// Message reads well after "Undo: ".
func (c Change) Message() message.Message {
	return message.New("library.did."+string(c.Kind), "Count", c.Count, "Name", c.Name)
}

// step is a change with all that it overwrote.
type step struct {
	Change
	// Units is by key, and has nil for a unit that was new.
	Units    map[string]*json.RawMessage `json:"units"`
	Pictures map[string][]byte           `json:"pictures,omitempty"`
}

func newStep() *step {
	return &step{Units: map[string]*json.RawMessage{}, Pictures: map[string][]byte{}}
}

func (s *step) note(key, former []byte, name string) {
	s.Count, s.Name, s.Units[string(key)] = s.Count+1, name, nil
	if former != nil {
		s.Units[string(key)] = new(json.RawMessage(bytes.Clone(former)))
	}
}

// change runs a job, and keeps what it overwrote in the same transaction.
func (l Library) change(kind Kind, job func(writer) error) error {
	return l.update(func(w writer) error {
		err := errors.Join(job(w), w.dropUnusedPictures())
		if err != nil || w.replaced.Count == 0 {
			return err
		}
		w.replaced.Kind = kind
		return w.push(w.replaced)
	})
}

func stepKey(number uint64) []byte { return binary.BigEndian.AppendUint64(nil, number) }

func (w writer) push(s *step) (err error) {
	if s.Number, err = w.steps.NextSequence(); err != nil {
		return err
	}
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if w.steps.Stats().KeyN >= undoDepth {
		oldest, _ := w.steps.Cursor().First()
		err = w.steps.Delete(oldest)
	}
	return errors.Join(err, w.steps.Put(stepKey(s.Number), data))
}

// LastChange returns what Undo would take back, whichever window or command did it.
func (l Library) LastChange() (c Change, err error) {
	err = l.view(undoBucket, func(b *bolt.Bucket) error {
		if _, data := b.Cursor().Last(); data != nil {
			return json.Unmarshal(data, &c)
		}
		return nil
	})
	return c, err
}

// Undo takes a change back, if it is still the last one.
func (l Library) Undo(c Change) error {
	isLast := false
	err := l.update(func(w writer) error {
		key, data := w.steps.Cursor().Last()
		if isLast = bytes.Equal(key, stepKey(c.Number)); !isLast {
			return nil
		}
		var s step
		if err := json.Unmarshal(data, &s); err != nil {
			return err
		}
		return errors.Join(w.restore(s), w.dropUnusedPictures(), w.steps.Delete(stepKey(c.Number)))
	})
	if err == nil && !isLast {
		return message.New("library.changed-since")
	}
	return err
}

func (w writer) restore(s step) (err error) {
	for name, data := range s.Pictures {
		err = errors.Join(err, w.pictures.Put([]byte(name), data))
	}
	for _, key := range slices.Sorted(maps.Keys(s.Units)) {
		if s.Units[key] == nil {
			err = errors.Join(err, w.remove([]byte(key)))
			continue
		}
		var u unit.Unit
		if err := json.Unmarshal(*s.Units[key], &u); err != nil {
			return err
		}
		_, putErr := w.put(u)
		err = errors.Join(err, putErr)
	}
	return err
}
