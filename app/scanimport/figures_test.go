package scanimport_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/scan/scantest"
	"boutdesk/app/scanimport"
	"boutdesk/app/store/patch"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
)

// A source is one kind of paper, with the event that it belongs to.
type source struct {
	name  string
	event *tournament.Event
	pages []*scantest.Printed
	// cut has a slip cut out of its page.
	cut bool
}

func sources(tb testing.TB, render scantest.Renderer) []source {
	tb.Helper()
	championship, main := demoEvent(tb, tournament.Preliminary), demoEvent(tb, tournament.Main)
	points := apptest.PackEvent(tb, "swiss", 16, nil)
	battleValue := apptest.PackEvent(tb, "twenty-points", 12, func(s *rules.Settings) {
		s.Pairing = rules.Fixed
		s.Own.Scores = append([]rules.Score{{ID: "objectives", Against: "objectives_against", Label: message.Text{EN: "Objectives"}, Max: 10}}, s.Own.Scores...)
	})
	tons := apptest.PackEvent(tb, "round-robin", 6, nil)
	german := printing.Selection{Language: locale.German, Paper: tournament.Letter}
	of := func(name string, e *tournament.Event, document string, s printing.Selection) source {
		pages := scantest.Print(tb, e, document, s, render).Pages
		return source{name, e, pages[:min(len(pages), 4)], strings.HasPrefix(name, "cut")}
	}
	first := of("championship", championship, "tournament-sheets", printing.Selection{})
	return []source{
		first, first, of("championship", championship, "tournament-sheets", german),
		of("pack sheets", battleValue, "tournament-sheets", printing.Selection{}), of("pack sheets", tons, "tournament-sheets", german),
		of("slips", points, "result-slips", printing.Selection{}), of("slips", battleValue, "result-slips", german),
		of("cut slips", points, "result-slips", german), of("cut slips", battleValue, "result-slips", printing.Selection{}),
		of("logs", main, "main-folders", printing.Selection{}),
	}
}

func demoEvent(tb testing.TB, stage tournament.Stage) *tournament.Event {
	tb.Helper()
	e, err := demo.New(demo.Options{Players: 32, Stage: stage, Seed: 7})
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// truth is what a player meant by a line. A line without values is blank, or else marked so that nobody could tell.
type truth struct {
	figures, ticks []int
	flaw           string
}

// markLine marks nine lines in ten properly, some of them with a correction.
func markLine(h scantest.Hand, s source, line scantest.Line) (meant truth, strokes []scantest.Stroke) {
	var boxes []printing.MappedBox
	if zeros := h.Chance(0.4); s.name == "logs" {
		meant.ticks = legalLineUp(h.Dice, s.event)
		boxes = xslices.Filter(line.Boxes, func(b printing.MappedBox) bool { return slices.Contains(meant.ticks, b.Value) })
	} else {
		for _, column := range s.event.Settings.Pack().Columns() {
			figure := h.IntN(column.Score.Max/scantest.Pick(h.Dice, 1, 1, 1, 1+column.Score.Max/9) + 1)
			meant.figures, boxes = append(meant.figures, figure), append(boxes, line.Figure(column.Name(), figure, zeros)...)
		}
	}
	one := scantest.Pick(h.Dice, boxes...)
	other := scantest.Pick(h.Dice, xslices.Filter(line.Row(one), func(b printing.MappedBox) bool { return !slices.Contains(boxes, b) })...)
	switch luck := h.Float64(); {
	case luck < 0.03:
		return truth{flaw: "blank"}, nil
	case luck < 0.05:
		meant.flaw, h.Darkness = "barely visible", h.Between(0.05, 0.15)
	case luck < 0.08 && s.name != "logs":
		meant, boxes = truth{flaw: "two marks"}, append(boxes, other)
	case luck < 0.1 && s.name != "logs":
		meant, boxes = truth{flaw: "half a line"}, xslices.Filter(boxes, func(b printing.MappedBox) bool { return b.Field != one.Field })
	case luck > 0.88:
		strokes = h.Fill(other)
	}
	for _, box := range boxes {
		strokes = append(strokes, h.Cross(box)...)
	}
	return meant, strokes
}

func legalLineUp(d scantest.Dice, e *tournament.Event) []int {
	b := e.Bracket()
	for player := b.Folders(b.First)[0].ID; ; {
		lineUp := xslices.Map(d.Perm(len(b.Plan(b.First).Pool))[:2+d.IntN(3)], func(i int) int { return i + 1 })
		trial := *e
		slices.Sort(lineUp)
		_ = trial.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetLineUp(b.First, player, lineUp) })
		if corner, _ := trial.Bracket().Corner(b.First, player); corner.Legal() {
			return lineUp
		}
	}
}

// count is the figures of one kind of picture.
type count struct {
	sheets, unread int
	// clear counts the lines that are marked properly, and entered those of them that went in unaided.
	clear, entered int
	// flawed counts the other lines that have marks, and lost the clear ones that were taken for empty.
	flawed, lost, wrong int
}

func (c *count) add(o count) {
	*c = count{c.sheets + o.sheets, c.unread + o.unread, c.clear + o.clear, c.entered + o.entered, c.flawed + o.flawed, c.lost + o.lost, c.wrong + o.wrong}
}

func (c count) share() float64 { return 100 * float64(c.entered) / float64(c.clear) }

// readSheet marks, distorts and imports one sheet. If BOUTDESK_PAPER names a folder, it keeps those with a miss there.
func readSheet(t *testing.T, set scantest.Set, s source, d scantest.Dice, photo bool, name string) (c count) {
	p, h := scantest.Pick(d, s.pages...), set.Hand(d)
	lines := p.Lines
	if s.cut {
		lines = []scantest.Line{scantest.Pick(d, lines...)}
	}
	var strokes []scantest.Stroke
	meant := xslices.Map(lines, func(line scantest.Line) truth {
		if s.name == "slips" {
			h = set.Hand(d) // each table has its own pen
		}
		m, more := markLine(h, s, line)
		strokes = append(strokes, more...)
		return m
	})
	paper, take := p.Marked(strokes), set.Scan
	if top, bottom := lines[0].Slip(); s.cut {
		paper = scantest.Strip(paper, top+d.Around(1.5), bottom+d.Around(1.5))
	}
	if photo {
		take = set.Photo
	}
	file, how := take(t, d, paper)
	path := scantest.Save(t, name, file)
	defer os.Remove(path)
	pages, err := scanimport.Read(t.Context(), []string{path}, nil)
	if err != nil {
		t.Fatal(err)
	}
	report, misses := scanimport.Try(patch.Clone(s.event), pages), []string{}
	for i, line := range lines {
		row, found := xslices.Find(report, func(r scanimport.Row) bool {
			player, _ := s.event.Player(r.Player)
			return r.Kind == scanned.LineUpLog || r.Bout == line.Bout && int(player.Number) == line.Player
		})
		right := row.SameValues(scanned.Marks{Figures: meant[i].figures, Ticks: meant[i].ticks})
		one := count{clear: 1}
		switch {
		case row.State == scanimport.Entered && !right:
			one = count{wrong: 1}
			t.Errorf("%s (%s, %s, %s): WRONG line %d is %v, entered as %v", name, s.name, h.Name, how, i, meant[i], row.Marks)
		case meant[i].flaw == "blank" && row.State != scanimport.Review:
			one = count{}
		case meant[i].flaw != "":
			one = count{flawed: 1}
		case row.State == scanimport.Entered:
			one.entered = 1
		case row.State == scanimport.Empty:
			one.lost = 1
		case !found:
			c.unread = 1
		}
		if c.add(one); one.clear > one.entered || one.wrong > 0 || meant[i].flaw == "blank" && one.flawed > 0 {
			misses = append(misses, fmt.Sprint(i, meant[i], row.State, row.Marks))
		}
	}
	if folder := os.Getenv("BOUTDESK_PAPER"); folder != "" && len(misses) > 0 {
		t.Logf("%s (%s, %s %.2f×%.2f size %.1f; %s): %q %v", name, s.name, h.Name, h.Width, h.Darkness, h.Size, how, misses, pages[0].Problem)
		_ = os.WriteFile(filepath.Join(folder, name), file, 0o600)
	}
	c.sheets = 1
	return c
}

// measure reads so many sheets, half of them scans and half photos, and returns the figures of each half.
func measure(t *testing.T, set scantest.Set, seed, sheets int) (scans, photos count) {
	t.Helper()
	all, counts := sources(t, set.Render), make([]count, sheets)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range counts {
		if i == 0 {
			all[0].pages[0].Picture() // skips the test here if a tool is missing
		}
		group.Go(func() error {
			counts[i] = readSheet(t, set, all[i/2%len(all)], scantest.NewDice(seed, i), i%2 == 1, fmt.Sprint("sheet-", i))
			return nil
		})
	}
	_ = group.Wait()
	kinds := map[string]*count{}
	for i, c := range counts {
		medium := []string{"scans", "photos"}[i%2]
		for _, kind := range []string{medium, medium + " of " + all[i/2%len(all)].name} {
			kinds[kind] = cmp.Or(kinds[kind], new(count))
			kinds[kind].add(c)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		t.Logf("%-24s %5.1f%% %+v", kind, kinds[kind].share(), *kinds[kind])
	}
	return *kinds["scans"], *kinds["photos"]
}

func TestAFewSimulatedSheetsOfEveryKind(t *testing.T) {
	scans, photos := measure(t, scantest.Tuning(), 1, 20)
	if scans.share() < 90 || photos.share() < 85 {
		t.Errorf("entered unaided: %.1f%% of scans and %.1f%% of photos", scans.share(), photos.share())
	}
}

func soak(t *testing.T, set scantest.Set, seed, sheets int, leastOfScans float64) {
	if os.Getenv("BOUTDESK_SOAK") == "" {
		t.Skip("make soak runs this")
	}
	if n, err := strconv.Atoi(os.Getenv("BOUTDESK_SHEETS")); err == nil {
		sheets = n
	}
	if n, err := strconv.Atoi(os.Getenv("BOUTDESK_SEED")); err == nil {
		seed = n
	}
	if scans, photos := measure(t, set, seed, sheets); scans.share() < leastOfScans || photos.share() < 95 {
		t.Errorf("entered unaided: %.1f%% of scans, want %.0f%%, and %.1f%% of photos, want 95%%", scans.share(), leastOfScans, photos.share())
	}
}

// The tuning set is harder on purpose: nearly half of its scans are dithered, and two pens in five are faint or thin.
func TestFiguresOfTheTuningSet(t *testing.T)  { soak(t, scantest.Tuning(), 2, 1000, 97) }
func TestFiguresOfTheHeldOutSet(t *testing.T) { soak(t, scantest.HeldOut(), 5, 2000, 98) }
