package evidence

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/exchange"
	"boutdesk/app/formats/eventjson"
	"boutdesk/model/tournament"
)

func jsonOf(tb testing.TB, d *app.Desk) string {
	tb.Helper()
	var text strings.Builder
	must(tb, exchange.WriteJSON(d, &text))
	return text.String()
}

// importJSON opens what a text imports to, and demands that a refusal leaves no file.
func importJSON(t *testing.T, text string) (*app.Desk, error) {
	t.Helper()
	folder, options := t.TempDir(), apptest.NewWorld(t).Options()
	source, path := filepath.Join(folder, "e.json"), filepath.Join(folder, "e"+app.Extension)
	must(t, os.WriteFile(source, []byte(text), 0o600))
	if err := exchange.ImportJSON(source, path, options); err != nil {
		if files, _ := os.ReadDir(folder); len(files) != 1 {
			t.Errorf("a refused import left %v", files)
		}
		return nil, err
	}
	return open(t, path, options), nil
}

func playedJSON(t *testing.T) (*day, string) {
	t.Helper()
	d := newDay(t, 2)
	d.play(t, func(action func() error) { _ = action() })
	return d, jsonOf(t, d.Desk)
}

func TestJSONLosesNothing(t *testing.T) {
	d, text := playedJSON(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
		twin, err := importJSON(t, saved)
		must(t, err)
		if !reflect.DeepEqual(twin.Event(), d.Event()) || !reflect.DeepEqual(twin.Log(), d.Log()) || jsonOf(t, twin) != text {
			t.Fatal("the imported event differs")
		}
		if must(t, twin.Undo()); twin.Event().Stage() == tournament.Finished {
			t.Error("undo did not take the final back")
		}
	}
}

func TestEditedJSON(t *testing.T) {
	_, text := playedJSON(t)
	edited := func(old, replacement string) string { return strings.Replace(text, old, replacement, 1) }
	for _, c := range []struct{ key, text string }{
		{"json.foreign", ""},
		{"json.foreign", `{"name": "something else"}`},
		{"json.syntax", text[:len(text)/2]},
		{"json.encoding", edited("Cup", "S\xfcd")},
		{"file.newer", edited(`"format": `, `"format": 9`)},
		{"json.unknown-field", edited(`"paper"`, `"papier"`)},
		{"json.wrong-value", edited(`"code": 1`, `"code": "one"`)},
		{"setting.range", edited(`"bouts": `, `"bouts": 1000000`)},
		{"consistency.impossible", edited(`"a": `, `"a": 77`)},
		{"json.log-order", edited(`"origin": true`, `"undoes": 5`)},
		{"json.attachment", edited(`"log":`, `"attachments": {"0123": "AAAA"}, "log":`)},
		{"json.too-large", `{"log": [` + strings.Repeat("{},", 1_000_000)},
	} {
		_, err := importJSON(t, c.text)
		wantRefusal(t, err, c.key)
	}
	d, err := importJSON(t, edited(`"last_name": "`, `"last_name": "von `))
	must(t, err)
	wantRefusal(t, d.Undo(), "log.nothing-to-undo")
	if !strings.HasPrefix(d.Event().Players[0].LastName, "von ") || len(d.Log()) < 10 {
		t.Error("the edit or the log is gone")
	}
}

func FuzzEventJSON(f *testing.F) {
	for _, stage := range tournament.Stages() {
		e, err := demo.New(demo.Options{Players: 3, Stage: stage})
		must(f, err)
		e.Pools, e.Main.Plans = nil, nil // so that the seeds are small enough to mutate well
		d := apptest.NewDesk(f, e)
		must(f, register(d, "Ada"))
		f.Add([]byte(strings.NewReplacer("\n", "", "\t", "").Replace(jsonOf(f, d))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, _, err := eventjson.Read("fuzz", bytes.NewReader(data))
		if err != nil || c.Event.CheckConsistency() != nil {
			return
		}
		// Whatever is accepted must stand up to what every screen derives from it.
		c.Event.NextStep()
		c.Event.Standings()
		c.Event.Bracket().Placings()
		_ = c.Rewind((*tournament.Event).CheckConsistency)
		var again bytes.Buffer
		err = eventjson.Write(&again, c)
		if twin, _, errTwin := eventjson.Read("again", &again); errors.Join(err, errTwin) != nil || len(twin.Log) != len(c.Log) {
			t.Errorf("it does not survive a second round: %v, %v", err, errTwin)
		}
	})
}

func TestANewEventLikeThisOne(t *testing.T) {
	e, err := demo.New(demo.Options{Players: 9, Stage: tournament.Finished})
	must(t, err)
	must(t, e.SetTable(tournament.Table{Number: 1, Name: "Window", Map: "Desert"}))
	world := apptest.NewWorld(t)
	old, path := world.NewDesk(t, e), filepath.Join(t.TempDir(), "next"+app.Extension)
	must(t, exchange.CreateLikeThis(old, path, "Next year"))

	next, was := open(t, path, world.Options()).Event(), old.Event()
	want := &tournament.Event{Details: next.Details, Settings: was.Settings, Tables: was.Tables, Pools: was.Pools, Main: tournament.MainRound{Plans: was.Main.Plans}}
	if !reflect.DeepEqual(next, want) || next.Details.Name != "Next year" || next.Details.Code == was.Details.Code {
		t.Errorf("got %+v with %d players", next.Details, len(next.Players))
	}
}
