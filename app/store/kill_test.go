package store_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

// typistVariable turns the test binary into a process that enters results into the event it names.
const typistVariable = "BOUTDESK_TEST_TYPIST"

func TestMain(m *testing.M) {
	if path := os.Getenv(typistVariable); path != "" {
		fmt.Fprintln(os.Stderr, typeResults(path))
		os.Exit(1)
	}
	m.Run()
}

func optionsBeside(path string) app.Options { return app.Options{Home: home.In(filepath.Dir(path))} }

// lineOf is the line that the log's nth entry records. Each differs from the one that it corrects.
func lineOf(e *tournament.Event, n int) tournament.SheetLine {
	p, pass := e.Pairings[n%len(e.Pairings)], n/len(e.Pairings)
	return tournament.SheetLine{Bout: p.Bout, Player: p.A, Tally: rules.NewTally(pass%3, n%3)}
}

// typeResults acknowledges each action by printing the length of the log.
func typeResults(path string) error {
	d, err := app.Open(path, optionsBeside(path))
	for err == nil {
		fmt.Println(len(d.Log()))
		err = d.RecordLines(lineOf(d.Event(), len(d.Log())+1))
	}
	return err
}

func TestKilledWhileEnteringResults(t *testing.T) { killTypists(t, 20) }

func TestSoakKilledWhileEnteringResults(t *testing.T) {
	apptest.Soak(t)
	killTypists(t, 1000)
}

func killTypists(t *testing.T, kills int) {
	const killsPerFile = 20
	rng := rand.New(rand.NewPCG(1, 6))
	for range kills / killsPerFile {
		path := filepath.Join(t.TempDir(), "day"+app.Extension)
		expected, err := demo.New(demo.Options{})
		must(t, err)
		d, err := app.Create(path, expected, optionsBeside(path))
		must(t, err)
		must(t, d.Close())
		for entries, n := 1, 0; n < killsPerFile; n++ {
			acknowledged := killTypist(t, path, 1+rng.IntN(12), time.Duration(rng.IntN(3000))*time.Microsecond)
			summary, err := app.Check(path, optionsBeside(path))
			must(t, err)
			// The action under way may or may not have made it.
			if stored := summary.Last.Number; stored != acknowledged && stored != acknowledged+1 {
				t.Fatalf("%d entries were acknowledged, the file has %d", acknowledged, stored)
			}
			for ; entries < summary.Last.Number; entries++ {
				must(t, expected.Record(lineOf(expected, entries+1)))
			}
			image, err := store.Read(path)
			must(t, err)
			if fmt.Sprint(image.Event.Lines) != fmt.Sprint(expected.Lines) {
				t.Fatalf("after %d entries the file has other lines than were typed", entries)
			}
		}
	}
}

// killTypist kills the process a while after some acknowledgements, and returns its last.
func killTypist(t *testing.T, path string, after int, delay time.Duration) (acknowledged int) {
	t.Helper()
	typist := exec.CommandContext(t.Context(), os.Args[0])
	typist.Env, typist.Stderr = append(os.Environ(), typistVariable+"="+path), os.Stderr
	out, err := typist.StdoutPipe()
	must(t, err)
	must(t, typist.Start())
	for lines := bufio.NewScanner(out); lines.Scan(); {
		acknowledged, err = strconv.Atoi(lines.Text())
		must(t, err)
		if after--; after == 0 {
			time.Sleep(delay)
			must(t, typist.Process.Kill())
		}
	}
	if err := typist.Wait(); after > 0 {
		t.Fatalf("the process ended by itself: %v", err)
	}
	return acknowledged
}
