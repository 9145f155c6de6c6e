package clock

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"
	"time"

	"boutdesk/model/message"
)

var nine = time.Date(2026, 3, 14, 9, 0, 0, 0, time.UTC)

func at(minutes float64) time.Time { return nine.Add(time.Duration(minutes * float64(time.Minute))) }

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestPausesAndAddedTimeSurviveARestart(t *testing.T) {
	c, err := Start(45*time.Minute, nine)
	must(t, err, c.Pause(at(10)))
	if got := Format(c.Remaining(at(12))); got != "35:00" {
		t.Errorf("paused at %s", got)
	}
	must(t, c.Resume(at(13)), c.Add(5*time.Minute), c.SetExtra(3, 4*time.Minute))
	stored, err := json.Marshal(c)
	var reopened Clock
	must(t, err, json.Unmarshal(stored, &reopened))
	r := reopened.Read(at(54.5), nil)
	if r.Phase != Over || Format(r.Remaining) != "+01:30" || Format(r.Extras[0].Time) != "02:30" {
		t.Errorf("read %+v", r)
	}
}

func TestEachSignalSoundsOnce(t *testing.T) {
	c, err := Start(10*time.Minute, nine)
	must(t, err, c.SetExtra(2, time.Minute))
	var heard []string
	before := c.Read(nine, DefaultWarnings())
	for second := range 15 * 60 {
		r := c.Read(nine.Add(time.Duration(second)*time.Second), DefaultWarnings())
		if signal := r.SignalSince(before); signal != Silence {
			heard = append(heard, map[Signal]string{WarningSignal: "warn ", EndSignal: "end "}[signal]+Format(r.Remaining))
		}
		before = r
	}
	if want := []string{"warn 05:00", "warn 01:00", "end 00:00", "end +01:00"}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
	if got := c.Read(at(300), DefaultWarnings()).SignalSince(c.Read(at(1), DefaultWarnings())); got != EndSignal {
		t.Errorf("after a long sleep: %v", got)
	}
}

func TestFormat(t *testing.T) {
	for remaining, want := range map[time.Duration]string{
		120 * time.Minute: "120:00", time.Millisecond: "00:01", 0: "00:00", -999 * time.Millisecond: "00:00", -72 * time.Second: "+01:12",
	} {
		next := remaining - UntilNextSecond(remaining)
		if got := Format(remaining); got != want || Format(next) == want || Format(next+time.Nanosecond) != want {
			t.Errorf("%v is %s, want %s until %v", remaining, got, want, next)
		}
	}
}

func TestRefusals(t *testing.T) {
	var idle Clock
	running, _ := Start(2*time.Minute, nine)
	_, tooLong := Start(601*time.Minute, nine)
	_, noNumber := ParseWarnings("10, soon")
	for i, c := range []struct {
		err error
		key string
	}{
		{idle.Pause(nine), "clock.not_running"}, {running.Resume(nine), "clock.not_paused"},
		{running.Add(-2 * time.Minute), "clock.bad_length"}, {tooLong, "clock.bad_length"}, {noNumber, "clock.bad_warning"},
	} {
		if !errors.Is(c.err, message.New(c.key)) {
			t.Errorf("case %d: %v, want %s", i, c.err, c.key)
		}
	}
	if w, err := ParseWarnings("1;10 5, 5"); err != nil || w.String() != "10, 5, 1" {
		t.Errorf("parsed %v, %v", w, err)
	}
}
