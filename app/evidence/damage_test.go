package evidence

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"boutdesk/app"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

const pageSize = 4096

// victim is a finished event whose file gets damaged again and again.
type victim struct {
	sound    []byte
	contents store.Contents
	path     string
	// same and reported count the outcomes.
	same, reported int
}

func newVictim(t *testing.T) *victim {
	t.Helper()
	d := newDay(t, 1)
	d.players = 24
	d.play(t, func(action func() error) { _ = action() })
	if d.Event().Stage() != tournament.Finished {
		t.Fatal("the event is not finished")
	}
	must(t, d.Close())
	v := &victim{path: filepath.Join(t.TempDir(), "victim"+app.Extension)}
	image, err := store.Read(d.Path())
	must(t, err)
	v.contents, err = image.Contents()
	must(t, err)
	v.sound, err = os.ReadFile(d.Path())
	must(t, err)
	t.Cleanup(func() {
		t.Logf("%d pages; read the same %d times, damage reported %d times", len(v.sound)/pageSize, v.same, v.reported)
	})
	return v
}

// try demands that a damaged file is refused untouched, or else reads as before and can be worked on.
func (v *victim) try(t *testing.T, damage string, data []byte) {
	t.Helper()
	must(t, os.WriteFile(v.path, data, 0o600))
	file, err := store.Open(v.path, store.Options{})
	if err != nil {
		v.reported++
		if left, _ := os.ReadFile(v.path); !bytes.Equal(left, data) || !errors.Is(err, store.ErrDamaged) && !message.Is(err, "file.newer") {
			t.Fatalf("%s: the file was altered, or the message is wrong: %v", damage, err)
		}
		return
	}
	v.same++
	defer file.Close()
	changes, err := file.Changes(len(v.contents.Log))
	must(t, err)
	must(t, file.Commit(store.Step{Changes: changes.Reversed()}, nil))
	must(t, file.Commit(store.Step{Changes: changes}, nil))
	contents, err := file.Contents()
	must(t, err)
	if contents.Log = contents.Log[:len(contents.Log)-2]; !reflect.DeepEqual(contents, v.contents) {
		t.Fatalf("%s: silently read wrong", damage)
	}
}

func (v *victim) flip(t *testing.T, bit int) {
	t.Helper()
	data := bytes.Clone(v.sound)
	data[bit/8] ^= 1 << (bit % 8)
	v.try(t, fmt.Sprintf("bit %d of byte %d flipped", bit%8, bit/8), data)
}

func TestTruncatedAtEveryPageBoundary(t *testing.T) {
	v := newVictim(t)
	for size := 0; size <= len(v.sound); size += pageSize {
		v.try(t, fmt.Sprintf("cut to %d bytes", size), v.sound[:size])
		v.try(t, fmt.Sprintf("cut to %d bytes", size-100), v.sound[:max(size-100, 1)])
	}
}

func TestEveryPageZeroed(t *testing.T) {
	v := newVictim(t)
	for at := 0; at < len(v.sound); at += pageSize {
		data := bytes.Clone(v.sound)
		clear(data[at : at+pageSize])
		v.try(t, fmt.Sprintf("page %d zeroed", at/pageSize), data)
	}
}

func TestADamagedMetaPageIsAlwaysReported(t *testing.T) {
	const checksummed = 64 // bytes, after the page's header of 16
	v := newVictim(t)
	for page := range 2 {
		for n := range checksummed {
			v.flip(t, 8*(page*pageSize+16+n)+n%8)
		}
	}
	if v.same > 0 {
		t.Errorf("%d flips went unnoticed", v.same)
	}
}

func TestFlippedBits(t *testing.T) { flipBits(t, 100) }

func TestSoakFlippedBits(t *testing.T) {
	soak(t)
	flipBits(t, 10_000)
}

// flipBits flips bits anywhere, and as many again in the tables at the top of
// pages, where they do the most harm and chance would seldom hit.
func flipBits(t *testing.T, count int) {
	v, rng := newVictim(t), rand.New(rand.NewPCG(2, 6))
	for range count {
		v.flip(t, rng.IntN(8*len(v.sound)))
		v.flip(t, 8*pageSize*rng.IntN(len(v.sound)/pageSize)+rng.IntN(8*96))
	}
	if v.same == 0 || v.reported == 0 {
		t.Error("one of the two outcomes never occurred")
	}
}
