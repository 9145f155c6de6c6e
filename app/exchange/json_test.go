package exchange_test

import (
	"bytes"
	"errors"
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
	"boutdesk/app/store"
	"boutdesk/app/store/patch"
	"boutdesk/assets/armoury"
	"boutdesk/model/knockout"
	"boutdesk/model/progress"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// playedJSON returns a finished event with a log, whose last action entered the final.
func playedJSON(t *testing.T) (*app.Desk, string) {
	t.Helper()
	e, err := demo.New(demo.Options{Players: 5, Stage: tournament.Finished})
	must(t, err)
	e.Details.Name, e.Details.Code = "Cup", 1
	d := apptest.NewDesk(t, e)
	for _, p := range e.Players {
		p.LastName = "Zoë Ана"
		must(t, errors.Join(d.EditPlayer(p.ID, p.Person, 0), d.Undo(), d.Redo()))
	}
	final := e.Main.Results[len(e.Main.Results)-1]
	must(t, errors.Join(d.ClearKnockOut(final.Bout), d.RecordKnockOut(final)))
	return d, jsonOf(t, d)
}

func TestJSONLosesNothing(t *testing.T) {
	d, text := playedJSON(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
		twin, err := apptest.ImportJSON(t, saved)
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
		{"consistency.impossible", edited(`"b": `, `"b": 77`)},
		{"json.log-order", edited(`"origin": true`, `"undoes": 5`)},
		{"json.attachment", edited(`"log":`, `"attachments": {"0123": "AAAA"}, "log":`)},
		{"json.too-large", `{"log": [` + strings.Repeat("{},", 1_000_000)},
	} {
		_, err := apptest.ImportJSON(t, c.text)
		apptest.WantRefusal(t, err, c.key)
	}
	d, err := apptest.ImportJSON(t, edited(`"last_name": "`, `"last_name": "von\n `))
	must(t, err)
	apptest.WantRefusal(t, d.Undo(), "log.nothing-to-undo")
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
		must(f, apptest.Register(d, "Ada"))
		f.Add([]byte(strings.NewReplacer("\n", "", "\t", "").Replace(jsonOf(f, d))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := eventjson.Read("fuzz", bytes.NewReader(data))
		if err != nil || c.Event.CheckConsistency() != nil {
			return
		}
		// Whatever is accepted must stand up to what every screen derives from it.
		progress.Next(c.Event, armoury.Table())
		c.Event.Standings()
		c.Event.Bracket().Placings()
		_ = c.Rewind((*tournament.Event).CheckConsistency)
		var again bytes.Buffer
		err = eventjson.Write(&again, c)
		if twin, errTwin := eventjson.Read("again", &again); errors.Join(err, errTwin) != nil || len(twin.Log) != len(c.Log) {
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

	next, was := apptest.Open(t, path, world.Options()).Event(), old.Event()
	want := &tournament.Event{Details: next.Details, Settings: was.Settings, Tables: was.Tables, Pools: was.Pools, Main: tournament.MainRound{Plans: was.Main.Plans}}
	if !reflect.DeepEqual(next, want) || next.Details.Name != "Next year" || next.Details.Code == was.Details.Code {
		t.Errorf("got %+v with %d players", next.Details, len(next.Players))
	}
}

func TestJSONPassesTheChecksOfAnyAction(t *testing.T) {
	finished, err := demo.New(demo.Options{Players: 8, Stage: tournament.Finished})
	must(t, err)
	imported := func(edit func(*store.Contents, *tournament.Event)) error {
		c := store.Contents{State: store.State{Event: patch.Clone(finished)}, Attachments: map[string][]byte{}}
		edit(&c, c.Event)
		var text strings.Builder
		must(t, eventjson.Write(&text, c))
		_, err := apptest.ImportJSON(t, text.String())
		return err
	}
	long, junk := strings.Repeat("a", 5000), []byte("no picture")
	type event = *tournament.Event
	for _, c := range []struct {
		want string
		edit func(event)
	}{
		{"/main/results/0", func(e event) { e.Main.Results[0].Players = [2]roster.ID{1, 99} }},
		{"/main/results/0", func(e event) { e.Main.Results[0].Players = e.Main.Results[1].Players }},
		{"/main/results/0", func(e event) { e.Main.Results[0].Bout.Index = 50 }},
		{"foreign-report", func(e event) { e.Main.Logs[0].LineUp = []int{99} }},
		{"foreign-report", func(e event) { e.Main.Results[0].Report.Fates[0][0].Number = 99 }},
		{"foreign-report", func(e event) { e.Main.Plans[1].Pool = nil }},
		{"/main/move_ups/0", func(e event) { e.Main.MoveUps = []knockout.MoveUp{{Leaver: 99}} }},
		{"/sword_fights/0", func(e event) {
			e.SwordFights = []tournament.SwordFight{{Tie: []roster.ID{1, 99}, A: 1, B: 99, Winner: 1}}
		}},
		{"roster.too_long", func(e event) { e.Players[0].LastName = long }},
		{"roster.no_name", func(e event) { e.Players[0].Person = roster.Person{} }},
		{"details.too_long", func(e event) { e.Details.Name = long }},
		{"schedule.table_text", func(e event) { e.Tables = []tournament.Table{{Number: 1, Map: long}} }},
		{"/hall/notice", func(e event) { e.Hall.Notice = long }},
		{"attachment-missing", func(e event) { e.Details.Logo = "0123" }},
		{"attachment-missing", func(e event) { e.Pools[0].A[0].Unit.Sheet = &unit.AttachedSheet{Pages: []string{"0123"}} }},
	} {
		if err := imported(func(_ *store.Contents, e event) { c.edit(e) }); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	apptest.WantRefusal(t, imported(func(c *store.Contents, e event) {
		e.Details.Logo = store.AttachmentName(junk)
		c.Attachments[e.Details.Logo] = junk
	}), "page.picture.unreadable")
	// What an action can store must come back: a line-up as it was written, and a heavy unit.
	must(t, imported(func(_ *store.Contents, e event) {
		e.Main.Results, e.Main.Logs[0].LineUp, e.Pools[0].A[0].Unit.Tons = nil, []int{99}, unit.MaxAttachedTons
	}))
}
