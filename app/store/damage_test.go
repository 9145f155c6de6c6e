package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/store"
	"boutdesk/app/store/boltcheck"
	"boutdesk/app/store/patch"
	"boutdesk/model/journal"
	"boutdesk/model/tournament"
)

const pageSize = boltcheck.PageSize

// sample is a finished event whose file gets damaged again and again.
type sample struct {
	intact   []byte
	contents store.Contents
	path     string
	// same and reported count the outcomes.
	same, reported int
}

func newSample(t *testing.T) *sample {
	t.Helper()
	e, err := demo.New(demo.Options{Players: 24, Stage: tournament.Finished})
	must(t, err)
	e.Pools, e.Main.Plans = nil, nil // Units only make each of the many readings slower.
	d := apptest.NewDesk(t, e)
	// A long log gives the file branch pages and a free list.
	for n := range 100 {
		must(t, d.SetTable(tournament.Table{Number: 1 + n%12, Name: fmt.Sprint("Table ", n)}))
	}
	must(t, d.Close())
	s := &sample{path: filepath.Join(t.TempDir(), "sample"+app.Extension)}
	s.contents, err = store.Read(d.Path())
	must(t, err)
	s.intact, err = os.ReadFile(d.Path())
	must(t, err)
	t.Cleanup(func() {
		t.Logf("%d pages; read the same %d times, damage reported %d times", len(s.intact)/pageSize, s.same, s.reported)
	})
	return s
}

// try demands that a damaged file is refused untouched, or else reads as before and can be worked on.
func (s *sample) try(t *testing.T, damage string, data []byte) {
	t.Helper()
	must(t, os.WriteFile(s.path, data, 0o600))
	file, err := store.Open(s.path, store.Options{})
	if err != nil {
		s.reported++
		if left, _ := os.ReadFile(s.path); !bytes.Equal(left, data) || !errors.Is(err, store.ErrDamaged) && !errors.Is(err, store.ErrNewer) {
			t.Fatalf("%s: the file was altered, or the message is wrong: %s", damage, err)
		}
		return
	}
	s.same++
	defer file.Close()
	changes, err := file.Changes(len(s.contents.Log))
	must(t, err)
	must(t, file.Commit(journal.Entry{}, changes.Reversed(), nil))
	must(t, file.Commit(journal.Entry{}, changes, nil))
	contents, err := file.Contents()
	must(t, err)
	maps.DeleteFunc(contents.Changes, func(number int, _ patch.Patch) bool { return number > len(s.contents.Log) })
	if contents.Log = contents.Log[:len(contents.Log)-2]; !reflect.DeepEqual(contents, s.contents) {
		t.Fatalf("%s: silently read wrong", damage)
	}
}

func (s *sample) flip(t *testing.T, bit int) {
	t.Helper()
	data := bytes.Clone(s.intact)
	data[bit/8] ^= 1 << (bit % 8)
	s.try(t, fmt.Sprintf("bit %d of byte %d flipped", bit%8, bit/8), data)
}

func TestTruncatedAtEveryPageBoundary(t *testing.T) {
	s := newSample(t)
	for size := 0; size <= len(s.intact); size += pageSize {
		s.try(t, fmt.Sprintf("cut to %d bytes", size), s.intact[:size])
		s.try(t, fmt.Sprintf("cut to %d bytes", size-100), s.intact[:max(size-100, 1)])
	}
}

func TestEveryPageZeroed(t *testing.T) {
	s := newSample(t)
	for at := 0; at < len(s.intact); at += pageSize {
		data := bytes.Clone(s.intact)
		clear(data[at : at+pageSize])
		s.try(t, fmt.Sprintf("page %d zeroed", at/pageSize), data)
	}
}

func TestADamagedMetaPageIsAlwaysReported(t *testing.T) {
	const checksummed = 64 // bytes, after the page's header of 16
	s := newSample(t)
	for page := range 2 {
		for n := range checksummed {
			s.flip(t, 8*(page*pageSize+16+n)+n%8)
		}
	}
	if s.same > 0 {
		t.Errorf("%d flips went unnoticed", s.same)
	}
}

func TestFlippedBits(t *testing.T) { flipBits(t, 100) }

func TestSoakFlippedBits(t *testing.T) {
	apptest.Soak(t)
	flipBits(t, 10_000)
}

// flipBits flips bits anywhere, and as many again in the tables at the top of
// pages, where they do the most harm and chance would seldom hit.
func flipBits(t *testing.T, count int) {
	s, rng := newSample(t), rand.New(rand.NewPCG(2, 6))
	for range count {
		s.flip(t, rng.IntN(8*len(s.intact)))
		s.flip(t, 8*pageSize*rng.IntN(len(s.intact)/pageSize)+rng.IntN(8*96))
	}
	if s.same == 0 || s.reported == 0 {
		t.Error("one of the two outcomes never occurred")
	}
}
