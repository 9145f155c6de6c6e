package printing_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

func TestCollating(t *testing.T) {
	e := sampleEvent(t, 2, tournament.Preliminary)
	first := printing.Numbers{1}
	for _, c := range []struct {
		selection printing.Selection
		want      string
	}{
		{printing.Selection{Bouts: first}, "01/1 01/2 01/3 02/1 02/2 02/3"},
		{printing.Selection{Bouts: first, ByUnit: true}, "01/1 02/1 01/2 02/2 01/3 02/3"},
		{printing.Selection{Bouts: first, TwoSided: true}, "01/1 01/2 01/3 - 02/1 02/2 02/3 -"},
		{printing.Selection{Bouts: first, Players: first, TwoSided: true, Covers: true}, "01/0 - 01/1 01/2 01/3 -"},
		{printing.Selection{Bouts: first, Players: first, TwoSided: true, Handouts: []string{"tables"}}, "01/1 01/2 01/3 - ? ?"},
		{printing.Selection{Bouts: first, Pages: []int{3, 4}}, "01/3 02/1"},
		{printing.Selection{Bouts: first, TwoSided: true, Pages: []int{3, 5}}, "01/3 - 02/1 -"},
		{printing.Selection{Bouts: first, TwoSided: true, Pages: []int{2, 3, 4, 5}}, "01/2 01/3 02/1 -"},
	} {
		wantSheets(t, planOf(t, e, "folders", c.selection), c.want)
	}
}

func TestEachFolderHasABookmark(t *testing.T) {
	e := sampleEvent(t, 3, tournament.Preliminary)
	var got []string
	for _, p := range planOf(t, e, "folders", printing.Selection{Pages: []int{2, 3, 19}}).PageList() {
		got = append(got, p.Bookmark)
	}
	if want := []string{"Player 01 · " + e.Field()[0].Name(), "", "Player 03 · " + e.Field()[2].Name()}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestResumingAfterAJam(t *testing.T) {
	e := sampleEvent(t, 2, tournament.Preliminary)
	oneSided := planOf(t, e, "folders", printing.Selection{Bouts: []int{1}})
	twoSided := planOf(t, e, "folders", printing.Selection{Bouts: []int{1}, TwoSided: true})
	for _, c := range []struct {
		plan           *printing.Plan
		lastGood, want string
	}{
		{oneSided, "X123000201", "02/2 02/3"},
		{oneSided, " 5 ", "02/3"},
		{twoSided, "X123000103", "02/1 02/2 02/3 -"},
		{twoSided, "X123000201", "02/1 02/2 02/3 -"},
		{twoSided, "x123000202", "02/3 -"},
	} {
		rest, err := c.plan.After(c.lastGood)
		succeed(t, err)
		wantSheets(t, rest, c.want)
	}
	for lastGood, want := range map[string]string{
		"X123000203": "printing.resume.at-end", "X123000209": "printing.resume.not-here", "X124000201": "sheetcode.other-event",
		"9": "printing.no-such-page", "": "printing.resume.which", "X1": "sheetcode.malformed",
	} {
		if _, err := twoSided.After(lastGood); !errors.Is(err, message.New(want)) {
			t.Errorf("%q: got %v", lastGood, err)
		}
	}
}

func TestBatchesEndBetweenFoldersAndLeaves(t *testing.T) {
	e := sampleEvent(t, 5, tournament.Preliminary)
	for _, c := range []struct {
		selection printing.Selection
		size      int
		want      []int
	}{
		{printing.Selection{}, 20, []int{18, 18, 9}},
		{printing.Selection{TwoSided: true}, 24, []int{20, 20, 10}},
		{printing.Selection{TwoSided: true, Players: []int{1}}, 4, []int{4, 4, 2}},
	} {
		var got []int
		for _, batch := range planOf(t, e, "folders", c.selection).Batches(c.size) {
			got = append(got, batch.Pages())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.selection, got, c.want)
		}
	}
}

func TestEveryDocumentTakesAnyNameAndShowsTheLogo(t *testing.T) {
	names := []string{"Zoë 🤖 Mu\u0308ller", "Дмитрий Σωκράτης", "a\x00b\tc\xff", strings.Repeat("W", 300), "李 (x) \\"}
	e := sampleEvent(t, 8, tournament.Finished)
	e.Details.Name, e.Details.Place, e.Details.Logo = names[0], names[3], "logo"
	for i, name := range names {
		e.Players[i].LastName, e.Players[i].Club, e.Players[i].Nickname = name, names[(i+1)%len(names)], names[(i+2)%len(names)]
	}
	e.Tables = []tournament.Table{{Number: 1, Name: names[3][:40], Map: names[0]}}
	for i, document := range printing.DocumentsOf(e) {
		t.Run(document.ID, func(t *testing.T) {
			language := locale.Languages()[i%2]
			locale.For(language).Say(document.About())
			plan, err := tryPlan(e, document.ID, printing.Selection{Language: language})
			if errors.Is(err, message.New("foldersheet.none-outdated")) {
				return
			}
			succeed(t, err)
			papertest.CheckLayout(t, plan.PageList())
			if !slices.ContainsFunc(plan.Notes, func(m message.Message) bool { return m.Key == "printing.missing-letters" }) {
				t.Error("the emoji is not pointed out")
			}
			if !slices.ContainsFunc(page.Trace(plan.PageList()[0]), func(m page.Mark) bool { return m.Kind == page.PictureMark }) {
				t.Error("no logo")
			}
			_, err = plan.PDF(t.Context())
			succeed(t, err)
		})
	}
}

func TestParseNumbers(t *testing.T) {
	for text, want := range map[string]string{"": "", "1-8,12": "1-8, 12", "7; 3 – 5 04,": "3-5, 7", "2,1,2": "1-2"} {
		if got, err := printing.ParseNumbers(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"0", "a", "3-1", "1-", "-1", "1-2-3", "1-100000", "1.5"} {
		if _, err := printing.ParseNumbers(text); !errors.Is(err, message.New("printing.bad-numbers")) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzParseNumbers(f *testing.F) {
	f.Add("1-8, 12")
	f.Fuzz(func(t *testing.T, text string) {
		numbers, err := printing.ParseNumbers(text)
		if err != nil {
			return
		}
		if again, err := printing.ParseNumbers(numbers.String()); err != nil || !slices.Equal(again, numbers) || !slices.IsSorted(numbers) {
			t.Errorf("%q reads as %v, which reads as %v, %v", text, numbers, again, err)
		}
	})
}
