package scanimport_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/backup"
	"boutdesk/app/exchange"
	"boutdesk/app/scan/scantest"
	"boutdesk/app/scanimport"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func importFiles(tb testing.TB, d *app.Desk, paths ...string) scanimport.Report {
	tb.Helper()
	pages, err := scanimport.Read(tb.Context(), paths, nil)
	must(tb, err)
	report, err := scanimport.Enter(d, pages)
	must(tb, err)
	return report
}

// paper is one printed page, with the marks that it has so far.
type paper struct {
	t       *testing.T
	page    *scantest.Printed
	hand    scantest.Hand
	strokes []scantest.Stroke
}

func sheetOf(t *testing.T, e *tournament.Event, player int) *paper {
	return firstPage(t, e, "tournament-sheets", printing.Selection{Players: printing.Numbers{player}})
}

func firstPage(t *testing.T, e *tournament.Event, document string, s printing.Selection) *paper {
	return &paper{t: t, page: scantest.Print(t, e, document, s, scantest.PDFium).Pages[0], hand: scantest.Neat(1)}
}

// cross marks figures in the line with this index: "kills", 2, "losses", 0.
func (p *paper) cross(line int, pairs ...any) *paper {
	for pair := range slices.Chunk(pairs, 2) {
		p.strokes = append(p.strokes, p.hand.Write(p.page.Lines[line], map[string]int{pair[0].(string): pair[1].(int)})...)
	}
	return p
}

func (p *paper) jpeg() []byte {
	return scantest.JPEG(scantest.Flatbed(120).Of(p.page.Marked(p.strokes)), 80)
}

func (p *paper) scan() string { return scantest.Save(p.t, "scan.jpg", p.jpeg()) }

// wantRows compares each row's state, and its doubt or reason if it has one.
func wantRows(t *testing.T, report scanimport.Report, want string) {
	t.Helper()
	got := xslices.Map(report, func(r scanimport.Row) string {
		return strings.TrimSuffix(string(r.State)+":"+r.Reason.Key[strings.LastIndex(r.Reason.Key, ".")+1:], ":")
	})
	if strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
}

func numbered(e *tournament.Event, n roster.Number) roster.ID {
	p, _ := e.PlayerByNumber(n)
	return p.ID
}

func wantLine(t *testing.T, d *app.Desk, bout int, n roster.Number, figures ...int) {
	t.Helper()
	line, found := d.Event().Line(bout, numbered(d.Event(), n))
	if found != (len(figures) > 0) || line.Tally != rules.NewTally(figures...) {
		t.Errorf("bout %d of %s is %v (there: %t), want %v", bout, n, line.Tally, found, figures)
	}
}

func TestABatchIsCrossCheckedAndOneUndoStep(t *testing.T) {
	t.Parallel()
	d := apptest.NewDesk(t, demoEvent(t, tournament.Preliminary))
	before := d.Event()
	first := sheetOf(t, before, 1).cross(0, "kills", 2, "losses", 1).cross(1, "kills", 0, "kills", 1, "losses", 2).cross(2, "kills", 1)
	second := sheetOf(t, before, 2).cross(0, "kills", 2, "losses", 1)
	wantRows(t, importFiles(t, d, first.scan(), second.scan()), "entered review:two-marks review:incomplete empty entered empty empty empty")
	wantLine(t, d, 1, 1, 2, 1)
	wantLine(t, d, 2, 1)
	if r := d.Event().Results()[0]; r.State != tournament.Disputed {
		t.Errorf("two claims of 2:1 give %s", r.State)
	}
	missing := xslices.Map(scanimport.Missing(d.Event()), func(m message.Message) string { return locale.For(locale.English).Say(m) })
	if len(missing) != 32 || !strings.HasSuffix(missing[0], ": bout 4") || !strings.HasSuffix(missing[1], ": bouts 2, 3, 4") {
		t.Errorf("missing: %q", missing)
	}
	if must(t, d.Undo()); len(d.Event().Lines)+len(d.Event().Scans) > 0 {
		t.Errorf("after undo: %v, %v", d.Event().Lines, d.Event().Scans)
	}
}

func TestALaterScanAddsItsNewLinesAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	d := apptest.NewDesk(t, demoEvent(t, tournament.Preliminary))
	player, sheet := numbered(d.Event(), 1), sheetOf(t, d.Event(), 1).cross(0, "kills", 2, "losses", 1)
	wantRows(t, importFiles(t, d, sheet.scan(), sheet.scan()), "entered empty empty empty entered:already-entered empty empty empty")
	entries := len(d.Log())
	if importFiles(t, d, sheet.scan()); len(d.Log()) != entries || len(d.Event().Scans) != 1 {
		t.Errorf("the same sheet again changed the event: %v", d.Event().Scans)
	}
	must(t, d.RecordLines(tournament.SheetLine{Bout: 1, Player: player, Tally: rules.NewTally(1, 1), EdgeUsed: true}))
	must(t, d.Rule(tournament.Ruling{Kind: tournament.Forfeit, Bout: 3, Player: player, Reason: "late"}))
	sheet.cross(1, "kills", 0, "losses", 2).cross(2, "kills", 2, "losses", 0)
	wantRows(t, importFiles(t, d, sheet.scan()), "review:differs entered review:ruled empty")
	wantLine(t, d, 1, 1, 1, 1)
	wantLine(t, d, 2, 1, 0, 2)
	wantLine(t, d, 3, 1)

	// The desk keeps what it typed, and is not asked about that line again.
	must(t, scanimport.Discard(d, scanimport.Waiting(d.Event())[0]))
	wantRows(t, importFiles(t, d, sheet.scan()), "empty:already-decided entered:already-entered review:ruled empty")
	if waiting := scanimport.Waiting(d.Event()); len(waiting) != 1 {
		t.Errorf("waiting: %v", waiting)
	}
	if line, _ := d.Event().Line(1, player); line.Made != 1 || !line.EdgeUsed {
		t.Errorf("bout 1 is now %+v", line)
	}
}

func TestADoubtfulLineWaitsUntilItIsDecidedTypedOrScannedClearly(t *testing.T) {
	t.Parallel()
	world := apptest.NewWorld(t)
	d := world.NewDesk(t, demoEvent(t, tournament.Preliminary))
	sheet := sheetOf(t, d.Event(), 1).cross(0, "kills", 2).cross(1, "kills", 1).cross(2, "kills", 0)
	importFiles(t, d, sheet.scan())
	d = world.Reopen(t, d)
	item := scanimport.Waiting(d.Event())[0]
	apptest.WantRefusal(t, scanimport.Decide(d, item, item.Marks), "scan.needs-all-figures")
	apptest.WantRefusal(t, scanimport.Decide(d, item, scanned.Marks{Figures: []int{3, 0}}), "score.kills.impossible")
	must(t, scanimport.Decide(d, item, scanned.Marks{Figures: []int{2, 0}}))
	must(t, d.RecordLines(tournament.SheetLine{Bout: 2, Player: item.Player, Tally: rules.NewTally(1, 1)}))
	if waiting := scanimport.Waiting(d.Event()); len(waiting) != 1 || waiting[0].Bout != 3 {
		t.Fatalf("waiting: %v", waiting)
	}
	importFiles(t, d, sheet.cross(2, "losses", 2).scan())
	wantLine(t, d, 1, 1, 2, 0)
	wantLine(t, d, 3, 1, 0, 2)
	if waiting := scanimport.Waiting(d.Event()); slices.ContainsFunc(waiting, func(i scanimport.Item) bool { return i.Bout != 2 }) {
		t.Errorf("waiting: %v", waiting)
	}
}

func TestForeignAndOutdatedSheetsAreNeverEntered(t *testing.T) {
	t.Parallel()
	pages, err := scanimport.Read(t.Context(), []string{sheetOf(t, demoEvent(t, tournament.Preliminary), 32).cross(0, "kills", 2, "losses", 1).scan()}, nil)
	must(t, err)
	holder := func(e *tournament.Event, n roster.Number) *roster.Player {
		return &e.Players[slices.IndexFunc(e.Players, func(p roster.Player) bool { return p.Number == n })]
	}
	for name, c := range map[string]struct {
		change func(*tournament.Event)
		want   string
	}{
		"another event":    {func(e *tournament.Event) { e.Details.Code++ }, "unreadable:other-event"},
		"another name":     {func(e *tournament.Event) { holder(e, 32).LastName += "er" }, "review:outdated empty empty empty"},
		"another opponent": {func(e *tournament.Event) { e.Pairings[0].A, e.Pairings[15].A = e.Pairings[15].A, e.Pairings[0].A }, "review:outdated empty empty empty"},
		"another score":    {func(e *tournament.Event) { e.Settings.MechsPerBout = 3 }, "unreadable:no-place"},
		"no such number":   {func(e *tournament.Event) { holder(e, 32).Number = 33 }, "unreadable:no-place"},
		"closed":           {func(e *tournament.Event) { e.Seeds = []roster.ID{1, 2} }, "review:closed empty empty empty"},
		"another hall":     {func(e *tournament.Event) { e.Details.Place = "Elsewhere" }, "entered empty empty empty"},
	} {
		t.Run(name, func(t *testing.T) {
			e := demoEvent(t, tournament.Preliminary)
			c.change(e)
			if wantRows(t, scanimport.Try(e, pages), c.want); len(e.Lines) > 0 != strings.HasPrefix(c.want, "entered") {
				t.Errorf("lines: %v", e.Lines)
			}
		})
	}
}

func TestASlipGivesBothLines(t *testing.T) {
	t.Parallel()
	d := apptest.NewDesk(t, apptest.PackEvent(t, "swiss", 8, nil))
	must(t, d.RecordLines(tournament.SheetLine{Bout: 1, Player: numbered(d.Event(), 6), Tally: rules.NewTally(1, 1)}))
	slips := firstPage(t, d.Event(), "result-slips", printing.Selection{}).
		cross(0, "vp", 17, "vp_against", 0).cross(1, "vp", 27, "vp_against", 3).cross(2, "vp", 5, "vp_against", 9)
	wantRows(t, importFiles(t, d, slips.scan()), "entered review:impossible review:differs empty")
	wantLine(t, d, 1, 1, 17, 0)
	wantLine(t, d, 1, 2, 0, 17)
	wantLine(t, d, 1, 5)
	if missing := scanimport.Missing(d.Event()); len(missing) != 1 {
		t.Errorf("missing: %v", missing)
	}
}

func TestASlipDoesNotBringBackAPlayerWhoHasLeft(t *testing.T) {
	t.Parallel()
	e := apptest.PackEvent(t, "swiss", 4, nil)
	pages, err := scanimport.Read(t.Context(), []string{firstPage(t, e, "result-slips", printing.Selection{}).cross(0, "vp", 7, "vp_against", 9).scan()}, nil)
	must(t, errors.Join(err, e.Record(tournament.SheetLine{Bout: 1, Player: e.Players[0].ID, Tally: rules.NewTally(7, 9)})))
	e.Players[1].Left = roster.Departure{Cause: roster.Withdrawn, FromBout: 1}
	if scanimport.Try(e, pages); e.Results()[0].State != tournament.ByForfeit {
		t.Errorf("the forfeit has become %s", e.Results()[0].State)
	}
}

func TestASwissSheetWaitsForItsPairing(t *testing.T) {
	t.Parallel()
	d := apptest.NewDesk(t, apptest.PackEvent(t, "swiss", 4, nil))
	sheet := sheetOf(t, d.Event(), 1).cross(1, "vp", 12, "vp_against", 8)
	wantRows(t, importFiles(t, d, sheet.scan()), "empty review:not-played empty")
	must(t, d.Do(func(e *tournament.Event) (app.Action, error) {
		apptest.PlayBout(t, e, 1)
		return app.Action{Kind: "played", What: message.Plain("played")}, e.PairNext()
	}))
	wantRows(t, importFiles(t, d, sheet.scan()), "empty entered empty")
	wantLine(t, d, 2, 1, 12, 8)
}

func TestALogIsEnteredOnlyIfItIsLegalAndForThisPool(t *testing.T) {
	t.Parallel()
	d := apptest.NewDesk(t, demoEvent(t, tournament.Main))
	log := func(seed int, units ...int) string {
		p := firstPage(t, d.Event(), "main-folders", printing.Selection{Players: printing.Numbers{seed}})
		for _, number := range units {
			p.cross(0, "unit", number)
		}
		return p.scan()
	}
	later := log(3, 1, 2)
	wantRows(t, importFiles(t, d, log(1, 2, 12, 6), log(2, 5, 6, 7)), "entered review:illegal")
	b := d.Event().Bracket()
	if first, second := b.Folders(b.First)[0].Log, b.Folders(b.First)[1].Log; !slices.Equal(first.LineUp, []int{2, 6, 12}) || second.Typed {
		t.Errorf("the logs are %v and %v", first, second)
	}
	must(t, d.Do(func(e *tournament.Event) (app.Action, error) {
		pool := e.Main.Plans[0].Pool
		pool[0], pool[2] = pool[2], pool[0]
		return app.Action{Kind: "swapped", What: message.Plain("swapped")}, nil
	}))
	wantRows(t, importFiles(t, d, later), "review:outdated")
}

func TestPicturesAreSmallAndStayOutOfSnapshotsButNotOutOfRecovery(t *testing.T) {
	t.Parallel()
	world := apptest.NewWorld(t)
	d := world.NewDesk(t, demoEvent(t, tournament.Preliminary))
	importFiles(t, d, sheetOf(t, d.Event(), 1).cross(0, "kills", 2, "losses", 1).scan())
	name := d.Event().Scans[0].Picture
	picture, err := d.Attachment(name)
	if must(t, err); len(picture) > 60_000 {
		t.Errorf("the picture has %d bytes", len(picture))
	}
	item, _ := scanimport.Newest(d.Event(), 1, numbered(d.Event(), 1))
	if line, err := item.Picture(d); err != nil || line.Bounds().Dx() < 200 {
		t.Errorf("the line's picture: %v", err)
	}

	var dump bytes.Buffer
	must(t, exchange.WriteJSON(d, &dump))
	restored := filepath.Join(t.TempDir(), "restored.boutdesk")
	must(t, exchange.ImportJSON(scantest.Save(t, "dump.json", dump.Bytes()), restored, world.Options()))
	must(t, errors.Join(d.Backups().SetSecondFolder(t.TempDir()), d.Backups().TakeSnapshot()))
	second := d.Backups().SecondCopy().Path
	must(t, d.Backups().SetSecondFolder(""))
	if lean := apptest.Stored(t, d.Backups().Snapshots()[0].Path); len(lean.Attachments) > 0 || len(lean.Event.Scans) != 1 {
		t.Errorf("the snapshot has %d attachments and %d scans", len(lean.Attachments), len(lean.Event.Scans))
	}
	must(t, errors.Join(d.Close(), os.Rename(d.Path(), d.Path()+".lost")))
	_, err = app.Open(d.Path(), world.Options())
	unusable, _ := errors.AsType[*backup.UnusableError](err)
	must(t, unusable.Rescue.Recover(d.Path()))
	for _, path := range []string{restored, second, d.Path()} {
		if !bytes.Equal(apptest.Stored(t, path).Attachments[name], picture) {
			t.Errorf("%s lacks the picture", filepath.Base(path))
		}
	}
}

func TestCancellingStopsBetweenPages(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	page, reached := scantest.JPEG(image.NewGray(image.Rect(0, 0, 300, 400)), 50), 0
	pages, err := scanimport.Read(ctx, []string{scantest.Save(t, "stack.pdf", scantest.PDF(t, page, page, page, page))}, func(p scanimport.Progress) {
		if reached = p.Page; reached == 2 {
			cancel()
		}
	})
	if cancel(); !errors.Is(err, context.Canceled) || pages != nil || reached != 2 {
		t.Errorf("got %v after page %d", err, reached)
	}
}
