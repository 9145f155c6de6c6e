package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"boutdesk/model/unit"
)

// writer changes the buckets within one transaction.
type writer struct {
	cards, units, pictures, steps *bolt.Bucket
	// replaced collects what the transaction overwrites.
	replaced *step
}

func newWriter(tx *bolt.Tx) (writer, error) {
	for _, name := range [][]byte{headBucket, cardBucket, unitBucket, pictureBucket, undoBucket} {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return writer{}, err
		}
	}
	w := writer{tx.Bucket(cardBucket), tx.Bucket(unitBucket), tx.Bucket(pictureBucket), tx.Bucket(undoBucket), newStep()}
	return w, tx.Bucket(headBucket).Put(formatKey, []byte(strconv.Itoa(format)))
}

// inKeyOrder sorts for bbolt, which inserts many keys quickly only in order.
// Of several units with one key it keeps the first.
func inKeyOrder(units []unit.Unit) (sorted []unit.Unit) {
	first := map[string]int{}
	for i, u := range slices.Backward(units) {
		first[Key(u)] = i
	}
	for _, key := range slices.Sorted(maps.Keys(first)) {
		sorted = append(sorted, units[first[key]])
	}
	return sorted
}

func (w writer) add(u unit.Unit, tally *Tally) error {
	var old Card
	stored := w.cards.Get([]byte(Key(u)))
	if json.Unmarshal(stored, &old) == nil && old.Sheet == nil && !u.BV.IsEntered() && old.BV.Computed == u.BV.Computed {
		u.BV.Entered = old.BV.Entered
	}
	changed, err := w.put(u)
	switch {
	case stored == nil:
		tally.Added++
	case changed:
		tally.Replaced++
	default:
		tally.Unchanged++
	}
	return err
}

func (w writer) put(u unit.Unit) (changed bool, err error) {
	key := []byte(Key(u))
	whole, err := json.Marshal(u)
	if err != nil || bytes.Equal(whole, w.units.Get(key)) {
		return false, err
	}
	card, err := json.Marshal(cardOf(u))
	if err != nil {
		return false, err
	}
	w.replaced.note(key, w.units.Get(key), u.Name())
	return true, errors.Join(w.units.Put(key, whole), w.cards.Put(key, card))
}

func (w writer) remove(key []byte) error {
	var c Card
	if json.Unmarshal(w.cards.Get(key), &c) == nil {
		w.replaced.note(key, w.units.Get(key), c.Name())
	}
	return errors.Join(w.cards.Delete(key), w.units.Delete(key))
}

func (w writer) dropUnusedPictures() error {
	var unused [][]byte
	cursor := w.pictures.Cursor()
	for name, _ := cursor.First(); name != nil; name, _ = cursor.Next() {
		if !w.mentions(name) {
			unused = append(unused, bytes.Clone(name))
		}
	}
	for _, name := range unused {
		w.replaced.Pictures[string(name)] = bytes.Clone(w.pictures.Get(name))
		if err := w.pictures.Delete(name); err != nil {
			return err
		}
	}
	return nil
}

// mentions can look at the cards' bytes because a picture is named after its hash.
func (w writer) mentions(picture []byte) bool {
	cursor := w.cards.Cursor()
	for key, card := cursor.First(); key != nil; key, card = cursor.Next() {
		if bytes.Contains(card, picture) {
			return true
		}
	}
	return false
}
